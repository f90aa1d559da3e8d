import { type Notation, parseNotation } from '../../rules/dice/notation/parse.ts';
import { isCount } from '../../rules/dice/notation/parse-term.ts';
import { type DiceTerm, type Expression, termsIn, termText } from '../../rules/dice/notation/tree.ts';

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

/** A spelling of the roll that the reader takes in that one way. */
export function undoubted(notation: string): string {
  return spelled(parseNotation(notation), undoubtedTerm).replace(/(?<=[-+]\d+)\//g, '//');
}

/** A face after `!` says that the order and the kind of explosion are meant. A zero says that a d66 is one die, and `=` that one face is rerolled. */
function undoubtedTerm(term: DiceTerm): string {
  const text = termText(term)
    .replace(/d(666?)$/, 'd0$1')
    .replace(/ro(?=[2-9]|\d\d)/, 'ro=');
  return term.selection
    ? text.replace(/(?<!!)!(?=[kd][hl])|(?<=[hl]\d+)![!po]?(?![!po<>\d])/, `$&=${term.sides}`)
    : text;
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
