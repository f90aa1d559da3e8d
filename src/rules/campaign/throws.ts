import { inFigures } from '../dice/notation/limits.ts';
import { NOTATION_LIMITS, parseNotation } from '../dice/notation/parse.ts';
import { plain } from '../dice/notation/scanner.ts';
import { type Roller, sum } from '../dice/roller.ts';
import { refuse } from '../refusal.ts';
import { planThrow, type Totals } from './notation.ts';

/** Several throws, made in order from one stream. They share one roll's limit on dice. */
export function planThrows(rolls: readonly { notation: string }[], v: number): (dice: Roller) => Totals[] {
  const throws = rolls.map(({ notation }) => planThrow(notation, v));
  if (sum(rolls.map(({ notation }) => parseNotation(notation).dice)) > NOTATION_LIMITS.dice) {
    refuse('malformed', `Rolls that are made together can have ${inFigures(NOTATION_LIMITS.dice)} dice in all.`);
  }
  return (dice) => throws.map((throwDice) => throwDice(dice));
}

/** Adds to each throw of a notation that is known to be good: `1d20>=15` with 2 is `1d20+2>=15`. */
export function withModifier(notation: string, modifier: number): string {
  if (modifier === 0) return notation;
  const end = parseNotation(notation).target
    ? plain(notation).search(/ *(?:[<>] *=|[<>=≤≥])[^<>=≤≥]*$/)
    : notation.length;
  return `${notation.slice(0, end)}${modifier > 0 ? '+' : ''}${modifier}${notation.slice(end)}`;
}
