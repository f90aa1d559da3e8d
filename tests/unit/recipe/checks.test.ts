import { describe, expect, test } from 'vitest';
import { recipeOdds } from '../../../src/features/recipes/odds.ts';
import { readRecipe } from '../../../src/features/recipes/policy.ts';
import { readCondition } from '../../../src/features/recipes/reader/conditions.ts';
import { readFormula } from '../../../src/features/recipes/reader/formulas.ts';
import { conditionText } from '../../../src/features/recipes/words.ts';
import { Scope } from '../../../src/rules/rulesets/recipe/scope.ts';
import { faultOf, game, written } from './support.ts';

const SCORES = ['scores', { names: 'Strength, Dexterity, Wisdom' }];
const CLASS = ['choose', { names: 'Class', options: [['Fighter', 'Hit die: d8'], ['Ghost']] }];
const figure = (value, more) => ['figure', { names: 'Luck', value, ...more }];
const again = (when) => ['scores', { names: 'A, B, C, E, F, G', again: when }];

test.each([
  [
    'an unknown name',
    [SCORES, figure('1d6 + Strenght')],
    'Step 2: Nothing is called “Strenght” at this point. So far there are: Strength',
  ],
  [
    'a figure before it exists',
    [figure('Wisdom * 2'), SCORES],
    'Step 1: Nothing is called “Wisdom” at this point. Step 2 gives it',
  ],
  ['a modifier without a rule', [SCORES, figure('Wisdom modifier')], 'The recipe has no modifiers yet'],
  [
    'a figure that some lack',
    [SCORES, figure('1d6', { when: 'STR 13+' }), ['figure', { names: 'X', value: 'Luck' }]],
    'Step 3: Not every character has “Luck”',
  ],
  ['a die that one class lacks', [CLASS, figure('Hit die')], 'Step 2: Not every character has “Hit die”'],
  [
    'a gap',
    [SCORES, ['lookup', { names: 'X', roll: 'STR', rows: '3-8: a\n10-18: b' }]],
    'Step 2: Row 2 has a gap before it: nothing covers 9.',
  ],
  [
    'a gap at the end',
    [SCORES, ['lookup', { names: 'X', roll: 'STR + DEX', rows: '3-8: a\n9-18: b' }]],
    'nothing covers 19–36',
  ],
  ['an overlap', [['table', { names: 'X', rows: '1-3: a\n3-6: b' }]], 'Step 1: Row 2 overlaps'],
  [
    'a missing column',
    [['lookup', { names: 'X', roll: '1', across: '1d4', rows: '1: a | b' }]],
    '“1d4” can be 1–4, and row 1 has columns 1 to 2',
  ],
  [
    'no legal answer',
    [
      SCORES,
      [
        'choose',
        {
          names: 'Class',
          options: [
            ['A', '', 'STR 9'],
            ['B', '', 'DEX 9'],
          ],
        },
      ],
    ],
    'Step 2: A character could be left with too few options',
  ],
  ['too few to swap', [['scores', { names: 'A' }], ['swap']], 'Step 2: The player must pick 2 scores'],
  [
    'a number out of reach',
    [SCORES, figure('1', { when: 'Strength is over 18' })],
    'Step 2: The condition can never be met: “Strength” is from 3 to 18.',
  ],
  ['a misspelt option', [CLASS, figure('1', { when: 'Class is Figther' })], '“Class” can be: Fighter, Ghost.'],
  ['a contradiction', [SCORES, figure('1', { when: 'STR > 12 and STR < 9' })], 'cannot all be true at once'],
  ['a set that cannot pass', [again('the total is under 109')], 'Step 1: No set could ever pass'],
  ['a set that hardly can', [again('the total is under 90')], 'Fewer than one set in 30'],
  ['a set that cannot fail', [again('any score is under 3')], 'can never be met'],
  [
    'too much work',
    [['scores', { names: 'A, B', dice: '100d6', again: 'total < 600' }]],
    'Step 1: By here one character could take 60,000 dice',
  ],
  ['a field too long to read', [figure('1'.repeat(5001))], 'Step 1: Only a table’s rows can be longer'],
  ['text in a sum', [CLASS, figure('Class + 1')], '“Class” is text'],
  ['a name like dice', [['figure', { names: 'd6', value: '1' }]], 'could be taken for a number or dice'],
  ['a link to nowhere', [['text', { value: '[[Loot]]' }]], '“Loot”'],
])('%s is named at its step', (_, steps, message) => expect(faultOf(steps)).toContain(message));

test('bands of modifiers must cover what a later step can raise a score to', () => {
  const modifiers = '3-12: 0\n13-18: +1';
  expect(faultOf([SCORES], { modifiers })).toBeUndefined();
  expect(faultOf([SCORES, ['raise', { values: '+2' }]], { modifiers })).toBe(
    'In the modifiers: Row 2 has a gap after it: nothing covers 19–20.',
  );
});

test('options whose needs cover every case between them are enough', () => {
  expect(
    faultOf([
      SCORES,
      [
        'choose',
        {
          names: 'Class',
          options: [
            ['A', '', 'STR 9'],
            ['B', '', 'STR is under 9'],
          ],
        },
      ],
    ]),
  ).toBeUndefined();
});

test('a malformed step is named by its number', () => {
  expect(() =>
    readRecipe({ title: 'T', steps: [{ kind: 'scores', names: ['A'], dice: '3d6' }, { kind: 'eval' }] }),
  ).toThrow(/^Step 2: .*must be one of/);
});

test.each(['__proto__', 'constructor', 'toString', '<b>&'])('the name %s stays text', (name) => {
  const recipe = written([
    ['scores', { names: `${name}, Other` }],
    figure(`${name} + 1`),
    ['choose', { names: 'Kind', options: [[name, `${name} +1`]] }],
  ]);
  const table = game(recipe);
  table.roll([1, 2, 3, 4, 5, 6]);
  expect(Object.entries(JSON.parse(JSON.stringify(table.pick([0]).values)))).toEqual([
    [name, 7],
    ['Other', 15],
    ['Luck', 7],
    ['Kind', name],
  ]);
});

describe('conditions as people say them', () => {
  const scope = new Scope({ formula: 'score' })
    .with('Strength', 'score')
    .with('Sword and Board', 'number')
    .with('Class', 'text');
  test.each([
    ['the total is under 70', 'the total is under 70'],
    [
      'if the set totals less than 70, or lacks a 15 or better',
      'the total is under 70 or the highest score is under 15',
    ],
    ['the total is under 60 or over 80', 'the total is under 60 or the total is over 80'],
    ['total is not between 60 and 80', 'the total is under 60 or the total is over 80'],
    ['there are not at least two 13s', 'the second highest score is under 13'],
    ['more than one score is under 8', 'the second lowest score is under 8'],
    ['total modifier is negative', 'the total of modifiers is under 0'],
    ['Total<70', 'the total is under 70'],
    ['sum of scores is below 72.', 'the total is under 72'],
    ['no score is 14 or more', 'the highest score is under 14'],
    ['no 15+', 'the highest score is under 15'],
    ['fewer than two scores are 15 or higher', 'the second highest score is under 15'],
    ['two or more scores are 6 or less', 'the second lowest score is at most 6'],
    ['any stat is below 6', 'the lowest score is under 6'],
    ['all scores are 8 or less', 'the highest score is at most 8'],
    ['highest < 15', 'the highest score is under 15'],
    ['the modifiers add up to less than 0', 'the total of modifiers is under 0'],
    ['str 9, Sword and Board ≥ 2', 'Strength is at least 9 and Sword and Board is at least 2'],
    ['Strength is between 9 and 12', 'Strength is at least 9 and Strength is at most 12'],
    ['d100 is greater than STR x 5', 'd100 is over STR x 5'],
    ['class is Elf, Dwarf or Half-orc', 'Class is Elf or Class is Dwarf or Class is Half-orc'],
    ['Class is not Elf or Dwarf', 'Class is not Elf and Class is not Dwarf'],
    ['Class is “Rogue or worse”', 'Class is “Rogue or worse”'],
  ])('%s', (typed, said) => {
    const condition = readCondition(typed, scope);
    expect(conditionText(condition)).toBe(said);
    expect(conditionText(readCondition(said, scope))).toBe(said);
  });
});

test.each([
  ['4d6, dropping the lowest die', '4d6dl1'],
  ['5d6 (drop two lowest)', '5d6dl2'],
  ['3d6 keep the two highest', '3d6kh2'],
  ['best 3 of 4d6', '4d6kh3'],
  ['lowest of 3d6', '3d6kl1'],
  ['3d6 in order', '3d6'],
  ['4d6, rerolling 1s always, then drop the lowest', '4d6rr1dl1'],
  ['d8 reroll 1s and 2s once', 'd8ro<=2'],
  ['3d6 twice, keep the higher', '{3d6, 3d6}kh1'],
  ['the best of three 3d6', '{3d6, 3d6, 3d6}kh1'],
  ['3d6 x 10 gp', '3d6 x 10'],
  ['d8 + Strength bonus', 'd8 + Strength modifier'],
  ['10 + half of Strength, rounded up', '10 + (Strength + 1) / 2'],
  ['twice your Strength score', '2 * Strength'],
])('the dice “%s” are %s', (typed, formula) => {
  expect(readFormula(typed, new Scope({ formula: 'score' }).with('Strength', 'score'))).toBe(formula);
});

test('a reroll that could be read two ways is asked about', () => {
  expect(faultOf([['scores', { names: 'A', dice: '4d6 reroll 1s' }]])).toContain('Say how often');
});

test('an option’s gifts are given in the order that they were typed', () => {
  const options = [
    ['Elf', 'Luck: 1'],
    ['Orc', 'Strength +2; Luck: Strength * 2'],
  ];
  const table = game(written([SCORES, ['choose', { names: 'Kin', options }]]));
  table.roll(() => 1);
  expect(table.pick(['Orc']).values.Luck).toBe(10);
});

describe('odds', () => {
  const oddsOf = (recipe, title) => recipeOdds(readRecipe(recipe)).exact.find((odds) => odds.title.includes(title));

  test('a set that must pass has the odds that listing every set gives', () => {
    const recipe = written([
      ['scores', { names: 'A, B, C', dice: '1d6', again: 'total < 9 or fewer than two scores are 4 or more' }],
    ]);
    const sets = Array.from({ length: 216 }, (_, n) =>
      [n % 6, Math.floor(n / 6) % 6, Math.floor(n / 36)].map((face) => face + 1),
    );
    const passing = sets.filter(([a, b, c]) => a + b + c >= 9 && [a, b, c].filter((face) => face >= 4).length >= 2);
    expect(recipeOdds(recipe).again[0].chance).toBeCloseTo(1 - passing.length / 216, 12);
    expect(oddsOf(recipe, 'A').rows.at(-1).chance).toBeCloseTo(
      passing.filter(([a]) => a === 6).length / passing.length,
      12,
    );
  });

  test('a figure that may be improved, and one that is looked up', () => {
    // 40 needs two 1s and no improvement.
    expect(oddsOf('percentile', 'EDU').rows[0]).toMatchObject({ value: 40, chance: expect.closeTo(0.4 / 36, 12) });
    expect(oddsOf('percentile', 'Damage').rows.map(({ value }) => value)).toEqual(['-2', '-1', '0', '+1d4', '+1d6']);
    expect(oddsOf('4d6', 'Each roll').average).toBeCloseTo(15869 / 1296, 12);
  });

  test('none are claimed for a figure that reads what its own step has just changed', () => {
    const recipe = written([figure('1d6'), figure('Luck + 1', { names: 'Luck, Fate' })]);
    expect(recipeOdds(recipe).unknown).toEqual(['Fate']);
  });

  test('none are claimed for what hangs on a choice, or twice on one throw', () => {
    expect(recipeOdds(readRecipe('bx')).unknown).toContain('Hit points');
    expect(
      recipeOdds(written([SCORES, figure('Strength'), ['figure', { names: 'X', value: 'Luck - Strength' }]])).unknown,
    ).toEqual(['X']);
  });
});
