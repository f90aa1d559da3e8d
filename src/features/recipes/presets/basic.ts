import type { Recipe, Test } from '../../../rules/rulesets/recipe/recipe.ts';
import { CLASSIC_MODIFIERS, figure, rollsUnder } from './parts.ts';

/** Hit die, the scores that must be 9 or more, and the XP for levels 2 to 9, which are those that roll a hit die. */
const BASIC_CLASSES: [name: string, die: number, needs: string[], xp: number[]][] = [
  ['Cleric', 6, [], [1500, 3000, 6000, 12_000, 25_000, 50_000, 100_000, 200_000]],
  ['Dwarf', 8, ['Constitution'], [2200, 4400, 8800, 17_000, 35_000, 70_000, 140_000, 270_000]],
  ['Elf', 6, ['Intelligence'], [4000, 8000, 16_000, 32_000, 64_000, 120_000, 250_000, 400_000]],
  ['Fighter', 8, [], [2000, 4000, 8000, 16_000, 32_000, 64_000, 120_000, 240_000]],
  ['Halfling', 6, ['Dexterity', 'Constitution'], [2000, 4000, 8000, 16_000, 32_000, 64_000, 120_000]],
  ['Magic-user', 4, [], [2500, 5000, 10_000, 20_000, 40_000, 80_000, 150_000, 300_000]],
  ['Thief', 4, [], [1200, 2400, 4800, 9600, 20_000, 40_000, 80_000, 160_000]],
];

const SCORES = ['Strength', 'Intelligence', 'Wisdom', 'Dexterity', 'Constitution', 'Charisma'];

export const BASIC: Recipe = {
  title: 'B/X',
  modifiers: CLASSIC_MODIFIERS,
  steps: [
    { kind: 'scores', names: SCORES, dice: '3d6' },
    {
      kind: 'choose',
      name: 'Class',
      columns: [{ name: 'Hit die', as: 'dice' }],
      options: BASIC_CLASSES.map(([name, die, needs]) => ({
        name,
        ...(needs.length > 0 && { needs: needs.map((left): Test => ({ left, is: '>=', right: '9' })) }),
        cells: [`d${die}`],
      })),
    },
    figure('Hit roll', 'Hit die'),
    figure('Hit roll', 'Hit die', { when: [{ left: 'Hit roll', is: '<=', right: '2' }], off: true }),
    figure('Hit points', 'Hit roll + Constitution modifier', { min: 1 }),
    figure('Gold', '3d6 * 10'),
  ],
  levels: {
    tracks: BASIC_CLASSES.map(([right, , , xp]) => ({ when: [{ left: 'Class', is: '=', right }], xp })),
    steps: [
      figure('Hit roll', 'Hit die + Constitution modifier', { min: 1 }),
      figure('Hit points', 'Hit roll', { add: true }),
    ],
  },
  rolls: [rollsUnder('check', '1d20', SCORES)],
  sheet: [
    { name: 'Hit roll', as: 'hidden' },
    { name: 'Hit points', as: 'hp' },
    { name: 'Gold', as: 'gold' },
  ],
};
