import { describe, expect, test } from 'vitest';
import { levelsDue } from '../../../src/features/sheets/levels.ts';
import { sheetLines } from '../../../src/features/sheets/sheet.ts';
import { characterViews } from '../../../src/registries/rulesets.ts';
import { table } from '../campaign/table.ts';
import { adnd, heroes, ose, recipe, sheetAt } from './party.ts';

const GAMES = [
  ['Old-School Essentials', ose, 'STR', 'CON', 16],
  ['AD&D', adnd, 'STR', 'CON', 16],
  ['a recipe', recipe, 'Strength', 'Constitution', 14],
];

describe.each(GAMES)('in %s', (_, make, STR, CON, conForTwo) => {
  test('the DM changes a figure, the sheet keeps what it was, and null takes that back', () => {
    const hero = make();
    const before = hero.sheet.figures;
    expect(hero.words(hero.change({ strength: 18 }))).toContain(`changed “${STR}” from 10 to 18: “Magic”`);
    expect(hero.figure(STR)).toEqual({ name: STR, value: 18, rolled: 10, reason: 'Magic' });
    hero.change({ [STR]: null });
    expect(hero.sheet.figures).toEqual(before);
  });

  test('hit points follow CON, once for each level', () => {
    const hero = make();
    hero.write({ damage: 5 });
    hero.change({ [CON]: conForTwo });
    expect(hero.sheet).toMatchObject({ hp: 24, currentHp: 19 });
    expect(hero.figure('Hit points')).toEqual({ name: 'Hit points', value: 24, current: 19 });
  });

  test('a changed maximum still rises with a level', () => {
    const hero = make();
    hero.change({ 'Hit points': 30 });
    hero.game.act(0, 'award-xp', { xp: 5000 });
    const { gained } = hero.act(1, 'gain-level').result;
    expect([gained > 0, hero.sheet.hp]).toEqual([true, 30 + gained]);
  });

  test('a drained level takes its hit points and XP, and comes back with the die that it had', () => {
    const hero = make();
    hero.game.act(0, 'award-xp', { xp: 5000 });
    const { hp } = hero.act(1, 'gain-level').result;
    hero.change({ Level: 3 });
    expect(hero.sheet).toMatchObject({ level: 3, hp: 18 });
    expect(levelsDue(hero.game.campaign, hero.character)).toEqual([]);
    hero.change({ Level: 2 });
    expect(hero.sheet.hp).toBe(12);
    hero.game.act(0, 'award-xp', { xp: 6000 });
    expect([hero.act(1, 'gain-level').draws, hero.act(1, 'gain-level').draws]).toEqual([[], []]);
    expect([hero.sheet.hp, hero.figure('Level')]).toEqual([hp, { name: 'Level', value: 4 }]);
  });

  test('a level that the DM gives counts at once, and its hit die is still rolled', () => {
    const hero = make();
    hero.change({ Level: 4 });
    expect(hero.sheet).toMatchObject({ level: 4, hp: 18 });
    expect(hero.act(1, 'gain-level')).toMatchObject({ draws: [{}], result: { level: 4 } });
    expect([hero.figure('Level'), levelsDue(hero.game.campaign, hero.character)]).toEqual([
      { name: 'Level', value: 4 },
      [],
    ]);
  });

  test('a player counts any figure, and neither raises nor shadows a rolled one', () => {
    const hero = make();
    hero.write({
      figures: [
        { name: STR, current: 7 },
        { name: 'Hit points', add: -20 },
      ],
    });
    hero.write({ figures: [{ name: STR, add: 9 }] });
    expect([hero.figure(STR).current, hero.sheet.currentHp]).toEqual([10, -2]);
    expect(hero.refusal({ figures: [{ name: STR, current: 11 }] })).toMatch(/^malformed/);
    for (const name of [STR, 'strength', 'STRENGTH ', 'Strеngth', 'Strength.', 'HP', 'Level', 'XP'])
      for (const value of [3, null])
        expect(hero.refusal({ figures: [{ name, value }] })).toMatch(value ? /^forbidden/ : /^(forbidden|not-found)/);
    expect(hero.refusal({ figures: [{ name: 'Torches', value: 1 }] }, 2)).toMatch(/^forbidden/);
  });

  test('a player keeps figures of their own, but not those that the DM wrote', () => {
    const hero = make();
    hero.write({
      figures: [
        { name: 'Torches', value: 6 },
        { name: '1st-level slots', value: 2, current: 1 },
      ],
    });
    hero.write({ figures: [{ name: 'torches', add: -4 }] });
    hero.write({
      figures: [
        { name: 'Torches', value: 10 },
        { name: '1st-level slots', value: null },
      ],
    });
    expect(hero.sheet.figures.filter(({ writtenBy }) => writtenBy)).toEqual([
      { name: 'Torches', value: 10, current: 2, writtenBy: 1 },
    ]);
    expect(sheetLines(hero.game.campaign, hero.character)).toContain('  Torches: 2 of 10 (written by Mira)');
    hero.change({ Curse: 3 });
    expect(hero.refusal({ figures: [{ name: 'Curse', value: 0 }] })).toMatch(/^forbidden/);
    expect(hero.refusal({ figures: [{ name: 'Rope', current: 1 }] })).toMatch(/^not-found/);
  });

  test('a figure that is set together with one that it follows from ends as it was asked', () => {
    const hero = make();
    hero.change({ 'Hit points': 20, [CON]: conForTwo });
    expect(hero.figure('Hit points')).toMatchObject({ value: 20, rolled: 24 });
  });
});

test('under a recipe, what a step worked out follows, and what a die gave does not', () => {
  const game = heroes();
  game.act(1, 'roll-character');
  const hero = sheetAt(game, { seat: 1, character: 1 });
  hero.act(1, 'make-choice', { choice: 1, picks: [0] });
  const [luck] = hero.values('Luck');
  hero.change({ Dexterity: 18, Constitution: 3 });
  expect(hero.values('Dexterity modifier', 'Defence', 'Hit points', 'Luck')).toEqual([4, 14, 6, luck]);
  expect(hero.sheet.values).toMatchObject({ Dexterity: 18, 'Dexterity modifier': 4, Defence: 14 });
});

test('gauntlets give an AD&D thief STR 18/00, and all that follows', () => {
  const hero = adnd({ classes: ['thief'] });
  hero.change({ STR: 18, 'Exceptional STR': 100 });
  expect(hero.values('STR to hit', 'STR damage')).toEqual([3, 6]);
  expect(hero.sheet.scores[0]).toMatchObject({
    value: '18/00',
    source: { text: expect.stringContaining('10 (listed') },
  });
});

test('the sheet’s fields, its text and its Foundry actor agree with its figures', () => {
  const game = table();
  game.act(1, 'roll-character');
  const hero = sheetAt(game, { seat: 1, character: 1 });
  hero.write({ wearing: 'leather', shield: false, figures: [{ name: 'Torches', value: 6, current: 4 }] });
  hero.change({
    STR: 17,
    DEX: 13,
    AC: 2,
    THAC0: 15,
    'Breath save': 9,
    'Hit points': 11,
    Movement: 60,
    XP: 70,
    Gold: 33,
  });
  const { sheet } = hero;
  expect(sheet).toMatchObject({
    abilities: { str: 17 },
    ac: 2,
    thac0: 15,
    saves: { breath: 9 },
    hp: 11,
    movement: 60,
    xp: 70,
    gold: 33,
  });
  const text = sheetLines(game.campaign, hero.character).join('\n');
  for (const said of ['STR 17: melee +2', 'AC 2 [17], THAC0 15 [+4], movement 60', 'B9', 'Hit points: 11', 'XP: 70'])
    expect(text).toContain(said);
  const { system } = characterViews(game.campaign).exports.foundry.build(sheet, '', hero.character);
  // Leather is 7, and DEX 13 makes that 6.
  expect(system).toMatchObject({
    scores: { str: { value: 17 } },
    ac: { mod: 4 },
    thac0: { value: 15 },
    hp: { max: 11 },
    saves: { breath: { value: 9 } },
    movement: { base: 60 },
  });
  expect(system.details.notes).toContain('Torches: 4 of 6');
});
