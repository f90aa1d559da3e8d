// The prices that several kinds of step share.

import type { Move } from '../../../rules/rulesets/recipe/moves.ts';
import { type Cost, jsonBytes, times, together } from '../../../server/cost/cost.ts';
import { modifierWork } from '../odds/work.ts';
import type { Tariff } from './tariff.ts';

export interface Pricing extends Omit<Move, 'step'> {
  tariff: Tariff;
  /** How many sets of scores it can take for all that the step asks for to pass. */
  tries: number;
}

/** Asking, and checking the answer. A sample character also has to find one. */
export const QUESTION = { work: 100 };
/** Looking through the campaign's characters for the set that the table shares. */
export const SHARING = { work: 1000 };
export const ROLL = 'Roll 40';

/** A set of scores without its dice, in the entry and on the character. */
export function setCost(size: number, dice: string): Cost {
  return together([
    { work: 10, entry: 30, state: 70 + jsonBytes(dice), page: 1 },
    times(size, { work: 1, entry: 9, state: 12, page: 0.1 }),
  ]);
}

export function modifiersCost(count: number, { tariff }: Pricing): Partial<Cost> {
  return { work: count * (1 + modifierWork(tariff.program)) };
}
