import { parseNotation } from '../../rules/dice/notation/parse.ts';
import { spelled } from '../../rules/dice/notation/spell.ts';
import { type DiceTerm, termText } from '../../rules/dice/notation/tree.ts';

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
