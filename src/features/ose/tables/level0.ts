import { LEVEL_0_COMBAT } from '../../../rules/rulesets/ose-level0/tables/combat.ts';
import { LEVEL_0_HIT_DIE } from '../../../rules/rulesets/ose-level0/tables/level0.ts';

export const LEVEL_0 = { hitDie: LEVEL_0_HIT_DIE, ...LEVEL_0_COMBAT } as const;

/** An armour class or a THAC0 in its ascending form. */
export function ascending(descending: number): number {
  return 19 - descending;
}
