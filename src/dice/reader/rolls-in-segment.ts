// Finds the rolls in a stretch of text, and the words that belong to each.
import { NOTATION_LIMITS } from '../../rules/dice/notation/limits.ts';
import { withAdvantage } from './advantage.ts';
import { type Choose, SPACES } from './ambiguities.ts';
import { Cursor, cited, unreadable } from './cursor.ts';
import { DICE, FUNCTION, type Sum, takeSum } from './expression.ts';
import { COMMENT, checkLabelStart, checkWords, labelFromWords } from './labels.ts';
import { NUMBER, numberOf } from './spoken.ts';

export interface Roll {
  notation: string;
  /** May be empty. */
  label: string;
}

/** The arithmetic that comes before a roll's first dice, as in `10-(2*`. */
const OPENING = new RegExp(
  `(?:${FUNCTION}|[-+({] ?|(?<![\\p{L}\\d.#])\\d+\\)? ?(?:\\[_*\\] ?)?[-+*/×] ?|(?<=[({][\\d, ]*)(?<!\\d)\\d+ ?, ?)*$`,
  'u',
);
const REPEATS = /(?:(?<![\p{L}\d])(\d+) ?(#|x|times:?) ?|^ *(\d+) )$/u;
const REPEATS_AFTER = new RegExp(`^,? +(?:(${NUMBER}) ?(?:times|x)|(twice))(?![\\p{L}\\d])`, 'u');
const SEPARATOR = /^.*(?:[,|&]| (?:and|then|\/)(?= ))/;

export function rollsIn(stretch: string, choose: Choose): Roll[] {
  const cursor = new Cursor(stretch);
  if (!DICE.test(cursor.text)) unreadable(`There are no dice in ${cited(stretch)}. Type them as in 1d20+3.`);
  const rolls: Roll[] = [];
  do rolls.push(takeRoll(cursor, choose));
  while (cursor.rest !== '');
  return rolls;
}

function takeRoll(cursor: Cursor, choose: Choose): Roll {
  const { lead, repeats, factor } = takeLead(cursor, choose);
  const sum = takeJoined(cursor, choose);
  const [, times, twice] = cursor.take(REPEATS_AFTER) ?? [];
  const trail = withoutRepeats(takeTrail(cursor, choose, lead !== ''), choose);
  const words = [lead, ...sum.notes, trail.words];
  const roll = withAdvantage({ notation: factor ? `${factor}*${sum.notation}` : sum.notation, words }, choose);
  const allRepeats = repeats * sum.repeats * trail.repeats * numberOf(times ?? (twice ? '2' : '1'));
  checkWords(roll.notation, roll.words);
  return { notation: `${allRepeats === 1 ? '' : `${allRepeats}#`}${roll.notation}`, label: labelFromWords(roll.words) };
}

/** `1d20+5 attack x2` may ask for two attacks. */
function withoutRepeats(trail: string, choose: Choose): { words: string; repeats: number } {
  const [, words = '', after, before] = /^([^#!]*) (?:[x×] ?(\d+)|(\d+) ?(?:x|times))$/i.exec(trail) ?? [];
  const repeats = Number(after ?? before);
  return repeats > 1 && choose('label', [false, true]) ? { words, repeats } : { words: trail, repeats: 1 };
}

/** What comes before the sum: words, and a number of repeats. */
function takeLead(cursor: Cursor, choose: Choose): { lead: string; repeats: number; factor: string | null } {
  const dice = DICE.exec(cursor.rest);
  let before = cursor.rest.slice(0, dice?.index);
  const [opening = ''] = OPENING.exec(before.slice(-NOTATION_LIMITS.characters)) ?? [];
  before = before.slice(0, before.length - opening.length);
  if (/\p{L}/u.test(before)) {
    // A dash may end a label, as in `Attack - 1d20`, and so may a number, as in `Goblin 2 d20`.
    const ahead = cursor.rest.slice(before.length);
    if (ahead.startsWith('+ ') || (ahead.startsWith('+') && /\p{L}$/u.test(before))) {
      cursor.refuse('only numbers and dice can be added, so type the number in place of the word');
    }
    if (/\b(?:abs|sqrt|trunc|sign|pow)$/.test(before) && ahead.startsWith('(')) {
      cursor.refuse('of such functions Rollbook knows only floor, ceil, round, min and max');
    }
    if (/(?:^| )[-+]\d+ to hit\b/.test(before))
      cursor.refuse('“to hit” needs its own dice, as in 1d20+5 to hit; 1d8+3 damage');
    const [dash = ''] =
      /^-+ |^-(?<=\S-)/.exec(ahead) ??
      (/^-/.test(ahead) && (!before.endsWith(' ') || choose('dash', [true, false])) ? ['-'] : null) ??
      [];
    const [number = ''] = (/\p{L} $/u.test(before) && /^\d+ (?:- |(?=d))/.exec(ahead)) || [];
    before += dash || (number && choose('label', [number, '']));
  }
  const [repeating = '', marked, mark, bare] = REPEATS.exec(before) ?? [];
  const typed = cursor.typed.slice(cursor.at, cursor.at + before.length - repeating.length);
  if (/^(?=.*[\d.])[-+*/^(){}.,\d ]+$|\d[.,]$|[*/^] *$/.test(typed)) {
    cursor.refuse('only a whole number can come before dice, as in 3d6');
  }
  cursor.at += before.length;
  // A monster's damage is written `7 (2d6)`.
  const isAverage = bare !== undefined && cursor.rest.startsWith('(') && choose('average', [true, false]);
  const multiplies = mark === 'x' && !/\dx $/.test(repeating) && choose('times', [false, true]);
  return {
    lead: typed.trim(),
    repeats: multiplies || isAverage ? 1 : Number(marked ?? bare ?? 1),
    factor: multiplies ? (marked ?? null) : null,
  };
}

/** Dice with only a space between them may be added up, or be separate rolls. */
function takeJoined(cursor: Cursor, choose: Choose): Sum {
  const sum = takeSum(cursor, choose);
  if (!isAtMoreDice(cursor) || choose('space', SPACES) === 'comma') return sum;
  const more = takeJoined(cursor, choose);
  return {
    notation: `${sum.notation}+${more.notation}`,
    repeats: sum.repeats * more.repeats,
    notes: [...sum.notes, ...more.notes],
  };
}

function isAtMoreDice(cursor: Cursor): boolean {
  return cursor.rest.startsWith(' ') && cursor.rest.search(DICE) === 1;
}

/** The words after a sum, as far as the next roll. */
function takeTrail(cursor: Cursor, choose: Choose, hasLead: boolean): string {
  if (!isAtMoreDice(cursor)) checkLabelStart(cursor);
  const { rest } = cursor;
  const taken = (length: number, skipped: number = length): string => {
    const words = cursor.typed.slice(cursor.at, cursor.at + length);
    cursor.at += skipped;
    return words;
  };
  const next = rest.search(DICE);
  if (next < 0) return taken(rest.length);
  const between = rest.slice(0, next);
  const [parted] = SEPARATOR.exec(between) ?? [];
  const isComment = COMMENT.test(between) || / #(?!\d)/.test(between);
  const isBracketed = /\([^)]*\p{L}[^)]*$/u.test(between) || /\p{L} \($/u.test(between);
  const leavesComment = parted && (/, ?$/.test(between) || rest.includes('#', next));
  if (isBracketed || (isComment && !leavesComment)) return taken(rest.length);
  const leadsNext = hasLead && /: *$/.test(between);
  const isSure = isComment ? rest.includes('#', next) : parted || leadsNext || between.trim() === '';
  if (!isSure && choose('label', [false, true])) return taken(rest.length);
  if (parted) return taken(parted.replace(/(?:,? (?:and|then|\/)|[,|&])$/, '').length, parted.length);
  return hasLead ? '' : taken(between.replace(/[-+({]*$/, '').length);
}
