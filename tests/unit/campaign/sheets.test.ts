import { describe, expect, test } from 'vitest';
import { damageText } from '../../../src/features/ose/text.ts';
import { levelsDue, previewLevel } from '../../../src/features/sheets/levels.ts';
import { rosterRow } from '../../../src/features/sheets/roster.ts';
import { sheetLines, sheetOf } from '../../../src/features/sheets/sheet.ts';
import { describeAction } from '../../../src/registries/entries.ts';
import { characterViews } from '../../../src/registries/rulesets.ts';
import { characterOf } from '../../../src/rules/campaign/characters.ts';
import { ruleFor } from '../../../src/rules/campaign/play.ts';
import { readEdits } from '../../../src/text/form-fields.ts';
import { table } from './table.ts';

const LISTED = { seat: 0, character: 1001 };
const AVERAGE = { str: 10, int: 10, wis: 10, dex: 10, con: 10, cha: 10 };

const at = (game, { seat, character }) => characterOf(game.campaign, { seat, number: character });
const sheet = (game, ref = LISTED) => sheetOf(game.campaign, at(game, ref));
const words = (game, deed) => describeAction(game.campaign, { id: 'entry', ...deed }).headline;
const list = (game, id, level, scores = {}, name = 'Hob') =>
  game.act(0, 'list-member', {
    name,
    class: id,
    level,
    hp: 10,
    alignment: 'Neutral',
    scores: { ...AVERAGE, ...scores },
  });

/** Mira holds a character with known figures. */
function withHob(id = 'fighter', level = 1, scores = {}) {
  const game = table();
  list(game, id, level, scores);
  game.act(0, 'hand-over', { ...LISTED, to: 1 });
  return game;
}

describe('writing on a sheet', () => {
  const write = (game, fields, by = 1) => game.act(by, 'write-sheet', { ...LISTED, ...fields });

  test('damage and healing move the current hit points, and never past the maximum', () => {
    const game = withHob();
    expect(words(game, write(game, { damage: 12 }))).toContain('Mira marked 12 damage, at −2 of 10');
    expect(write(game, { healing: 50 }, 0)).toMatchObject({ draws: [], result: { hp: { from: -2, to: 10, of: 10 } } });
    write(game, { currentHp: 3 });
    expect(sheet(game)).toMatchObject({ hp: 10, currentHp: 3, written: { currentHp: { by: 1 } } });
    expect(game.refusal(1, 'write-sheet', { ...LISTED, currentHp: 11 })).toMatch(/has at most 10 hit points/);
    expect(game.refusal(1, 'write-sheet', { ...LISTED, damage: 1, healing: 1 })).toMatch(/only one of/);
    expect(game.refusal(1, 'write-sheet', LISTED)).toMatch(/nothing to write/);
    expect(game.refusal(2, 'write-sheet', { ...LISTED, gold: 1 })).toMatch(/^forbidden/);
  });

  test('the history says who changed what, and the text tells writing apart', () => {
    const game = withHob();
    write(game, { gold: 40, gear: ' Rope \r\n\r\nTorch' });
    const deed = write(game, { gold: 15, gear: 'Rope\nXP: 9,000' }, 0);
    expect(words(game, deed)).toContain(
      'the DM set gold to 15 (was 40); wrote “XP: 9,000” and struck out “Torch” under gear',
    );
    expect(sheetLines(game.campaign, at(game, LISTED)).slice(-3)).toEqual([
      'Gear [written by The DM]:',
      '  Rope',
      '  XP: 9,000',
    ]);
  });

  test('a long change is named in its headline, and given whole in its detail', () => {
    const game = withHob();
    const gear = 'Rope, 50 feet\nLantern\n3 flasks of oil\nIron spikes (12)\nRations for a week\nIdol of the mill';
    const { headline, detail } = describeAction(game.campaign, write(game, { damage: 1, gear, shield: true }));
    expect(headline).toMatch(/Mira marked 1 damage, at 9 of 10; changed gear and shield$/);
    expect(detail).toMatch(/^Wrote .*Idol of the mill.* under gear; took up the shield$/);
  });

  test('the roster has wounds, XP and gold, and a card’s damage has STR', () => {
    const game = withHob('fighter', 2, { str: 16 });
    write(game, { damage: 10, gold: 1250, weapons: 'Sword' });
    const { tag, about, vitals } = rosterRow(game.campaign, at(game, LISTED));
    expect([tag, about, vitals[0].value]).toEqual([
      'down',
      'Mira · Level 2 fighter · 2,000\u00a0XP · 1,250\u00a0gold',
      '0/10',
    ]);
    expect(damageText(sheet(game).arms[0])).toBe('1d8+2');
  });

  test('armour gives AC, unless the class cannot use it', () => {
    const armour = { wearing: 'Chain mail', shield: true, acBonus: 1 };
    const [fighter, thief] = ['fighter', 'thief'].map((id) => withHob(id, 1, { dex: 13 }));
    for (const game of [fighter, thief]) write(game, armour);
    expect([sheet(fighter).ac, sheet(thief).ac]).toEqual([2, 7]);
  });

  test('the Foundry actor follows, and marks the dead', () => {
    const game = withHob('cleric', 4);
    write(game, {
      damage: 3,
      gold: 25,
      wearing: 'plate',
      arms: [{ name: 'Mace +1', as: 'mace', toHit: 1, toDamage: 1 }],
      gear: 'Rope',
    });
    const actor = () => characterViews(game.campaign).exports.foundry.build(sheet(game), 'url', at(game, LISTED));
    expect(actor()).toMatchObject({
      prototypeToken: { name: 'Hob', actorLink: true, disposition: 1 },
      _stats: { coreVersion: expect.stringMatching(/^13\./) },
      system: { hp: { hd: '4d6', value: 7, max: 10 }, spells: { 1: { max: 2 }, 2: { max: 1 } } },
      items: [
        { name: 'Mace +1', system: { weight: 30, damage: '1d6', bonus: 1 } },
        { system: { weight: 500 } },
        { name: 'Rope' },
        { system: { treasure: true, quantity: { value: 25 } } },
      ],
    });
    game.act(0, 'record-death', LISTED);
    expect(actor()).toMatchObject({
      name: 'Hob (dead)',
      system: { hp: { value: 0 } },
      effects: [{ statuses: ['dead'] }],
    });
  });

  test('its form sends what was changed, a field that was emptied included', () => {
    const { schema } = ruleFor(table().campaign, { type: 'write-sheet' });
    const read = (query) => readEdits(schema, new URLSearchParams(query));
    expect(read('_changes=on&gold=5&_was.gold=5&gear=&_was.gear=Rope&notes=Hi&weapons=')).toEqual({
      gear: '',
      notes: 'Hi',
    });
    expect(read('_amount=4&_as=healing')).toEqual({ healing: 4 });
  });
});

describe('XP', () => {
  test('O19: shares are halved for a henchman, and take the prime requisite’s bonus or penalty', () => {
    const game = withHob('fighter', 1, { str: 16 });
    list(game, 'thief', 1, { dex: 8 }, 'Nan');
    game.act(0, 'set-role', { seat: 0, character: 1002, role: 'henchman' });
    game.act(0, 'roll-character');
    game.act(2, 'roll-character');
    const shares = () =>
      game.act(0, 'share-xp', { total: 1003 }).result.characters.map(({ share, bonus }) => [share, bonus]);
    expect(shares()).toEqual([
      [401, 40],
      [200, -20],
      [401, 0],
    ]);
    expect(game.campaign.characters.map(({ xp }) => xp)).toEqual([441, 180, 0, 401]);
    game.act(0, 'close-seat', { seat: 2 });
    expect(shares()).toHaveLength(2);
  });

  test('an award to all passes over undealt spares', () => {
    const game = table();
    game.act(1, 'roll-character');
    game.act(0, 'award-xp', { xp: 5 });
    game.act(0, 'roll-character', { count: 2 });
    game.act(0, 'hand-over', { seat: 0, character: 2, to: 2 });
    game.act(0, 'award-xp', { xp: 5 });
    expect(game.campaign.characters.map(({ xp }) => xp)).toEqual([10, 0, 5]);
  });

  test('taking back more than a character has says what was taken', () => {
    const game = table();
    game.act(1, 'roll-character');
    game.act(0, 'award-xp', { xp: 100 });
    expect(words(game, game.act(0, 'take-back-xp', { xp: 1000 }))).toMatch(/^The DM took back 100 XP from/);
  });
});

describe('O20: levels', () => {
  test('each needs its XP, is previewed, and has one die', () => {
    const game = withHob('fighter', 3, { con: 13 });
    game.act(0, 'award-xp', { xp: 3999 });
    expect(game.refusal(1, 'gain-level', LISTED)).toBe(
      'not-now: Level 4 as a fighter needs 8,000 XP, which is 1 more.',
    );
    game.act(0, 'award-xp', { xp: 1 });
    expect(game.refusal(2, 'gain-level', LISTED)).toMatch(/^forbidden/);
    expect(game.refusal(1, 'gain-level', { ...LISTED, class: 'thief' })).toMatch(/has no thief class/);
    const hob = at(game, LISTED);
    expect(previewLevel(game.campaign, hob, levelsDue(game.campaign, hob)[0])).toEqual({
      asks: false,
      dice: '1d8',
      changes: [
        { label: 'Hit points', from: '10', to: '12 to 19' },
        { label: 'THAC0', from: '19', to: '17' },
        { label: 'Saves', from: 'D12 W13 P14 B15 S16', to: 'D10 W11 P12 B13 S14' },
      ],
    });
    const { draws, result } = game.act(1, 'gain-level', LISTED);
    expect(draws).toMatchObject([
      { slot: 'seat/0/character/1001/level/fighter/4', dice: [{ sides: 8, faces: [result.face] }] },
    ]);
    expect(sheet(game)).toMatchObject({ level: 4, hp: 11 + result.face });
    expect(game.refusal(1, 'gain-level', LISTED)).toMatch(/Level 5/);
  });

  test.each([
    ['cleric', 14, 700_000, 5, 12, [3, 5, 7, 8, 7], [6, 5, 5, 5, 4]],
    ['dwarf', 12, 660_000, 9, 12, [2, 3, 4, 4, 6], []],
    ['elf', 10, 600_000, 2, 12, [6, 7, 8, 8, 8], [3, 3, 3, 3, 2]],
    ['fighter', 14, 840_000, 10, 10, [4, 5, 6, 5, 8], []],
    ['halfling', 8, 120_000, 0, 14, [4, 5, 6, 7, 8], []],
    ['magic-user', 14, 1_050_000, 5, 14, [8, 9, 8, 11, 8], [4, 4, 4, 4, 3, 3]],
    ['thief', 14, 760_000, 10, 12, [8, 9, 7, 10, 8], []],
  ])('a %s rises to level %i and no further', (id, level, xp, fixed, thac0, saves, spellsADay) => {
    const game = withHob(id, 1, { con: 3 });
    game.act(0, 'award-xp', { xp });
    const faces = Array.from({ length: level - 1 }, () => game.act(1, 'gain-level', LISTED).result.face).filter(
      Boolean,
    );
    expect(faces).toHaveLength(Math.min(level, 9) - 1);
    const hp = faces.reduce((total, face) => total + Math.max(1, face - 3), 10 + fixed);
    expect(sheet(game)).toMatchObject({ level, hp, thac0, spellsADay, nextLevelXp: null });
    expect(Object.values(sheet(game).saves)).toEqual(saves);
    expect(game.refusal(1, 'gain-level', LISTED)).toMatch(`no higher than level ${level}`);
  });

  test('a thief’s skills and a cleric’s turning follow the level', () => {
    expect(
      sheet(withHob('thief', 6))
        .skills.map(({ chance }) => chance)
        .join(),
    ).toBe('92%,40%,3 in 6,36%,45%,45%,45%');
    expect(sheet(withHob('cleric', 4)).turning).toBe('1 HD D, 2 HD T, 2* HD T, 3 HD 7, 4 HD 9, 5 HD 11');
  });
});
