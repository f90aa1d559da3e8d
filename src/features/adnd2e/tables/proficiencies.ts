import type { GroupId } from '../../../rules/rulesets/adnd2e-house/tables/groups.ts';

/** Slots at the start, and one more at each level that `every` divides. */
export const PROFICIENCIES: Record<GroupId, Record<'weapon' | 'other', { first: number; every: number }>> = {
  warrior: { weapon: { first: 4, every: 3 }, other: { first: 3, every: 3 } },
  wizard: { weapon: { first: 1, every: 6 }, other: { first: 4, every: 3 } },
  priest: { weapon: { first: 2, every: 4 }, other: { first: 4, every: 3 } },
  rogue: { weapon: { first: 2, every: 4 }, other: { first: 3, every: 4 } },
  psionicist: { weapon: { first: 2, every: 5 }, other: { first: 3, every: 3 } },
};
