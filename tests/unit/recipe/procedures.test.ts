import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../src/features/recipes/presets/index.ts';
import { readDraft } from '../../../src/features/recipes/reader/read-draft.ts';
import { draftOf } from '../../../src/features/recipes/reader/write-draft.ts';
import { fours, game, row, SIX, scoresOf, threes, written } from './support.ts';

const AS_ROLLED = [0, 1, 2, 3, 4, 5];

test.each(PRESETS)('the preset $id is what the editor makes of its own fields', ({ recipe }) => {
  const { faults, recipe: made } = readDraft(draftOf(recipe));
  expect(faults).toEqual([]);
  expect(made).toEqual(recipe);
});

describe('scores', () => {
  test('P1: 4d6, drop the lowest, arrange, with modifiers', () => {
    const table = game('4d6');
    expect(table.roll([6, 1, 5, 4, ...fours(9, 8, 11, 18, 3)]).waiting.options).toEqual([
      '15',
      '9',
      '8',
      '11',
      '18',
      '3',
    ]);
    expect(() => table.pick([0, 0, 1, 2, 3, 4])).toThrow('only once');
    const sheet = table.pick([4, 0, 3, 1, 2, 5]);
    expect(scoresOf(sheet)).toEqual([18, 15, 11, 9, 8, 3]);
    expect(
      scoresOf(
        sheet,
        SIX.map((name) => `${name} modifier`),
      ),
    ).toEqual([4, 2, 0, -1, -1, -4]);
    expect(table.last.draws).toEqual([]);
    expect(() => table.pick(AS_ROLLED)).toThrow('no choice to make');
  });

  test('P2: a set under 70, or without a 15, is rolled again in the same draw and stays in view', () => {
    const table = game('4d6-floor');
    const [low, flat, good] = [
      [15, 14, 10, 10, 10, 10],
      [14, 14, 14, 14, 14, 14],
      [15, 11, 11, 11, 11, 11],
    ];
    expect(table.roll(fours(...low, ...flat, ...good)).thrownAway).toEqual([low, flat]);
    expect(table.last.draws.map(({ slot }) => slot)).toEqual(['seat/1/character/1/roll']);
    expect(scoresOf(table.pick(AS_ROLLED))).toEqual(good);
  });

  test('P2: the last try stands, so no dice can make it hang', () => {
    expect(game('4d6-floor').roll(() => 1).thrownAway).toHaveLength(299);
  });

  test('P3: three sets, keep one', () => {
    const table = game('4d6-three-sets');
    const sets = [8, 9, 10].map((first) => [first, 11, 12, 13, 14, 15]);
    table.roll(fours(...sets.flat()));
    expect(table.pick([1]).thrownAway).toEqual([sets[0], sets[2]]);
    expect(scoresOf(table.pick(AS_ROLLED))).toEqual(sets[1]);
  });

  test('P4: ones rolled until they are not, seven rolls, one left out', () => {
    const table = game('4d6-heroic');
    const rest = [9, 10, 11, 12, 13, 14].flatMap((score) => [2, ...threes(score)]);
    expect(table.roll([1, 2, 3, 4, 1, 1, 6, ...rest]).waiting.options).toEqual([
      '13',
      '9',
      '10',
      '11',
      '12',
      '13',
      '14',
    ]);
    expect(scoresOf(table.pick([6, 5, 4, 3, 2, 0]))).toEqual([14, 13, 12, 11, 10, 13]);
  });

  test('P5: a new set is offered only without a 14, and must be kept', () => {
    const table = game('3d6-mercy');
    expect(table.roll(threes(14, 3, 3, 3, 3, 3)).finished).toBe(true);
    table.roll(threes(13, 13, 13, 13, 13, 13));
    expect(table.pick([0])).toMatchObject({ finished: true, thrownAway: [], values: { Wisdom: 13 } });
    table.roll(threes(13, 13, 13, 13, 13, 13));
    const sheet = table.pick([1], threes(3, 4, 5, 6, 7, 8));
    expect(sheet).toMatchObject({ finished: true, thrownAway: [[13, 13, 13, 13, 13, 13]] });
    expect(scoresOf(sheet)).toEqual([3, 4, 5, 6, 7, 8]);
  });

  test('P6: one score again, keeping the better, then a swap', () => {
    const table = game('3d6-reroll-swap');
    table.roll(threes(8, 9, 10, 11, 12, 13));
    expect(table.pick(['Strength'], threes(17)).values.Strength).toBe(17);
    expect(table.last.draws[0].slot).toBe('seat/1/character/1/choice/1');
    expect(scoresOf(table.pick(['Strength', 'Wisdom']))).toEqual([12, 9, 10, 11, 17, 13]);
    table.roll(threes(8, 9, 10, 11, 12, 13));
    table.pick(['Charisma'], threes(4));
    expect(scoresOf(table.pick([]))).toEqual([8, 9, 10, 11, 12, 13]);
  });

  test('P7: one score becomes 14', () => {
    const table = game('3d6-fourteen');
    table.roll(threes(8, 9, 10, 11, 12, 13));
    expect(() => table.pick([0, 1])).toThrow('Pick 1 score');
    expect(scoresOf(table.pick(['Dexterity']))).toEqual([8, 14, 10, 11, 12, 13]);
  });

  test.each([0, 1])('P8: seat %i rolls one set, and everyone arranges it', (first) => {
    const table = game('shared-set');
    table.roll(fours(8, 9, 10, 11, 12, 13), first);
    table.pick(AS_ROLLED);
    table.act(0, {
      type: 'change-recipe',
      recipe: { ...PRESETS.find(({ id }) => id === 'shared-set').recipe, title: 'Renamed' },
    });
    table.roll([], 2);
    expect(scoresOf(table.pick(AS_ROLLED.toReversed()))).toEqual([13, 12, 11, 10, 9, 8]);
  });

  test('P9: the method is chosen before any die', () => {
    const table = game('roll-array-buy');
    table.roll([]);
    table.pick(['Roll'], fours(8, 9, 10, 11, 12, 13));
    expect(scoresOf(table.pick(AS_ROLLED))).toEqual([8, 9, 10, 11, 12, 13]);
    table.roll([]);
    table.pick(['Standard array']);
    expect(scoresOf(table.pick(AS_ROLLED))).toEqual([15, 14, 13, 12, 10, 8]);
    table.roll([]);
    table.pick(['Point buy']);
    expect(() => table.pick([15, 15, 15, 9, 8, 8])).toThrow('costs 28 points, and there are 27');
    expect(() => table.pick([16, 8, 8, 8, 8, 8])).toThrow('from 8 to 15');
    expect(table.pick([15, 15, 15, 8, 8, 8])).toMatchObject({ finished: true, values: { 'Constitution modifier': 2 } });
  });
});

describe('whole characters', () => {
  test('P10: a raise stops at its limit', () => {
    const table = game(
      written([
        ['scores', { names: 'A, B', dice: '1d20' }],
        ['raise', { values: '+2, +1', max: 20 }],
      ]),
    );
    table.roll([19, 20]);
    expect(table.pick(['A', 'B']).values).toEqual({ A: 20, B: 20 });
  });

  test('P11: B/X, where a change of recipe switches on the second hit die for later characters only', () => {
    const table = game('bx');
    table.roll(threes(3, 5, 8, 12, 4, 18));
    const { recipe } = PRESETS.find(({ id }) => id === 'bx');
    table.act(0, { type: 'change-recipe', recipe: { ...recipe, steps: recipe.steps.map(({ off, ...step }) => step) } });
    expect(() => table.pick(['Dwarf'])).toThrow('lacks what “Dwarf” needs');
    expect(table.pick(['Thief'], [2, ...threes(11)])).toMatchObject({
      hp: 1,
      gold: 110,
      values: {
        'Strength modifier': -3,
        'Intelligence modifier': -2,
        'Wisdom modifier': -1,
        'Dexterity modifier': 0,
        'Charisma modifier': 3,
      },
    });
    table.roll(threes(9, 9, 9, 9, 16, 9));
    expect(table.pick(['Dwarf'], [2, 1, ...threes(3)])).toMatchObject({ hp: 3, gold: 30, recipe: { number: 2 } });
    expect(table.level(2200, [8]).hp).toBe(13);
  });

  test('P12: four peasants at one tap, each from one row', () => {
    const table = game('funnel');
    const peasant = (stamina, ...row) => [...threes(9, 9, stamina, 9, 9, 9), 2, 1, 2, 3, 4, 5, ...row];
    table.roll([...peasant(3, 1), ...peasant(18, 100, 3, 4), ...peasant(9, 6), ...peasant(13, 16)], 1, 4);
    expect([0, 1, 2, 3].map((index) => table.sheet(index).hp)).toEqual([1, 5, 2, 3]);
    expect(table.sheet(1)).toMatchObject({
      finished: true,
      weapons: 'Trimming knife (1d3)',
      values: { Copper: 15, Occupation: 'Wick dipper', 'Trade good': '7 candles' },
    });
  });

  test('P13: Cairn has no level', () => {
    const table = game('cairn');
    table.roll(threes(8, 12, 16));
    expect(table.pick(['Strength', 'Willpower'], [4, ...threes(9), 20, 1, 6, 1, 2, 3])).toMatchObject({
      level: null,
      hp: 4,
      gold: 9,
      values: { Strength: 16, Dexterity: 12, Willpower: 8, Age: 31, Build: 'Square', Voice: 'Always hoarse' },
    });
    expect(() => table.level(5000)).toThrow('has no levels');
  });

  test('P14: percentile scores, a looked-up bonus and a check on EDU', () => {
    const table = game('percentile');
    const scores = (edu) => [...threes(15, 11, 9, 9, 12, 9), 3, 3, 1, 1, ...edu];
    expect(table.roll([...scores([6, 6]), 91, 10]).values).toMatchObject({
      STR: 75,
      SIZ: 60,
      'Hit points': 11,
      Sanity: 60,
      'Damage bonus': '+1d4',
      EDU: 99,
    });
    expect(table.roll([...scores([6, 6]), 90]).values.EDU).toBe(90);
    expect(table.roll([...scores([1, 1]), 41, 3]).values.EDU).toBe(43);
  });

  test('P15: only the band is kept, and a scroll shrinks the weapon’s die', () => {
    const table = game(
      written(
        [
          ['scores', { names: 'Agility, Presence, Strength, Toughness' }],
          ['figure', { names: 'Hit points', value: 'Toughness + d8', min: 1 }],
          ['table', { name0: 'Pack', how0: 'text', rows: '1: 1d4 torches\n2: A damp scroll\n3-4: A goat' }],
          [
            'table',
            {
              name0: 'Weapon',
              how0: 'plain',
              rows: '1-5: Stick (d4)\n6: Sword (d6)\n7-10: Flail (d8)',
              if: [row('Pack', 'has', 'scroll')],
              instead: 'd6',
            },
          ],
        ],
        {
          modifiers: 'bands',
          bands: '1-4: -3, 5-6: -2, 7-8: -1, 9-12: 0, 13-14: +1, 15-16: +2, 17-20: +3',
          only: 'on',
        },
      ),
    );
    expect(table.roll([...threes(18, 13, 9, 4), 2, 1, 3, 10]).values).toEqual({
      ...{ Agility: 3, Presence: 1, Strength: 0, Toughness: -3 },
      ...{ 'Hit points': 1, Pack: '3 torches', Weapon: 'Flail (d8)' },
    });
    expect(table.roll([...threes(9, 9, 9, 15), 8, 2, 6])).toMatchObject({ hp: 10, weapons: 'Sword (d6)' });
    expect(table.last.draws[0].dice.at(-1)).toEqual({ label: 'Weapon: 1d6', sides: 6, faces: [6] });
  });
});
