import type { Recipe, Test } from '../../../rules/rulesets/recipe/recipe.ts';
import { CLASSIC_MODIFIERS, figure } from './parts.ts';
import { HALVED, SIX } from './ways.ts';

const HIT_DICE = {
  Barbarian: 12,
  Bard: 8,
  Cleric: 8,
  Druid: 8,
  Fighter: 10,
  Monk: 8,
  Paladin: 10,
  Ranger: 10,
  Rogue: 8,
  Sorcerer: 6,
  Warlock: 8,
  Wizard: 6,
};
const FIFTH_XP = [0.3, 0.9, 2.7, 6.5, 14, 23, 34, 48, 64, 85, 100, 120, 140, 165, 195, 225, 265, 305, 355];

export const FIFTH: Recipe = {
  title: 'Fifth edition',
  credit:
    'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  modifiers: HALVED,
  steps: [
    { kind: 'scores', names: SIX, dice: '4d6dl1', arrange: true },
    { kind: 'change', how: 'add', values: ['+2', '+1'], max: 20, must: true },
    {
      kind: 'choose',
      name: 'Class',
      columns: [{ name: 'Hit die', as: 'dice' }],
      options: Object.entries(HIT_DICE).map(([name, sides]) => ({ name, cells: [`d${sides}`] })),
    },
    figure('Hit points', 'highest Hit die + Constitution modifier'),
  ],
  levels: {
    tracks: [{ xp: FIFTH_XP.map((thousands) => Math.round(thousands * 1000)) }],
    steps: [
      figure('Hit points gained', 'Hit die + Constitution modifier', { min: 1 }),
      figure('Hit points', 'Hit points gained', { add: true }),
    ],
  },
  sheet: [
    { name: 'Hit points', as: 'hp' },
    { name: 'Hit points gained', as: 'hidden' },
  ],
};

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

export const BASIC: Recipe = {
  title: 'B/X',
  modifiers: CLASSIC_MODIFIERS,
  steps: [
    {
      kind: 'scores',
      names: ['Strength', 'Intelligence', 'Wisdom', 'Dexterity', 'Constitution', 'Charisma'],
      dice: '3d6',
    },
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
  sheet: [
    { name: 'Hit roll', as: 'hidden' },
    { name: 'Hit points', as: 'hp' },
    { name: 'Gold', as: 'gold' },
  ],
};
