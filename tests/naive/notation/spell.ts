// docs/record/fights.md: "The usual spelling".
import { keptBy, type Roll, type Sum, type Term } from './parse.ts';
import { spelling } from './throw.ts';

type SpellTerm = (term: Term) => string;

/** A sum, without any brackets round the whole. */
export function spellSum(sum: Sum, term: SpellTerm = spelling): string {
  const part = (inner: Sum): string => (inner.bracketed ? `(${spellSum(inner, term)})` : spellSum(inner, term));
  if (sum.kind === 'number') return String(sum.number);
  if (sum.kind === 'term') return term(sum);
  if (sum.kind === 'group') return `{${sum.sums.map(part).join()}}${sum.selection.how}${sum.selection.number}`;
  return `${sum.unary ? '' : part(sum.left)}${sum.kind}${part(sum.right)}`;
}

export const diceKept = ({ count, selection }: Term): number => (selection ? keptBy(selection, count) : count);

export function spell({ repeats, sum, terms, target }: Roll, term?: SpellTerm): string {
  const repeat = repeats > 1 ? `${repeats}#` : '';
  const text = spellSum(sum, term);
  if (!target) return repeat + text;
  const misread =
    sum.kind === 'term'
      ? sum.explosion ||
        (!sum.fate && !sum.success && diceKept(sum) >= 2 && target.number >= 1 && target.number <= sum.sides)
      : terms.some(({ success }) => success);
  return `${repeat}${misread || /![po]?$/.test(text) ? `(${text})` : text}${target.is}${target.number}`;
}
