import type { Recipe, Step, Test } from '../../../rules/rulesets/recipe/recipe.ts';

/** A common way to roll scores, for whatever scores a game has. */
export interface Way {
  id: string;
  title: string;
  steps(names: string[]): Step[];
  modifiers?: Recipe['modifiers'];
}

export const SIX = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma'];
export const HALVED = { formula: '(score - 10) / 2' };

const arranged = (names: string[]) => ({ kind: 'scores', names, dice: '4d6dl1', arrange: true }) as const;
const inOrder = (names: string[]) => ({ kind: 'scores', names, dice: '3d6' }) as const;
const METHODS = ['Roll', 'Standard array', 'Point buy'] as const;
const method = (right: (typeof METHODS)[number]): Test[] => [{ left: 'Method', is: '=', right }];
const WEAK: Test[] = [
  { left: 'total', is: '<', right: '70' },
  { or: true, left: 'highest score', is: '<', right: '15' },
];

export const WAYS: Way[] = [
  { id: '4d6', title: '4d6, drop the lowest, arrange', modifiers: HALVED, steps: (names) => [arranged(names)] },
  {
    id: '4d6-floor',
    title: '4d6, and roll again under 70 or without a 15',
    modifiers: HALVED,
    steps: (names) => [{ ...arranged(names), again: { when: WEAK } }],
  },
  {
    id: '4d6-three-sets',
    title: 'Three sets of 4d6, keep one',
    modifiers: HALVED,
    steps: (names) => [{ ...arranged(names), sets: 3 }],
  },
  {
    id: '4d6-heroic',
    title: '4d6 with 1s rerolled, and one roll to spare',
    modifiers: HALVED,
    steps: (names) => [{ ...arranged(names), dice: '4d6rr1dl1', extra: 1 }],
  },
  {
    id: '3d6-mercy',
    title: '3d6 in order, and a new set if none is 14',
    steps: (names) => [
      { ...inOrder(names), again: { when: [{ left: 'highest score', is: '<', right: '14' }], may: true } },
    ],
  },
  {
    id: '3d6-reroll-swap',
    title: '3d6 in order, reroll one, swap two',
    steps: (names) => [
      inOrder(names),
      { kind: 'change', how: 'better', values: ['3d6'] },
      { kind: 'change', how: 'swap', values: [] },
    ],
  },
  {
    id: '3d6-fourteen',
    title: '3d6 in order, replace one with 14',
    steps: (names) => [inOrder(names), { kind: 'change', how: 'set', values: ['14'] }],
  },
  {
    id: 'shared-set',
    title: 'One set of 4d6 for the whole table',
    modifiers: HALVED,
    steps: (names) => [{ ...arranged(names), shared: true }],
  },
  {
    id: 'roll-array-buy',
    title: 'Roll, standard array or point buy',
    modifiers: HALVED,
    steps: (names) => [
      { kind: 'choose', name: 'Method', columns: [], options: METHODS.map((name) => ({ name, cells: [] })) },
      { ...arranged(names), when: method('Roll') },
      { kind: 'array', names, numbers: ['15', '14', '13', '12', '10', '8'], when: method('Standard array') },
      { kind: 'points', names, points: '27', from: 8, costs: [0, 1, 2, 3, 4, 5, 7, 9], when: method('Point buy') },
    ],
  },
];
