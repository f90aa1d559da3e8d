import { LIMITS } from '../../rules/campaign/limits.ts';
import { type Cursor, cited, ENCLOSED, searchable, unreadable } from './cursor.ts';

/** After it, all is label. */
export const COMMENT = /^ *(?:#|\/\/|\\| !)/;

const MODIFIER = /^ *(?:(?:[kdp][hl]|[kpeft]|r[aor]?|i[er]|xo?|min|max|m[ia]|c[sf])[<>=]*\d+(?![a-z]{3})|[kd][hl]\b)/;
/** Modifiers of other tools that the notation has no form for. */
const UNKNOWN = /^ *(?:km|ra|r[ro][hl]|p|ms|mt|[ds]f|ds|b)[<>=]*\d+(?![a-z]{3})|^ *k[<>]|^(?:even|odd|mt)\b/;
/** Words that ask something of the dice, each with what shows in the notation if the dice do it. */
const RULES_IN_WORDS: [words: RegExp, done: RegExp][] = [
  [
    /\b(?:keep|take|taking|drop|discard)\w* (?:the )?(?:\d+ )?(?:(?:high|low)e(?:st|r)|best|worst)\b(?! (?!di[ec]|one|two|three)[a-z])|\b(?:keep|drop) (?:\d+|high|low)\b(?! [a-z])|\b(?:best|worst|highest|lowest) \w+ of *$|\bk[hl]\d+\b/,
    /[kd][hl]/,
  ],
  [/\bre-?roll(?:ing)? (?:on |any |all )?(?:\d+s?|ones|twos)\b/, /r[or]/],
  [/\bexplod(?:ing|es?) (?:on )?\d|^ *exploding *$/, /!/],
  [/\bmin(?:imum)? ?(?:of )?\d+\)? *$/, /min|\}kh/],
];
const UNFINISHED =
  /^ *(?:,? *[-+] ?\d+ *$|[-+*/×÷^%<>=≤≥!)}{]|\d+[ .]*$|\(\s*[-+]?\d+\s*\))|^[.,]\d+(?![\dd])|^(?![gscep]p\b|[hx]p\b|ft\b|[a-z]{3,}\b)[a-z]|^\(/;
const PUNCTUATION = /^ *(?:-+>? +(?!\d+ *$)|-+>|=> *(?!\d))(?=.*[^ ])/;

/** Refuses to take for a label what was surely meant as part of the roll. */
export function checkLabelStart(cursor: Cursor): void {
  if (cursor.peek(COMMENT) || cursor.peek(PUNCTUATION) || cursor.peek(/^\(\p{L}{2}/u)) return;
  if (cursor.peek(UNKNOWN)) cursor.refuse('Rollbook cannot do this. If it is a label, put # before it');
  if (cursor.peek(MODIFIER))
    cursor.refuse(
      'Rollbook cannot do this here. A modifier goes straight after its dice, as in 4d6kh3+2, and a label after a #',
    );
  if (!cursor.peek(UNFINISHED)) return;
  if (cursor.peek(/^[.,]\d/)) cursor.refuse('use whole numbers. To halve a roll, write /2');
  if (cursor.peek(/^ *[-+*/×÷] *(?:$|\p{L})/u)) cursor.refuse('a number or dice must follow the sign');
  if (cursor.peek(/^ *[\d(]/)) cursor.refuse('put +, - or * before this, or # if it is a label');
  if (cursor.peek(/^ *[)}]/)) cursor.refuse('this bracket was never opened');
  cursor.refuse('this is not part of a roll that Rollbook knows. If it is a label, put # before it');
}

/** Refuses words that ask for what the dice would not do, as in `2d20+5 take highest`. After a `#` anything goes. */
export function checkWords(notation: string, pieces: string[]): void {
  for (const piece of pieces) {
    const open = openWords(piece);
    for (const [words, done] of RULES_IN_WORDS) {
      const found = words.exec(open);
      if (!found || done.test(notation)) continue;
      unreadable(
        `${cited(piece.slice(found.index))} would change nothing there. Put it straight after its dice, as in 4d6 drop lowest + 2, or after a # if it is a label.`,
      );
    }
  }
}

/** As much of some words as is not marked as a label, ready to match against. */
export function openWords(piece: string): string {
  const text = searchable(piece);
  return COMMENT.test(text) ? '' : text.replace(/#.*/, '');
}

/** One label from the words before, within and after a roll. */
export function labelFromWords(pieces: string[]): string {
  const label = [...new Set(pieces.map(trimmed).filter(Boolean))].join(', ');
  if ([...label].length <= LIMITS.label) return label;
  return unreadable(`A label can have ${LIMITS.label} characters, and ${cited(label)} has ${[...label].length}.`);
}

function trimmed(piece: string): string {
  const words = piece
    .replace(/^(?:['’]s\b| *(?:reason|comment|label):)?(?:[ ,:.]|[-–—−]+>? |=>)*(?:[#＃]|\/\/|\\|!)?/, '')
    .replace(/(?:[ ,:=]| [-–—]+>?)+$/, '')
    .trim();
  const enclosed = words.match(ENCLOSED) ?? [];
  if (enclosed.length > 0 && words.replace(ENCLOSED, '').trim() === '')
    return enclosed.map(opened).filter(Boolean).join(', ');
  return words.replace(/^\(([^()]*)\)$/, '$1').trim();
}

function opened(label: string): string {
  const inner = label.slice(1, -1).trim();
  return label.startsWith('"') ? inner.replaceAll('""', '"') : inner;
}
