import type { Part } from './evaluate.ts';
import { parseNotation } from './parse.ts';
import { type DiceTerm, type Expression, keptOf, type Notation, termsIn } from './tree.ts';

export const keptCount = ({ count, selection }: DiceTerm): number =>
  selection ? keptOf(selection, count).count : count;

/** The d20 of a roll that has just one that counts. */
export function loneD20({ repeats, expression }: Notation): DiceTerm | undefined {
  const [term, other] = termsIn(expression).filter(({ sides }) => sides === 20);
  const isTop = (part: Expression): boolean =>
    part === term ||
    (part.kind === 'brackets' && isTop(part.inner)) ||
    (part.kind === 'operation' && (isTop(part.left) || (part.operator === '+' && isTop(part.right))));
  return term &&
    !other &&
    repeats === 1 &&
    keptCount(term) === 1 &&
    !term.explosion &&
    !term.success &&
    isTop(expression)
    ? term
    : undefined;
}

/** Whether a high natural roll can be a critical. */
export function canBeCritical(notation: string): boolean {
  const parsed = parseNotation(notation);
  return loneD20(parsed) !== undefined && parsed.target?.compare !== '<=';
}

/** The face that counted, in a throw that has a lone d20. */
export function naturalIn(parts: readonly Part[]): number | undefined {
  const dice = parts.flatMap((part) => ('dice' in part && part.sides === 20 ? part.dice : []));
  return dice.find(({ dropped }) => !dropped)?.face;
}
