// What earlier steps can give as text, so that a condition may say "Dwarf" for "Species is Dwarf".
import { plain } from '../../../rules/dice/notation/scanner.ts';
import { listed, quote, refuse } from '../../../rules/index.ts';
import { columnsOf, type Step, type Test } from '../../../rules/rulesets/recipe/recipe.ts';

interface KnownText {
  name: string;
  text: string;
  /** Whether the name may hold other texts beside it. */
  among: boolean;
}

const SAID =
  /^(?:only )?(?:(?:if|when|for) )?(unless |(?:all|everyone|anyone) (?:but|except) |except )?(?:(?:they are|it is|the character is|is) )?(not |non-)?(?:an? )?(.+?)(?: only)?$/i;

function textsOf(step: Step): KnownText[] {
  if (step.off || (step.kind !== 'choose' && step.kind !== 'table')) return [];
  const rows = step.kind === 'table' ? step.rows : step.options.map(({ name, cells }) => ({ cells: [name, ...cells] }));
  const several = step.kind === 'choose' && (step.count ?? 1) > 1;
  return columnsOf(step).flatMap(({ name, as, add }, index) =>
    as === 'text' || as === 'plain'
      ? rows.map(({ cells }) => ({ name, text: cells[index] ?? '', among: several || add === true }))
      : [],
  );
}

const indexes = new WeakMap<Step, Map<string, KnownText[]>>();

/** By their spelling in lower case. */
function indexOf(step: Step): Map<string, KnownText[]> {
  const index = indexes.get(step) ?? Map.groupBy(textsOf(step), ({ text }) => plain(text));
  indexes.set(step, index);
  return index;
}

/** The test that "a Dwarf", "for Fighters" or "not Human" stands for. Where several names fit, `likely` is meant. */
export function testOfText(words: string, earlier: readonly Step[], likely?: string): Test | undefined {
  const [, unless, negated, said = ''] = SAID.exec(words) ?? [];
  const not = !unless !== !negated;
  const spellings = [said, said.replace(/s$/, ''), said.replace(/ves$/, 'f')].map(plain);
  const found = spellings.map((word) => earlier.flatMap((step) => (word && indexOf(step).get(word)) || []));
  const all = found.find(({ length }) => length > 0) ?? [];
  const matches = all.some(({ name }) => name === likely) ? all.filter(({ name }) => name === likely) : all;
  const [match] = matches;
  if (!match) return undefined;
  const names = [...new Set(matches.map(({ name }) => name))];
  if (names.length > 1) {
    const example = quote(`${match.name} is ${match.text}`);
    refuse('malformed', `${listed(names)} can each be ${quote(match.text)}. Say which, as in ${example}.`);
  }
  const among = matches.some((each) => each.among);
  return { left: match.name, is: among ? (not ? 'lacks' : 'has') : not ? '!=' : '=', right: match.text };
}
