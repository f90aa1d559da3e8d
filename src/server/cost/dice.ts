import { mostExplosions, mostRerolls } from '../../rules/dice/notation/die.ts';
import { parseNotation } from '../../rules/dice/notation/parse.ts';
import {
  type Condition,
  type DiceTerm,
  type Expression,
  facesMeeting,
  partsOf,
  termsIn,
  termText,
} from '../../rules/dice/notation/tree.ts';
import { sum } from '../../rules/index.ts';
import { type Cost, longestRun, times, together } from './cost.ts';

/** A group of dice in an entry, without its label and faces. It is hashed, signed, checked and drawn on a page. */
export const GROUP = { work: 15, entry: 50 };
export const DIE = { work: 3, dice: 1 };
/** A total in a result, and whether it met its target. */
const TOTAL = { entry: 25 };
/** For each character of notation. */
export const PARSING_WORK = 12;

function drawsOf(term: DiceTerm): number {
  const run = (rule: { on: Condition } | null, most: number): number =>
    rule ? longestRun(facesMeeting(rule.on, term.sides) / term.sides, most) : 0;
  return term.count * (1 + run(term.reroll, mostRerolls(term)) + run(term.explosion, mostExplosions(term)));
}

/** The dice of one throw. `label` is the bytes of what they are for. */
export function diceCost(expression: Expression, label: number = 0): Cost {
  return together(
    termsIn(expression).flatMap((term) => [
      GROUP,
      { entry: label + termText(term).length },
      times(drawsOf(term), { ...DIE, entry: String(term.sides).length + 1 }),
    ]),
  );
}

/** The bytes of one throw's faces, while a set of scores shows them. */
export function facesBytes(expression: Expression): number {
  return sum(termsIn(expression).map((term) => drawsOf(term) * (2 * String(term.sides).length + 3)));
}

/** `text` must be good notation. */
export function notationCost(text: string): Cost {
  const { repeats, expression } = parseNotation(text);
  const each = together([diceCost(expression), TOTAL, { work: 2 * partsOf(expression).length }]);
  return together([times(repeats, each), { work: PARSING_WORK * text.length }]);
}
