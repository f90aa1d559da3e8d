import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CALCULATORS } from '../../../src/features/adnd2e/components/rules/calculators.ts';
import { previewSheet } from '../../../src/features/adnd2e/sheet/sheet.ts';
import { sheetOf } from '../../../src/features/sheets/sheet.ts';
import { fatesToConfirm, outlookOf, seatsToRoll } from '../../../src/features/sheets/waiting.ts';
import { previewShares } from '../../../src/features/sheets/xp-shares.ts';
import { characterOf } from '../../../src/rules/campaign/characters.ts';
import { scripted } from '../../support/dice.ts';
import { table } from '../campaign/table.ts';
import { atLevel, IN_ORDER, rules, views } from './table.ts';

const member = (number) => ({ seat: 0, character: 1000 + number });
const sheet = (game, number = 1) =>
  sheetOf(game.campaign, characterOf(game.campaign, { seat: 0, number: 1000 + number }));
const house = (options = {}) => table(options, 'adnd2e-house');
const list = (game, name, classes, levels, more = {}) =>
  game.act(0, 'list-member', { name, classes: [classes].flat(), levels: [levels].flat(), ...more });

/** Gains a level with a chosen die. */
function gain(hero, id, face) {
  const next = rules.levels.next(hero.table.game, hero.character).find((each) => each.class === id);
  const context = { game: hero.table.game, character: hero.character, entry: 'gained' };
  hero.character.data = rules.levels.gain(context, next, scripted(face ? [face] : [])).data;
  return hero.sheet.hp;
}

describe('H13: levels', () => {
  test('a multi-class divides each die and its CON bonus, and halves add up', () => {
    const hero = atLevel(2).roll({ con: 15 }).build('half-elf', ['fighter', 'mage']).details([7, 4]);
    expect([hero.sheet.hp, gain(hero, 'fighter', 9), gain(hero, 'mage', 1)]).toEqual([6, 10, 12]);
    expect(hero.levels).toEqual([2, 2]);
  });

  test('a dual class gains nothing until it passes the old one', () => {
    const hero = atLevel(3)
      .roll({ str: 15, dex: 17 })
      .build('human', ['fighter', 'thief'], { levels: [2, 1] })
      .details([5, 5]);
    expect([gain(hero, 'thief'), gain(hero, 'thief', 4)]).toEqual([10, 14]);
  });

  test('a level that is lost and won back keeps its die, and hit points that the DM set grow from there', () => {
    const hero = atLevel(1).roll().build().details([6]);
    expect(gain(hero, 'fighter', 3)).toBe(9);
    hero.act('update-levels', { levels: [1], hp: 5 });
    expect([gain(hero, 'fighter'), gain(hero, 'fighter', 10)]).toEqual([8, 18]);
  });

  test('the printed working adds up to the hit points', async () => {
    const value = (term) => Number.parseInt(term, 10) * 6 || 0;
    const sixths = (term) => value(term) + ({ '½': 3, '⅓': 2, '⅔': 4 }[term.at(-1)] ?? 0);
    const classes = fc.constantFrom(['fighter', 'mage'], ['fighter', 'mage', 'thief']);
    await fc.assert(
      fc.property(
        classes,
        fc.integer({ min: 6, max: 18 }),
        fc.integer({ min: 3, max: 20 }),
        fc.integer({ min: 1, max: 4 }),
        (ids, con, level, face) => {
          const hero = atLevel(level).roll({ con }).build('half-elf', ids).act('roll-details', {}, [], face);
          gain(hero, 'mage', face);
          const [terms, total] = hero.line('Hit points').source.text.split(' = ');
          const added = terms
            .split(') + ')
            .filter((term) => /^[\d½⅓⅔]+ \(/.test(term))
            .reduce((all, term) => all + sixths(term.split(' ')[0]), 0);
          expect(added).toBe(sixths(total.split(/[,;]/)[0]));
          expect(Math.floor(added / 6)).toBe(hero.sheet.hp);
        },
      ),
    );
  });

  test('each class has its own bonus and its own racial limit, for a listed character too', () => {
    const game = house();
    list(game, 'Ilvane', ['fighter', 'mage'], [11, 11], { race: 'elf', hp: 40, scores: { str: 16, int: 15, con: 18 } });
    expect(game.act(0, 'share-xp', { total: 2_000_000 }).result.characters[0]).toMatchObject({ bonus: 100_000 });
    expect(sheet(game).classes.map(({ xp }) => xp)).toEqual([1_850_000, 1_375_000]);
    expect(game.refusal(0, 'gain-level', member(1))).toMatch(/^malformed: Say which class/);
    expect(game.act(0, 'gain-level', { ...member(1), class: 'fighter' })).toMatchObject({
      draws: [],
      result: { hp: 41 },
    });
    expect(game.refusal(0, 'gain-level', { ...member(1), class: 'fighter' })).toMatch(
      'An elf fighter can go no higher than level 12.',
    );
    expect(game.act(0, 'gain-level', member(1)).result).toMatchObject({ class: 'mage', hp: 42 });
  });
});

test('a listed character has its class’s figures without any scores, and a thief’s skills follow its armour', () => {
  const game = house();
  const shown = (label) =>
    sheet(game)
      .sections.flatMap(({ lines }) => lines)
      .find((line) => line.label === label).value;
  list(game, 'Wen', ['cleric', 'thief'], [5, 5]);
  expect(shown('Cleric spells a day')).toBe('3/3/1');
  expect(shown('Skills before points')).toMatch(/^pockets 15%.*0%$/);
  game.act(0, 'write-sheet', { ...member(1), wearing: 'none' });
  expect(shown('Skills before points')).toMatch(/^pockets 20%.*climb 70%.*\(in no armour\)$/);
  game.act(0, 'write-sheet', { ...member(1), wearing: 'studded leather' });
  expect(shown('Skills before points')).toMatch(/^pockets −15%.*climb 30%/);
  game.act(0, 'write-sheet', { ...member(1), wearing: 'plate mail' });
  expect(shown('Skills before points')).toMatch(/^pockets 15%.*\(in leather\)$/);
});

describe('a newcomer’s level', () => {
  /** Mira plays a listed level 2 thief beside a level 9 fighter. */
  function party(options) {
    const game = house(options);
    list(game, 'Brannoc', 'fighter', 9);
    list(game, 'Nan', 'thief', 2);
    game.act(0, 'hand-over', { ...member(2), to: 1 });
    return game;
  }
  const rolled = (game) => game.act(2, 'roll-character').result.characters[0];

  test.each(['record-death', 'retire-character'])('a player’s %s counts once the DM confirms it', (type) => {
    const [reported, confirmed] = [party(), party()];
    for (const game of [reported, confirmed]) game.act(1, type, member(2));
    expect(fatesToConfirm(reported.campaign)).toHaveLength(1);
    expect(outlookOf(reported.campaign, 2).text).toMatch(/level 2\. Matches Nan, thief 2 \(reported/);
    confirmed.act(0, type, member(2));
    expect([rolled(reported).level, rolled(confirmed).level]).toEqual([2, 9]);
  });

  test('a closed seat’s character does not count', () => {
    const game = party();
    game.act(0, 'close-seat', { seat: 1 });
    expect(rolled(game).level).toBe(9);
  });

  test('XP that is stale for a listed level does not lower it', () => {
    const game = house({ sharing: 'experience' });
    list(game, 'Brannoc', 'fighter', 8, { xp: [16_000] });
    expect(rolled(game)).toMatchObject({ level: 8, xp: 125_000 });
  });

  test('a veteran is not told to roll, and a listed character takes the place of a first', () => {
    const game = party();
    game.act(0, 'mark-veteran', { seat: 2, veteran: true });
    expect([game.left(1), seatsToRoll(game.campaign)]).toEqual([0, []]);
    game.act(0, 'grant-characters', { seat: 1, count: 1 });
    expect(game.act(1, 'roll-character').result.characters[0].first).toBe(false);
    game.act(0, 'hand-over', { ...member(2), to: 0 });
    expect(game.left(1)).toBe(1);
  });

  test('a spare is a later character', () => {
    const game = house();
    list(game, 'Brannoc', 'fighter', 9);
    game.act(1, 'roll-character');
    expect(game.act(0, 'roll-character')).toMatchObject({
      result: { characters: [{ first: false, level: 8 }] },
    });
  });
});

test('the preview of shares passes over a character that is not made yet', () => {
  const game = house();
  list(game, 'Nan', 'thief', 2);
  game.act(1, 'roll-character');
  const { action, shares } = previewShares(game.campaign, new URLSearchParams('total=1,000'));
  expect([action.characters, shares[0].share]).toEqual([[{ seat: 0, number: 1001 }], 1000]);
});

test('XP falls only where it would not fit a lower level', () => {
  const hero = atLevel(6)
    .roll()
    .build()
    .details()
    .act('update-levels', { levels: [6], xp: [44_640] });
  expect(hero.act('update-levels', { levels: [5] }).xp).toEqual([16_000]);
  const game = house();
  list(game, 'Nan', 'fighter', 6, { xp: [44_640] });
  list(game, 'Nan', 'fighter', 6, { member: 1 });
  expect(sheet(game).classes[0].xp).toBe(44_640);
});

test('a preset changes no character that has its hit points, and shows in a preview', () => {
  const game = atLevel(4);
  const hero = game.roll().build().details();
  game.rule('set-presets', { xp: 9000, items: 3 });
  expect(hero.line('Magic items').value).toBe('waiting for the DM');
  const choices = { assign: IN_ORDER, race: 'human', classes: ['fighter'], alignment: 'N' };
  expect(previewSheet(game.game, game.roll({}, { seat: 2 }).character, choices).classes[0].xp).toBe(9000);
});

test('exceptional Strength is shown whole, and armour counts in AC', () => {
  const hero = atLevel(1).roll({ str: 18, dex: 15 }).build().details([89]);
  const written = Object.entries({ wearing: 'plate mail', shield: true });
  hero.character.written = Object.fromEntries(written.map(([name, value]) => [name, { value, by: 1, entry: 'wrote' }]));
  expect(views.figures(hero.sheet).scores[0].value).toBe('18/89');
  expect(hero.sheet.ac).toBe(1);
});

test('a loss of CON asks the DM to look at hit points that the DM set', () => {
  const hero = atLevel(1)
    .roll({ con: 16 })
    .build()
    .details()
    .act('update-levels', { levels: [1], hp: 12 });
  hero.act('wild-talent', { choice: 'test' }, [99, 1, 4]).act('rule-ill-effect', { verdict: 'apply' });
  expect(hero.tasks('dm').join()).toContain('has another CON since you set its hit points');
  expect(
    hero
      .act('update-levels', { levels: [1], hp: 10 })
      .tasks('dm')
      .join(),
  ).not.toContain('CON');
});

test.each([
  [{ race: 'dwarf', class: 'mage' }, 'A dwarf cannot be a mage.'],
  [{ race: 'dwarf', level: '11' }, 'A dwarf cleric can go no higher than level 10.'],
  [{ wis: '19' }, 'A human can have at most WIS 18.'],
  [{ class: 'necromancer' }, 'A necromancer needs WIS 16.'],
])('the calculator refuses %j', (asked, sum) => {
  const plain = { race: 'human', class: 'cleric', level: '1', wis: '15', int: '15', con: '15' };
  expect(CALCULATORS.talent({ ...plain, ...asked })).toEqual({ chance: '–', sum });
});
