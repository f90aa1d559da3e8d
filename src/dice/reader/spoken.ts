// Modifiers in plain words, as in `4d6 drop lowest`.
import { after, type Found, type ModifierRule, type TermModifiers } from './draft.ts';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
export const NUMBER = `\\d+|${NUMBERS.join('|')}`;

export function numberOf(text: string): number {
  return NUMBERS.indexOf(text.toLowerCase()) + 1 || Number(text);
}

const VERB = '(?:keep|tak(?:e|(?=ing))|dropp?|discard)(?:ing)?';
const BEST = '(?:high|low)e(?:st|r)|best|worst';
/** Where “best” and its like are not the start of a label such as “best friend”. */
const ALONE = '(?= *(?:$|[-+*/),#[]|x ?\\d))';

/** Words may stand in brackets or after a comma. Beside dice that already do the thing, they are only a label. */
function phrase(source: string, read: ModifierRule[1]): ModifierRule {
  const unlessDone: ModifierRule[1] = (found) => {
    const change = read(found);
    return change && Object.keys(change).some((slot) => slot in found.draft.modifiers) ? null : change;
  };
  return [after(`(?:, *|\\((?=[^(),]*\\)))?(?:${source})(?:(?<=\\(\\p{L}[^()]*)\\))?`), unlessDone];
}

export const SPOKEN: ModifierRule[] = [
  phrase(`(?<word>${VERB}(?: the)? (?:${BEST}|high|low|top|bottom))(?: (?<number>${NUMBER}))?(?: di(?:c?e))?`, select),
  phrase(`(?<word>${VERB})(?: the)? (?<number>${NUMBER}) (?<sign>${BEST})`, select),
  phrase('(?<word>keep|drop) (?<number>\\d+)', selectSome),
  phrase(`(?<word>${BEST})(?: (?<number>${NUMBER}))?${ALONE}`, select),
  phrase(
    "re-?roll(?:ing)? (?:any |all )?(?:1|one)[’']?s?(?<number> ?(?:and|or|&|,|-) ?(?:2|two)[’']?s?)?(?<word> once)?(?![\\p{L}’']| *(?:and|or|&|,) *(?:\\d|t[wh]))",
    reroll,
  ),
  phrase("explod(?:ing|es?)(?:(?: on)? (?<number>\\d+)(?<sign>\\+(?! ?\\d))?[’']?s?|(?! +[a-z]))", explode),
  // With no more arithmetic to come, these may be for the total, and the sum's reader takes them.
  phrase('min(?:imum)? (?<number>\\d+)(?=\\)? *[-+*/] *d?\\d)', ({ number }) => ({ min: `min${number}` })),
  phrase('max(?:imum)? (?<number>\\d+)(?=\\)? *[-+*/] *d?\\d)', ({ number }) => ({ max: `max${number}` })),
  phrase('(?<number>[89]|10)[- ]again', (found) => explode({ ...found, sign: '+' })),
  phrase('(?:diff|difficulty|tn|target) ?(?<number>\\d+)\\+?', count),
  phrase('(?:count |hits? on |success(?:es)? on )?(?<number>\\d+)\\+(?! ?d?\\d)', count),
];

function select({ draft, word, sign, number }: Found): TermModifiers | null {
  const drops = /^(?:drop|discard)/.test(word);
  const words = word + sign;
  const isLow = /low|worst|bottom/.test(words) || (drops && !/high|best|top/.test(words));
  return draft.count > 1 ? { selection: `${drops ? 'd' : 'k'}${isLow ? 'l' : 'h'}${numberOf(number || '1')}` } : null;
}

/** `2d6 drop 1 torch` may have nothing to do with dice. */
function selectSome(found: Found): TermModifiers | null {
  const { cursor, draft, number, choose } = found;
  const mayBeLabel = cursor.peek(/^ \p{L}/u) && !cursor.peek(/^ x ?\d/);
  return mayBeLabel && (Number(number) >= draft.count || choose('words', [false, true])) ? null : select(found);
}

function reroll({ word, number, choose }: Found): TermModifiers {
  return { reroll: (word ? 'ro' : choose('reroll', ['ro', 'rr'])) + (number ? '<=2' : '1') };
}

function explode({ sign, number }: Found): TermModifiers {
  return { explosion: `!${sign && '>='}${number}` };
}

/** `5d10 difficulty 6` counts dice in some games, and in others only names the total to beat. */
function count({ draft, number, choose }: Found): TermModifiers | null {
  const mayCount = draft.countable && draft.count > 1 && Number(number) > 1 && Number(number) <= draft.sides;
  return mayCount && choose('count', [true, false]) ? { success: `cs>=${number}` } : null;
}
