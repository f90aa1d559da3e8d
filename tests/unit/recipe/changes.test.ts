import { expect, test } from 'vitest';
import { changesBetween } from '../../../src/features/recipes/changes.ts';
import { written } from './support.ts';

const figure = (names, value) => ['figure', { names, value }];
const [GOLD, AGE] = [figure('Gold', '3d6'), figure('Age', '2d20')];
const job = (rows) => ['table', { name0: 'Job', rows }];
const between = (was, now) => changesBetween(written(...was), written(...now));

test('a new step does not make those after it look changed', () => {
  expect(between([[GOLD, AGE]], [[figure('Luck', '1d6'), GOLD, AGE]])).toEqual([
    { what: 'Step 1 is new', was: [], now: ['For Luck, roll 1d6.'] },
  ]);
});

test('of a table, only the rows that differ are shown', () => {
  expect(between([[job('1: Baker\n2: Miner')]], [[job('1: Baker\n2: King')]])).toEqual([
    { what: 'Step 1 is changed', was: ['2: Miner'], now: ['2: King'] },
  ]);
});

test.each([
  [[[AGE]], ['The former step 1 is removed', 'The sheet is laid out differently']],
  [[[AGE, GOLD]], ['Steps are in another order']],
  [
    [[GOLD, AGE], { levelling: 'xp', tracks: [{ xp: '100' }] }, [['adjust', { 'of.Age': true, value: '+1' }]]],
    ['Level step 1 is new', 'The XP for levels is changed'],
  ],
  [
    [[GOLD, AGE], { batch: '4', modifiers: 'formula', formula: 'score / 2' }],
    ['Modifiers are changed', 'Characters rolled at one tap'],
  ],
])('every kind of change is named: %#', (now, named) => {
  expect(between([[GOLD, AGE]], now).map(({ what }) => what)).toEqual(named);
});
