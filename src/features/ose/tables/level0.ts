import { LEVEL_0_HIT_DIE } from '../../../rules/rulesets/ose-level0/tables/level0.ts';

export type Saves = Record<'death' | 'wands' | 'paralysis' | 'breath' | 'spells', number>;

export function saves(death: number, wands: number, paralysis: number, breath: number, spells: number): Saves {
  return { death, wands, paralysis, breath, spells };
}

export const LEVEL_0 = { hitDie: LEVEL_0_HIT_DIE, thac0: 20, saves: saves(14, 15, 16, 17, 18) } as const;

/** In feet a turn, before encumbrance. */
export const MOVEMENT = 120;

/** An armour class or a THAC0 in its ascending form. */
export function ascending(descending: number): number {
  return 19 - descending;
}
