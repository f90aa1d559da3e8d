// Dice as a rulebook words them: "4d6, dropping the lowest die", "the best of two 3d6".
import { quote, refuse } from '../../../rules/index.ts';

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
export const COUNT = `(?:\\d{1,2}|${COUNTS.join('|')})`;
const DICE = String.raw`\b\d*d\d+`;
const END = '(?:lowest|lower|worst|worse|highest|higher|best|better)';
const JOIN = String.raw`,? \(?(?:and |then )?`;
const SELECT = `(drop|discard|remov|ignor|keep|tak)(?:e|p?ing)? (?:the )?(?:(${COUNT}) )?(${END})(?: (${COUNT})\\b)?(?: (?:die|dice|rolls?))?`;
const REROLL = `re-?roll(?:ing)? (?:any |all )?(?:1|one)s?( (?:and|or) (?:2|two)s?)?(?! or)\\b( once| always| until[^,)]*)?`;
const WITH_CLAUSES = new RegExp(`(${DICE})((?:${JOIN}(?:${SELECT}|${REROLL}))+)`, 'gi');
const OF_DICE = new RegExp(`\\b(${END}) (?:(${COUNT}) )?(?:die |dice )?of (${DICE})(?! (?:and|or) )`, 'gi');
const OF_ROLLS = new RegExp(`\\b(${END}) of (${COUNT}) (?:rolls of )?(${DICE})`, 'gi');
const REPEATED = new RegExp(`^(.+?) (?:twice|(${COUNT}) times)${JOIN}(?:keep|tak)(?:e|ing)? (?:the )?(${END})$`, 'i');

export const countIn = (word: string): number => Number(word) || COUNTS.indexOf(word.toLowerCase()) + 1;
const endIn = (word: string): string => (/^[hb]/i.test(word) ? 'h' : 'l');

function bestOf(dice: string, count: string, end: string): string {
  return `{${Array<string>(countIn(count)).fill(dice).join(', ')}}k${endIn(end)}1`;
}

function withClauses(_: string, dice: string, clauses: string): string {
  const [reroll, twos, often] = new RegExp(REROLL, 'i').exec(clauses) ?? [];
  if (reroll && !often)
    refuse('malformed', `Say how often: ${quote(`${reroll} once`)}, or ${quote(`${reroll} always`)}.`);
  const [, verb, before, end = '', after] = new RegExp(SELECT, 'i').exec(clauses) ?? [];
  const again = reroll ? `${/once/i.test(often ?? '') ? 'ro' : 'rr'}${twos ? '<=2' : '1'}` : '';
  const selection = verb ? `${/^[kt]/i.test(verb) ? 'k' : 'd'}${endIn(end)}${countIn(before ?? after ?? '1')}` : '';
  return dice + again + selection;
}

export function spokenDice(text: string): string {
  return text
    .replace(/(?<=d\d+) \(((?:drop|keep|re-?roll)[^()]*)\)/gi, ' $1')
    .replace(/(?<=d\d+) ?(?:[-−–]|minus|less) ?(?:the )?lowest(?: die| roll)?$/i, ' drop lowest')
    .replace(REPEATED, (_, dice, count = '2', end) => bestOf(dice, count, end))
    .replace(OF_ROLLS, (_, end, count, dice) => bestOf(dice, count, end))
    .replace(OF_DICE, (_, end, count = '1', dice) => `${dice}k${endIn(end)}${countIn(count)}`)
    .replace(WITH_CLAUSES, withClauses);
}
