// Takes off what belongs to a chat or a forum, and leaves segments of dice and labels.

import type { Choose } from './ambiguities.ts';
import { cited, ENCLOSED, searchable, unreadable } from './cursor.ts';
import { NUMBER, numberOf } from './spellings.ts';
import { DICE } from './sum.ts';

const COMMAND =
  /^ *(?:[-/!.$?%~+&\\] ?(?:roll|r|dice|publicroll|pr)(?![a-z]{2}|(?!d)[a-z])(?: +(?:dice|message|expression):)?(?: +(?:s|nr|ul)(?= +\d*d?\d))*|\/(?:em|me)(?= )|\/(?=\d*d\d)|(?:roll|r)(?=:? +[-+({]*\d*d?[\d%]):?)/;
/** A bullet, a quotation's mark or a bot's name. */
const MARGIN = /^(?:(?:[-*•>]|\d{1,2}[.)]|<@!?\d+>|@avrae|@dice ?maiden) +)+/i;
const EMPHASIS = /^(`+|\*\*|__|\|\|)(.*?)\1/;
const COUNT_IN_WORDS = new RegExp(`^(?!\\d)(${NUMBER}) (?=d\\d)`, 'i');
/** Dice Maiden's flags for games whose results it works out in its own way. */
const GAME_FLAG = /^(?:wng|dh|gbs?)(?= +(?:dn\d+ +)?\d*d\d)/i;
const MULTIROLL = /^ *[/!](?:rrr?|multiroll|iterroll) +(\d+) +/;
const ITERROLL = /^ *[/!](?:rrr|iterroll) +(\d+) +((?:[^ ]|(?<=[-+*/]) |(?<![-+*/]) (?=[-+*/]))+) +(?:dc ?)?(\d+)\b/;
const SECRET =
  /^ *\/(?:gmroll|gmr|gr|blindroll|broll|br|selfroll|sr|secretroll|w|whisper|r(?:oll)? +p(?= +\d*d?\d))(?![a-z])/;
const NOT_HERE: [RegExp, string][] = [
  [SECRET, 'asks for a secret roll, but only the DM’s sealed rolls are hidden. Take it off to go on'],
  [/&\{[^}]*\}?/, 'works only in Roll20. Take it off to go on'],
  [/[@?%]\{[^}]*\}?|(?<=[-+*] *)@\w+/, 'names a value from another tool. Type the number in its place'],
];
const FORUM_TAG = /\[(rollv?|dice)(?:="?([^\]"]*)"?)?\]([^[]*)\[\/\1\]/gi;
const INLINE = /\[\[((?:[^[\]]|\[[^[\]]*\])*)\]\]/;

/** Dice Maiden's short names for a game's roll. */
const ALIASES: [RegExp, string][] = [
  [/^dndstats\b/i, '6#4d6kh3'],
  [/^(\d+)cod([89])\b/i, '$1d10!>=$2cs>=8'],
  [/^(?:(\d+)cod|sp(\d+))\b/i, '$1$2d10!cs>=8'],
  [/^(attack|skill|save) ?([-+] ?\d+)$/i, '1d20$2 $1'],
  [/^sw(4|6|8|10|12)\b/i, '{1d$1!,1d6!}kh1'],
  [/^(\d+)wh(\d)\+/i, '$1d6cs>=$2'],
  [/^sr(\d+)\b/i, '$1d6cs>=5'],
  [/^snm(\d+)\b/i, '$1d6!cs>=4'],
  [/^(\d+)yz\b/i, '$1d6cs>=6'],
  [/^dd(\d)(\d)\b/i, '(1d$1*10+1d$2)'],
  [/^d6s(\d+)\b/i, '$1d6+1d6!'],
];

/** Each segment holds at least one roll, or is a mistake. */
export function segmentsOf(line: string, choose: Choose): string[] {
  // Of the characters that take up no room, joiners and the tags of flags are part of a label.
  const text = line
    .toWellFormed()
    .replace(/(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])\p{Cf}/gu, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?!\n)[\p{Cc}\s\ufffe\uffff]/gu, ' ')
    .replace(/ +/g, ' ')
    .replace(FORUM_TAG, (_, __, label, dice) => `[[${dice}${label ? ` "${label}"` : ''}]]`);
  return split(text)
    .flatMap(inlineRolls)
    .map((segment) => withoutAlias(withoutCommand(segment), choose))
    .map((segment) => withBracketsRead(segment, choose))
    .filter((segment) => segment !== '');
}

/** At each semicolon and each new line, but for those in a label and a line's end after a colon. */
function split(text: string): string[] {
  const parts = new RegExp(`(?:${ENCLOSED.source}|: ?\\n|[^;；\\n])+`, 'g');
  return (text.match(parts) ?? []).map((part) => part.replaceAll('\n', ' '));
}

/** Around `[[1d20]]` all is label. If words come first, they go with the roll that follows them. */
function inlineRolls(segment: string): string[] {
  const pieces = segment.split(INLINE);
  const isQuoted = /^[^"[]*"/.test(segment) && DICE.test(searchable(pieces[0] ?? ''));
  if (pieces.length === 1 || isQuoted) return [segment];
  const words = pieces
    .filter((_, index) => index % 2 === 0)
    .map((piece, index) => (index ? piece.replace(/^\{([^{}]*)\}/, '$1') : withoutCommand(piece)));
  const stray = words.find(
    (piece, index) => DICE.test(searchable(piece)) || (index > 0 && /^ *[-+*/] *(?:\d|$)/.test(piece)),
  );
  if (stray) unreadable(`${cited(stray)} is outside the [[ ]]. Put it inside, or take the brackets away.`);
  const rolls = pieces.filter((_, index) => index % 2 === 1);
  return rolls.map((dice, index) => {
    const own = words[0] ? [words[index], index === rolls.length - 1 ? words.at(-1) : ''] : [words[index + 1]];
    const label = own
      .map((piece = '') => piece.replace(/^[ ,.]*(?:and\b)?|[ ,:=]*(?:\band *)?$/g, ''))
      .join(' ')
      .trim();
    return label ? `${dice} ${quoted(label)}` : dice;
  });
}

export function quoted(label: string): string {
  return `"${label.replaceAll('"', '""')}"`;
}

function withoutCommand(typed: string): string {
  const bare = typed.trim().replace(MARGIN, '').replace(EMPHASIS, '$2');
  // Brackets or quotation marks around the only dice are no label.
  const segment = DICE.test(searchable(bare)) ? bare : bare.replace(/[["“]([^[\]"“”]*d\d[^[\]"“”]*)[\]"”]/i, '$1');
  const text = searchable(segment);
  for (const [pattern, why] of NOT_HERE) {
    const [typed] = pattern.exec(text) ?? [];
    if (typed) unreadable(`${cited(typed)} ${why}.`);
  }
  const [iterating, times, dice, target] = ITERROLL.exec(text) ?? [];
  if (iterating) return `${times}#(${dice})>=${target}${segment.slice(iterating.length)}`;
  const [command = '', repeats] = MULTIROLL.exec(text) ?? COMMAND.exec(text) ?? [];
  return (repeats ? `${repeats}#` : '') + segment.slice(command.length).trim();
}

/** Dice in square brackets may be a second roll, as in `1d20+3 [1d4+1 piercing]`. */
function withBracketsRead(segment: string, choose: Choose): string {
  return segment.replace(ENCLOSED, (label) => {
    const inside = label.slice(1, -1);
    const hasDice = label[0] === '[' && DICE.test(searchable(inside));
    return hasDice && choose('label', [true, false]) ? `, ${inside}` : label;
  });
}

function withoutAlias(segment: string, choose: Choose): string {
  const [flag] = GAME_FLAG.exec(segment) ?? [];
  if (flag) unreadable(`Rollbook does not know Dice Maiden’s ${cited(flag)}. Take it off to roll the plain dice.`);
  const text = segment
    .replace(COUNT_IN_WORDS, (_, count) => String(numberOf(count)))
    .replace(/^(\d+)wod(\d+)\b/i, (_, count, target) => `${count}d10${choose('tens', ['', '!'])}cs>=${target}f1`);
  return ALIASES.reduce((line, [alias, dice]) => line.replace(alias, dice), text);
}
