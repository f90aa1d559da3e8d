// The rolls in one segment of a line. Every character ends in a sum, a separator, or some roll's words.
//
//   segment   = roll { (separator | words) roll }
//   roll      = words [repeats] sum [target] words
//   words     = { word | "quoted" | [bracketed] } [comment]
//   separator = "," | "|" | "&" | "/" | "and" | "then"
import { quoted } from './chat.ts';
import { type Cursor, cited, unreadable } from './cursor.ts';
import { DICE, type RollDraft, takeArithmetic } from './sum.ts';

const REPEATS = /^(\d+) ?(#|x|times:?) ?|^(\d+) (?=[({]*\d*d[\d%f](?<!^\d+ d.))/;
/** What may stand in a sum before its first dice, as in `10-(2*`. */
const OPENING = /^(?:(?:floor|ceil|round|max|min) ?\(|[-+({ ]|\d+[)} ]*(?:\[_*\] ?)?[-+*/×x,])/;
const MOST_OPENING = 100;
const COMMENT = /^(?: *#| *\/\/| *\\| !(?= ))/;
const SEPARATOR = /^ *(?:[,|&]|(?<= )(?:and|then|\/)(?= ))/;
const WORD = /^ *(?:\[_*\]|[\p{L}\d\p{M}]+(?:[.,]\d+(?![\dd]))?|[^ ])/u;

/** Other tools' modifiers that the notation has no form for, and ours where they follow no dice. */
const UNKNOWN =
  /^ *(?:km|ra|r[ro][hl]|p|ms|mt|[ds]f|ds|b)[<>=]*\d+(?![a-z]{3})|^ *k[<>]|^(?:even|odd|mt)\b|^\.[a-z]+\(/;
const ASTRAY = /^ *(?:(?:[kdp][hl]|[kpeft]|r[aor]?|i[er]|xo?|min|max|m[ia]|c[sf])[<>=]*\d+(?![a-z]{3})|[kd][hl]\b)/;
/** What cannot follow a sum, and why. */
const SLIPS: [RegExp, string][] = [
  [UNKNOWN, 'Rollbook cannot do this. If it is a label, put # before it'],
  [ASTRAY, 'a modifier goes straight after its dice, as in 4d6kh3+2, and a label after a #'],
  [/^[.,]\d+(?![\dd])/, 'use whole numbers. To halve a roll, write /2'],
  [/^ *[-+*/×÷][-+ ]*$|^ *[+*×÷] *\p{L}|^ *[-/]\p{L}/u, 'a number or dice must follow the sign'],
  [/^ *(?:\d+[ .]*$|\(\s*[-+]?\d+\s*\))|^\((?!\p{L}{2})/u, 'put +, - or * before this, or # if it is a label'],
  [/^ *[)}]/, 'this bracket was never opened'],
  [/^ *[*×÷^%<>=≤≥{](?<!=(?=>))|^!/, 'this is no part of a roll. If it is a label, put # before it'],
];
/** Letters that touch a sum, or a number or one letter after it, may be meant as part of it. */
const CLOSE_BY = /^(?![gscep]p\b|[hx]p\b|ft\b|adv|dis)[a-z]+|^ \d+(?![\p{L}\d]| (?:times|x)\b)|^ [a-z]$/u;

/** Whether a sum with dice in it starts so far ahead. */
function hasSumAt(cursor: Cursor, offset: number): boolean {
  const dice = new RegExp(DICE.source, 'uy');
  for (let [at, parts] = [offset, 0]; parts < MOST_OPENING; parts++) {
    dice.lastIndex = cursor.at + at;
    if (dice.test(cursor.text)) return true;
    const rest = cursor.rest.slice(at);
    const name = cursor.figureAt(at)?.[0] ?? '';
    const [opening] = (name ? /^ *[-+*]/ : OPENING).exec(rest.slice(name.length)) ?? [];
    if (!opening || (opening.endsWith(',') && !/[({]/.test(cursor.rest.slice(0, at)))) return false;
    at += name.length + opening.length;
  }
  return false;
}

/** Whether a roll starts here. After words, its first sign or number may be the end of them. */
function isAtRoll(cursor: Cursor, lead: string): boolean {
  const [repeats = '', , , bare] = cursor.peek(REPEATS) ?? [];
  if (repeats && !(bare && lead.trim()) && hasSumAt(cursor, repeats.length)) return true;
  if (cursor.peek(/^ /) || !hasSumAt(cursor, 0)) return false;
  const [name] = cursor.figureAt(0) ?? [];
  if (name && /^ *-/.test(cursor.rest.slice(name.length))) return cursor.choose('dash', [false, true]);
  if (!/[\p{L}\d] *$/u.test(lead)) return !(lead.trim() && cursor.peek(/^- /));
  if (cursor.peek(/^\+/) && (cursor.peek(/^\+ /) || !lead.endsWith(' '))) {
    cursor.refuse('only numbers and dice can be added, so type the number in place of the word');
  }
  if (/\b(?:abs|sqrt|trunc|sign|pow)$/i.test(lead))
    cursor.refuse('Rollbook knows only floor, ceil, round, min and max');
  if (cursor.peek(/^-/)) return lead.endsWith(' ') && !cursor.peek(/^-+ /) && cursor.choose('dash', [false, true]);
  return !cursor.peek(/^\d+ (?:- |d)/) || cursor.choose('label', [false, true]);
}

function takeRoll(cursor: Cursor, lead: string): RollDraft {
  if (/^(?=.*[-\d.])[-+*/^(){}.,\d ]+$|\d[.,]$|[*/^] *$/.test(lead)) {
    cursor.refuse('only a whole number can come before dice, as in 3d6');
  }
  const [, marked, mark, bare] = cursor.take(REPEATS) ?? [];
  const isAverage = bare && cursor.peek(/^\([^()]*\)/) && cursor.choose('average', [true, false]);
  const isFactor = mark === 'x' && cursor.text[cursor.at - 1] === 'x' && cursor.choose('times', [false, true]);
  const roll = takeArithmetic(cursor);
  const number = Number(marked ?? bare ?? 1);
  const sum = isFactor ? `${number}*${roll.sum}` : roll.sum;
  return { ...roll, sum, repeats: roll.repeats * (isAverage || isFactor ? 1 : number), words: [lead, ...roll.words] };
}

/** A comment runs to the segment's end, unless it is followed by a comma and more dice. */
function takeComment(cursor: Cursor): string {
  cursor.take(COMMENT);
  const comma = [...cursor.rest.matchAll(/, */g)].find(({ index, 0: typed }) => hasSumAt(cursor, index + typed.length));
  const ends = comma && (cursor.rest.includes('#', comma.index) || cursor.choose('label', [true, false]));
  return ` ${quoted((cursor.takeTyped(ends ? new RegExp(`^[^]{${comma.index}}`) : /^.*/) ?? '').trim())}`;
}

/** The words up to the next roll or the segment's end, and where among them the last separator starts and ends. */
function takeWords(cursor: Cursor, isTrail: boolean): { words: string; parted?: [number, number] } {
  let words = '';
  let parted: [number, number] | undefined;
  while (cursor.rest !== '' && !isAtRoll(cursor, words.slice(parted?.[1]))) {
    // In `attack #2` the mark is part of the words.
    const isNumber = /\p{L} ?$/u.test(words) && cursor.peek(/^ ?#\d/);
    const isComment = isTrail && !isNumber && cursor.peek(COMMENT);
    const separator = isComment ? null : cursor.takeTyped(SEPARATOR);
    if (separator) parted = [words.length, words.length + separator.length];
    words += separator ?? (isComment ? takeComment(cursor) : (cursor.takeTyped(/^ +/) ?? cursor.takeTyped(WORD)));
  }
  return { words, ...(parted && { parted }) };
}

/** Reads on from the end of a roll. It gives the words that lead the next roll, or null where there is none. */
function takeTrail(cursor: Cursor, roll: RollDraft): string | null {
  const start = cursor.at;
  const slip = !cursor.peek(COMMENT) && SLIPS.find(([pattern]) => cursor.peek(pattern));
  if (slip && !hasSumAt(cursor, 1)) cursor.refuse(slip[1]);
  const [close] = (!hasSumAt(cursor, 1) && cursor.peek(CLOSE_BY)) || [];
  if (close) cursor.suspect(cursor.typed.slice(start, start + close.length));
  const { words, parted } = takeWords(cursor, true);
  const isLast = cursor.rest === '';
  const hasLead = /[^ ]/.test(roll.words[0] ?? '');
  if (isLast || parted) {
    roll.words.push(isLast ? words : words.slice(0, parted?.[0]));
    return isLast ? null : words.slice(parted?.[1]);
  }
  const isBonus = cursor.peek(/^\( ?[-+]/);
  const isAdded = isBonus
    ? cursor.choose('words', [false, true])
    : words.trim() === '' && !cursor.peek(/^\(/) && cursor.choose('space', ['plus', 'comma', 'nothing']) !== 'comma';
  if (isAdded) {
    const more = takeRoll(cursor, words);
    roll.sum += `+${isBonus ? more.sum.slice(1, -1) : more.sum}`;
    roll.repeats *= more.repeats;
    roll.target ||= more.target;
    roll.words.push(...more.words);
    return takeTrail(cursor, roll);
  }
  if (hasLead && /: *$/.test(words)) return words;
  if (isBonus || ((words.trim() !== '' || cursor.peek(/^\(/)) && cursor.choose('label', [false, true]))) {
    cursor.at = cursor.text.length;
    roll.words.push(cursor.typed.slice(start));
    return null;
  }
  if (!hasLead) roll.words.push(words);
  return hasLead ? words : '';
}

export function rollsIn(cursor: Cursor): RollDraft[] {
  const rolls: RollDraft[] = [];
  let lead: string | null = takeWords(cursor, false).words;
  if (cursor.rest === '') unreadable(`There are no dice in ${cited(cursor.typed)}. Type them as in 1d20+3.`);
  while (lead !== null) {
    const roll = takeRoll(cursor, lead);
    rolls.push(roll);
    lead = takeTrail(cursor, roll);
  }
  return rolls;
}
