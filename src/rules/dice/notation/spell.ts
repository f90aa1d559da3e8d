// A roll from a sheet is logged in this spelling, so it can never change.
import { isCount } from './parse-term.ts';
import { type DiceTerm, type Expression, type Notation, termsIn, termText } from './tree.ts';

const SIGNS = { '+': '+', '−': '-', '×': '*', '÷': '/' };

/** The usual spelling of a roll. */
export function spelled({ repeats, expression, target }: Notation, spellTerm = termText): string {
  let whole = expression;
  while (whole.kind === 'brackets') whole = whole.inner;
  const sum = written(whole, spellTerm);
  const times = repeats > 1 ? `${repeats}#` : '';
  if (!target) return times + sum;
  // Without brackets, the target would be read as faces to explode on or to count.
  const counts = whole.kind !== 'dice' && termsIn(whole).some(({ success }) => success);
  const needsBrackets =
    counts || /![po]?$/.test(sum) || (whole.kind === 'dice' && (isCount(whole, target) || whole.explosion));
  return `${times}${needsBrackets ? `(${sum})` : sum}${target.compare}${target.value}`;
}

function written(expression: Expression, spellTerm: (term: DiceTerm) => string): string {
  const within = (inner: Expression): string => written(inner, spellTerm);
  switch (expression.kind) {
    case 'number':
      return String(expression.value);
    case 'name':
      return expression.name;
    case 'dice':
      return spellTerm(expression);
    case 'brackets':
      return expression.inner.kind === 'brackets' ? within(expression.inner) : `(${within(expression.inner)})`;
    case 'negative':
      return `-${within(expression.inner)}`;
    case 'group':
      return `{${expression.members.map(within).join(',')}}${expression.selection.mode}${expression.selection.count}`;
    case 'operation':
      return within(expression.left) + SIGNS[expression.operator] + within(expression.right);
  }
}
