// What may follow dice in Roll20, Foundry, Avrae and Dice Maiden, and how the notation spells it.

import type { Choose } from './ambiguities.ts';
import type { Cursor } from './cursor.ts';
import { after, type Found, type ModifierRule, SLOTS, type TermDraft, type TermModifiers } from './draft.ts';
import { SPOKEN } from './spoken.ts';

export const SIGN = '[<>] ?=|=[<>=]|[<>=≤≥]';
const FACES = `(?: *(?<sign>${SIGN}) *(?=\\d))?(?<number>\\d+)?`;
/** A comparison in the notation. Roll20 takes `>` to mean `>=`; the others do not. */
export function comparison(sign: string, number: string, strict: boolean | Choose): string {
  const way = /[<≤]/.test(sign) ? '<' : /[>≥]/.test(sign) ? '>' : '';
  if (sign !== way || !way) return `${way}=${number}`;
  const leavesOut = typeof strict === 'boolean' ? strict : strict('strict', [true, false]);
  return `${way}=${Number(number) + Number(leavesOut) * (way === '<' ? -1 : 1)}`;
}

export function keptBy({ count, modifiers: { selection } }: TermDraft): number {
  if (!selection) return count;
  return selection.startsWith('k') ? Number(selection.slice(2)) : count - Number(selection.slice(2));
}

const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100];

const RULES: ModifierRule[] = [
  ...SPOKEN,
  [after('(?<word>[kdp][hl]|k)(?: ?(?<number>\\d+))?(?! *[<>]\\d(?<=k *[<>]\\d))'), select],
  [after('-(?<word>[lh])'), ({ word }) => ({ selection: `d${word}1` })],
  [after('(?<word>[bwhl])(?<number>\\d+)?'), selectByLetter],
  [after('d(?<number>\\d+)?'), dropLowest],
  [after('(?<word>i?)rg(?<number>\\d+)'), ({ word, number }) => ({ reroll: `${word ? 'rr' : 'ro'}>=${number}` })],
  [after('(?<word>r[ro]?)1\\k<word>(?<number>2)'), (found) => reroll({ ...found, sign: '<=' })],
  [after(`(?<word>r[ro]?|ir)${FACES}`), reroll],
  [after(`(?<word>!(?:!|[po])?)${FACES}`), explode],
  [after(`(?<word>xo|x(?! *\\d| *\\(| *d\\d)|i?e(?!-[a-z]))${FACES}`), explodeByLetter],
  [after('mi(?:n)?(?<number>\\d+)'), ({ number }) => ({ min: `min${number}` })],
  [after('ma(?:x)?(?<number>\\d+)'), ({ number }) => ({ max: `max${number}` })],
  [after('t(?<word>l?)(?<number>\\d+)'), ({ word, number }) => ({ success: `cs${word ? '<=' : '>='}${number}` })],
  [after(`(?<word>c[sf])${FACES}(?<=\\d)`), countByLetter],
  [after(`(?<word>d?f)${FACES}(?<=\\d)`), subtractFailures],
  [after(`(?<sign>${SIGN}) *(?<number>\\d+)`), countBare],
  // Sorting changes no total.
  [after('s[ad]?'), ({ spaced }) => (spaced ? null : {})],
];

/** Takes one modifier into the draft, and says whether there was one. */
export function takeModifier(cursor: Cursor, draft: TermDraft, choose: Choose): boolean {
  const start = cursor.at;
  for (const [pattern, read] of RULES) {
    const match = cursor.take(pattern);
    if (!match) continue;
    const { word = '', sign = '', number = '' } = match.groups ?? {};
    const change = read({ draft, choose, cursor, spaced: match[0].startsWith(' '), word, sign, number });
    const isRepeated = SLOTS.some((slot) => change?.[slot] && draft.modifiers[slot]);
    if (!change || isRepeated) cursor.at = start;
    if (isRepeated) cursor.refuse('the same dice can take only one of these');
    if (!change) continue;
    Object.assign(draft.modifiers, change);
    return true;
  }
  return false;
}

function select({ word, number }: Pick<Found, 'word' | 'number'>): TermModifiers {
  return { selection: `${word === 'k' ? 'kh' : word.replace('p', 'd')}${number || 1}` };
}

/** Forums write the best three as `4d6b3`. A bare `4d6L` keeps the lowest in some tools, and drops it in others. */
function selectByLetter({ draft, word, number, spaced, choose }: Found): TermModifiers | null {
  const isEnd = word === 'h' || word === 'l';
  if (spaced || draft.count < 2 || !(number || isEnd)) return null;
  const mode = isEnd ? choose('keep', ['k', 'd']) + word : word === 'b' ? 'kh' : 'kl';
  return { selection: `${mode}${number || 1}` };
}

function dropLowest({ draft, number: typed, spaced, choose }: Found): TermModifiers | null {
  const number = typed || '1';
  if (spaced && !typed) return null;
  if (Number(number) >= draft.count || draft.modifiers.selection) return null;
  const drops = !spaced || !COMMON_DICE.includes(Number(number)) || choose('drop', [true, false]);
  return drops ? { selection: `dl${number}` } : null;
}

function reroll({ draft, word, sign, number, spaced, choose, cursor }: Found): TermModifiers | null {
  if (!number && spaced) return null;
  if (draft.modifiers.selection && !spaced) {
    cursor.refuse(
      'some tools would reroll only the dice that are kept, which Rollbook cannot; to reroll first, put the reroll before the keep or drop',
    );
  }
  const face = number || '1';
  const faces = comparison(sign, face, word === 'rr' || choose);
  if (word === 'ir') return { reroll: `rr${sign ? faces : `<=${face}`}` };
  if (word !== 'r') return { reroll: word + faces };
  // Dice Maiden's `r2` is a 1 or a 2, once. Foundry's is a 2, once. Roll20's is a 2, until there is none.
  if (sign || face === '1') return { reroll: choose('reroll', ['ro', 'rr']) + faces };
  return { reroll: choose('reroll', [`ro<=${face}`, `ro${face}`, `rr${face}`]) };
}

function explode({ draft, word, sign, number, spaced, choose, cursor }: Found): TermModifiers | null {
  // Dice Maiden starts a comment with a `!` that stands apart.
  if (spaced && word === '!' && !number && !cursor.peek(/^ *(?:$|[-+*/),}]|[kd][hl]?\d)/)) return null;
  const [comparing = ''] = / *[<>=≤≥][ <>=]*\d+$/.exec(cursor.text.slice(0, cursor.at)) ?? [];
  const isApart = sign !== '' && (comparing.startsWith(' ') || Number(number) > draft.sides);
  if (isApart && choose('faces', [true, false])) {
    cursor.at -= comparing.length;
    return { [draft.modifiers.selection ? 'late' : 'explosion']: word };
  }
  const explosion = word + (number && comparison(sign, number, choose));
  if (draft.modifiers.selection) return number || choose('order', [true, false]) ? { late: explosion } : { explosion };
  // Savage Worlds keeps one die and Legend of the Five Rings some d10s, each with its whole chain.
  const [, kept] = cursor.peek(/^ *k(?!l)h?(\d*)(?![a-z])/) ?? [];
  const mayChain =
    explosion === '!' && draft.count > 1 && kept !== undefined && (Number(kept) < 2 || draft.sides === 10);
  return { explosion: mayChain ? choose('chain', ['!!', '!']) : explosion };
}

function explodeByLetter({ draft, word, sign, number, spaced, choose }: Found): TermModifiers | null {
  if (word === 'x' && spaced && !sign) return null;
  const isMaiden = word === 'ie' || (word === 'e' && spaced);
  const once = word === 'xo' || (word === 'e' && spaced && choose('once', [true, false]));
  const explosion = (once ? '!o' : '!') + (number && comparison(sign || (isMaiden ? '>=' : '='), number, true));
  // Foundry and Avrae work in the order written. Dice Maiden always explodes first.
  return draft.modifiers.selection && !isMaiden ? { late: explosion } : { explosion };
}

function countByLetter({ draft, word, sign, number, choose }: Found): TermModifiers {
  const mayBeCritical = draft.sides === 20 && keptBy(draft) === 1 && sign.length < 2 && sign !== '=';
  if (mayBeCritical && choose('critical', [true, false])) return {};
  const faces = comparison(sign, number, true);
  return word === 'cf' && draft.modifiers.success ? { failure: `f${faces}` } : { success: `cs${faces}` };
}

function subtractFailures({ word, sign, number, spaced, choose }: Found): TermModifiers {
  return {
    failure: `f${comparison(sign || (spaced && number !== '1' ? '<=' : '='), number, word === 'df' || choose)}`,
  };
}

function countBare({ draft, sign, number, spaced, choose, cursor }: Found): TermModifiers | null {
  const { sides, modifiers } = draft;
  if (modifiers.success || !draft.countable) return null;
  const faces = comparison(sign, number, choose);
  const value = Number(faces.replace(/^\D+=|^=/, ''));
  const counting = { success: `cs${faces}` };
  if (cursor.peek(/^ ?f[<>=\d]/)) return counting;
  const kept = keptBy(draft);
  if (kept < 2 || value < 1) return null;
  if (value > sides) return modifiers.explosion?.startsWith('!!') && choose('count', [true, false]) ? counting : null;
  const mayBeTotal = spaced && kept <= 3 && value > kept;
  return !mayBeTotal || choose('count', [true, false]) ? counting : null;
}
