import { NotationError } from '../dice/notation/errors.ts';
import { evaluate, type Throw } from '../dice/notation/evaluate.ts';
import { parseNotation } from '../dice/notation/parse.ts';
import { meets, type Notation } from '../dice/notation/tree.ts';
import { type Roller, sum } from '../dice/roller.ts';
import { refuse } from '../refusal.ts';

export interface Totals {
  total: number;
  /** Where the roll was repeated, as in `6#3d6`. `total` is their sum. */
  totals?: number[];
  /** Where one throw had a target, as in `1d20+3>=15`: whether it was met. */
  success?: boolean;
  /** The same for each throw of a repeat. */
  successes?: boolean[];
}

export function totalsOf({ target }: Notation, throws: readonly Throw[]): Totals {
  const totals = throws.map(({ total }) => total);
  const total = sum(totals);
  if (totals.length === 1) return { total, ...(target && { success: meets(target, total) }) };
  return { total, totals, ...(target && { successes: totals.map((each) => meets(target, each)) }) };
}

/** Refuses bad notation, or gives a throw that cannot fail. */
export function planThrow(text: string, v: number): (dice: Roller) => Totals {
  try {
    const notation = parseNotation(text, v);
    return (dice) => totalsOf(notation, evaluate(notation, dice));
  } catch (error) {
    if (error instanceof NotationError) refuse('malformed', error.message);
    throw error;
  }
}
