// What a DM types first, with a rulebook open and no manual.
import { describe, expect, test } from 'vitest';
import { readDraft } from '../../../src/features/recipes/reader/read-draft.ts';
import { draftOf } from '../../../src/features/recipes/reader/write-draft.ts';
import { conditionText, diceInWords } from '../../../src/features/recipes/words.ts';
import { faultOf, game, typed, written } from './support.ts';

const SCORES = ['scores', { names: 'Strength, Speed, Fear, Body', dice: '1d20' }];
const SPECIES = ['table', { names: 'Species', rows: '1: Human\n2: Dwarf\n3: High Elf' }];
const CLASS = [
  'choose',
  {
    names: 'Class',
    options: [
      ['Fighter', 'HD d10'],
      ['Thief', 'HD d6'],
      ['Monk', 'HD d4'],
    ],
  },
];
const figure = (value, more) => ['figure', { names: 'Luck', value, ...more }];
const giving = (gives) => [SCORES, ['choose', { names: 'Class', options: [['Marine', gives]] }]];

describe('a condition', () => {
  test.each([
    ['Dwarf', 'Species is Dwarf'],
    ['for dwarves', 'Species is Dwarf'],
    ['if they are a high elf', 'Species is High Elf'],
    ['non-human', 'Species is not Human'],
    ['Fighters or Thieves', 'Class is Fighter or Class is Thief'],
    ['not a Fighter or Thief', 'Class is not Fighter and Class is not Thief'],
    ['Class is not Fighter or Thief', 'Class is not Fighter and Class is not Thief'],
    ['Class is Fighter and Dwarf', 'Class is Fighter and Species is Dwarf'],
    ['Fighter with Strength 18', 'Class is Fighter and Strength is at least 18'],
    ['unless Monk', 'Class is not Monk'],
    ['everyone but Dwarves', 'Species is not Dwarf'],
    ['Fighters only', 'Class is Fighter'],
    ['Strength or Speed 13+', 'Strength is at least 13 or Speed is at least 13'],
    ['Fear and Body are under 9', 'Fear is under 9 and Body is under 9'],
    ['Strength is 13-15', 'Strength is at least 13 and Strength is at most 15'],
    ['min. Speed 9', 'Speed is at least 9'],
    ['Speed 9 minimum, Body max 12', 'Speed is at least 9 and Body is at most 12'],
    ['1 in 6', '1d6 is at most 1'],
    ['a 25% chance', '1d100 is at most 25'],
    ['Strength 9+ and Monk', 'Strength is at least 9 and Class is Monk'],
  ])('“%s” is read as “%s”', (when, meant) => {
    expect(conditionText(written([SCORES, SPECIES, CLASS, figure('1', { when })]).steps[3].when)).toBe(meant);
  });

  test('asks which name is meant, where two can hold the word', () => {
    const classes = ['choose', { names: 'Class', options: [['Dwarf'], ['Thief']] }];
    expect(faultOf([SPECIES, classes, figure('1', { when: 'Dwarf' })])).toContain('Species and Class can each be');
    const { when } = written([SPECIES, classes, figure('1', { when: 'Class is Thief or Dwarf' })]).steps[2];
    expect(conditionText(when)).toBe('Class is Thief or Class is Dwarf');
  });

  test('looks among several picks', () => {
    const skills = ['choose', { names: 'Skills', count: 2, options: [['Ride'], ['Swim'], ['Climb']] }];
    expect(conditionText(written([skills, figure('1', { when: 'Swim' })]).steps[1].when)).toBe('Skills has Swim');
  });

  test.each(['roll again if', 'Reroll if', 'roll the whole set again when'])('may begin “%s”', (start) => {
    const [step] = written([['scores', { names: 'A, B, C, E, F, G', again: `${start} the total is under 70` }]]).steps;
    expect(step.again.when).toEqual([{ left: 'total', is: '<', right: '70' }]);
  });
});

test('XP goes by a class’s name alone, and a level’s “+ HD” adds to hit points', () => {
  const hp = (value) => ['figure', { names: 'HP', value }];
  const table = game(written([CLASS, hp('HD')], { xp: 'Fighter: 2,001\nThief, Monk: 1,251' }, [hp('+ HD')]));
  table.roll([]);
  table.pick(['Monk'], [3]);
  expect(table.level(1251, [2]).values.HP).toBe(5);
});

test.each([
  ['+10', '', 17],
  ['-2', '', 5],
  ['10', '', 10],
  ['-2', 'no', -2],
])('“%s” for a 7, with the choice “%s”, makes %i, and does again once saved and opened', (value, add, made) => {
  const recipe = written([figure('7'), figure(value, { add })]);
  expect(game(recipe).roll([]).values.Luck).toBe(made);
  expect(readDraft(draftOf(recipe)).recipe).toEqual(recipe);
});

test('a step says so when it replaces an earlier number', () => {
  expect(readDraft(typed([figure('7'), figure('1d8')])).steps[1].notes).toEqual([
    'This replaces the earlier Luck. To add to it, start with +.',
  ]);
});

test.each([
  ['00-03 Knife\n04-08 Suit\n09 Rifle', 10],
  ['00-49 Knife\n50-98 Suit\n99 Rifle', 100],
])('every row of a table that counts from 0 has its share', (rows, sides) => {
  const recipe = written([['table', { names: 'Loadout', rows }]]);
  expect(recipe.steps[0].roll).toBe(`1d${sides}-1`);
  expect([1, sides].map((face) => game(recipe).roll([face]).values.Loadout)).toEqual(['Knife', 'Rifle']);
});

describe('what an option gives', () => {
  test.each([
    ['+10 to Speed, Fear and Body', [1, 11, 11, 11]],
    ['+5 Strength, +10 to Fear and Body', [6, 1, 11, 11]],
    ['Strength and Speed +2; Body -1', [3, 3, 1, 0]],
    ['+2 Strength, Speed +1', [3, 2, 1, 1]],
    ['+1 Strength/-1 Body', [2, 1, 1, 0]],
    ['Strength +1 Speed -1', [2, 0, 1, 1]],
    ['+2 Strength score', [3, 1, 1, 1]],
  ])('“%s”', (gives, scores) => {
    const table = game(written(giving(gives)));
    table.roll([1, 1, 1, 1]);
    expect(Object.values(table.pick([0], []).values)).toEqual([...scores, 'Marine']);
  });

  test.each([
    ['-10 to 1 stat', 'add the step “Raise or lower scores”'],
    ['+1 to another ability', 'add the step “Raise or lower scores”'],
    ['+10 to all saves', 'name each one'],
  ])('“%s” makes no new figure', (gives, fault) => expect(faultOf(giving(gives))).toContain(fault));

  test('points to the name that it is like', () => {
    expect(readDraft(typed(giving('+10 Body Save'))).steps[1].notes.join()).toContain('If you mean “Body”');
  });
});

test.each([
  ['2d10 x 10cr', [3, 4], 70],
  ['Strength x 5%', [], 95],
  ['half Strength rounded up', [], 10],
  ['1/2 Strength', [], 9],
  ['average of Strength, Speed and Fear', [], 7],
  ['20 - the best of Speed, Strength or Fear', [], 1],
  ['4d6, ignore the lowest', [1, 2, 3, 4], 9],
  ['4d6 - lowest', [2, 2, 3, 4], 9],
  ['3d6x10gp', [1, 2, 3], 60],
  ['2 × the tens digit of Strength + 1', [], 3],
])('the sum “%s”', (value, faces, made) => {
  expect(game(written([SCORES, figure(value)])).roll([19, 1, 1, 1, ...faces]).values.Luck).toBe(made);
});

test.each([
  ['2 if Human, otherwise 0', 'copy the step'],
  [`4'9" + 2d10`, 'Use one unit'],
])('“%s” is told what to write instead', (value, fault) => expect(faultOf([SPECIES, figure(value)])).toContain(fault));

test('one step’s fault hides no other’s', () => {
  const { steps } = readDraft(typed([figure('1d6 +'), figure('Vigour'), figure('2')]));
  expect(steps.map(({ fault }) => fault !== undefined)).toEqual([true, true, false]);
});

test('a step is not blamed for a name that an unread step may give', () => {
  const { steps } = readDraft(typed([figure(''), ['figure', { names: 'HP', value: 'Luck' }]]));
  expect([steps[1].fault, steps[1].notes.join()]).toEqual([undefined, expect.stringContaining('Mend the steps above')]);
});

test('“the better of Strength or Speed modifiers” takes the modifier of both', () => {
  const recipe = written([SCORES, figure('15 minus the better of Strength or Speed modifiers')], {
    modifiers: 'score / 5',
  });
  expect(game(recipe).roll([19, 1, 1, 1]).values.Luck).toBe(12);
});

test.each([
  ['+1 to three different scores', ['+1', '+1', '+1']],
  ['+2 to one score and +1 to another', ['+2', '+1']],
  ['+1 x2', ['+1', '+1']],
])('raising by “%s”', (values, read) => expect(written([SCORES, ['raise', { values }]]).steps[1].values).toEqual(read));

test('of Wounds and Health, Health takes damage', () => {
  const { sheet } = written([['figure', { names: 'Wounds, Health', value: '2' }]]);
  expect(sheet).toEqual([{ name: 'Health', as: 'hp' }]);
});

test('the best of three is said in words', () => {
  expect(diceInWords('{Speed, Fear, Body}kh1')).toBe('the highest of Speed, Fear and Body');
});
