// Names, numbers and sums as a DM types them.

import { readDice } from '../../../dice/reader/read.ts';
import { plain } from '../../../rules/dice/notation/scanner.ts';
import { quote, Refusal, refuse } from '../../../rules/index.ts';
import { formulaIn } from '../../../rules/rulesets/recipe/formulas.ts';
import type { Scope } from '../../../rules/rulesets/recipe/scope.ts';
import { COUNT, countIn, spokenDice } from './spoken-dice.ts';

export const SIGNED = /^[-+−]/;

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Whether some work goes through without a refusal. */
export function works(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** "a, b and c", or one on each line. Quotation marks keep a comma or an "and" inside an item. */
export function readList(text: string): string[] {
  const items = (text.match(/(?:["“][^"“”]*["”]|[^,;\n\t])+/g) ?? []).map(oneLine).filter(Boolean);
  const last = items.pop();
  const ending = !last || /["“]/.test(last) ? [last ?? ''] : last.replace(/^and /, '').split(' and ');
  return [...items, ...ending].map((item) => item.replace(/^["“](.*)["”]$/, '$1')).filter(Boolean);
}

export function listText(items: readonly string[]): string {
  return items.map((item) => (/[,;]|\band /.test(item) ? `"${item}"` : item)).join(', ');
}

/** A name as it was first spelt: "con" is "Constitution". */
export function readName(text: string, scope: Scope): string {
  const term = scope.terms.get(plain(text));
  return term && 'name' in term && term.take === 'value' ? term.name : text;
}

const RUN_OF_NAMES =
  /^(([A-Z]{2,4} ){2,}[A-Z]{2,4}|([A-Z][a-z]{2} ){2,}[A-Z][a-z]{2}|([A-Z][a-z]+ ){4,}[A-Z][a-z]+|(\w+ ?\/ ?){2,}\w+)$/;
export const ALL_SCORES =
  /^(?:all|each|every)(?: of)?(?: the)?(?: (?:ability )?(?:scores?|stats?|abilit(?:y|ies)|attributes?))?$/i;

export function readNames(text: string, scope: Scope): string[] {
  // "STR DEX CON" is three names, and "Hit points" is one.
  const names = RUN_OF_NAMES.test(oneLine(text)) ? oneLine(text).split(/ ?\/ ?| /) : readList(text);
  return names.flatMap((name) =>
    ALL_SCORES.test(name) && scope.scores.length > 0 ? scope.scores : readName(name, scope),
  );
}

export function readNumber(text: string): number | undefined {
  const digits = plain(text)
    .trim()
    .replace(/(?<=\d)[, ](?=\d{3}\b)/g, '');
  if (digits === '') return undefined;
  return /^[+-]?\d{1,9}$/.test(digits)
    ? Number(digits) + 0
    : refuse('malformed', `${quote(text)} is not a whole number.`);
}

/** Alone, or with spaces after the commas, "2,700" is one number. */
export function readNumbers(text: string): number[] {
  const parts = text.trim().split(/\s|^\d\d?,\d{3}$/.test(text.trim()) ? /[,;]?\s+(?:and\s+)?|;/ : /[,;]/);
  return parts.flatMap((part) => readNumber(part.replace(/[,.]$/, '')) ?? []);
}

const REWORDINGS: [RegExp, string][] = [
  [/,? ?\(?round(?:ed|ing)? down\)?$/i, ''],
  [/^(?:roll|=|equals?(?: to)?|(?:the )?same as) ?/i, ''],
  [/\b(?:the|their|your) /gi, ''],
  [/,? (?:in order|down the line|[gsc]p|(?:gold|silver|copper)(?: pieces| coins)?|coins|credits|years)$/i, ''],
  [
    /(?<=[\d)]) ?(?:%|hp|(?:silver|brass) pen(?:ce|nies)|cr|[gsce]p|gc|ss|nuyen|dollars|inches|cm|lbs?|pounds|kg)\.?$|[$£€¥](?=\d)/gi,
    '',
  ],
  [/\b(?:tens|first) digit of (\([^()]+\)|[^,+*×/()-]*[^,+*×/() -])/gi, '($1 / 10)'],
  [/['’]s (?=mod|bonus|score)/gi, ' '],
  [/(?<!highest|lowest|^) score\b/gi, ''],
  [/\b(?:twice|double) /gi, '2 * '],
  [/(?<=^|[-+] )(?:1\/2|½) (?=[a-z(])/gi, 'half '],
  [/(?<=[a-z]{3})\. (?=mod)/gi, ' '],
  [/ plus /gi, ' + '],
  [/ minus /gi, ' - '],
  [/ times /gi, ' * '],
  [/ divided by /gi, ' / '],
  [/(?<!,) (?=round(?:ed|ing)? (?:up|off|to nearest)$)/i, ', '],
  [/\bhalf (?:of )?(\([^()]+\)|[^,+-]*[^,+ -])/gi, '$1 / 2'],
  [
    /\b(?:sum|total) of (?:all )?(?:ability )?mod(?:ifier)?s\b|\bmod(?:ifier)?s?(?:['’])? (?:total|sum)\b/gi,
    'total of modifiers',
  ],
  [/\b(?:sum|total)(?: of (?:all )?(?:scores|set|abilities|stats|rolls))?\b(?! of)/gi, 'total'],
  [/\b(highest|lowest)(?: (?:ability|stat|attribute|roll)(?: score)?)?(?= ?$| [-+*/])/gi, '$1 score'],
  [/\b(?:(?:highest face|maximum|max) (?:of|on)|maximum) /gi, 'highest '],
  [/\bmax ?\(((?:[^()]|\([^()]*\))+)\)/gi, '{$1}kh1'],
  [/\bmin ?\(((?:[^()]|\([^()]*\))+)\)/gi, '{$1}kl1'],
  [/\bfloor ?\(/gi, '('],
];

const NO_IF =
  'has a condition, which a sum cannot. Give the usual value here. Then copy the step for the other value, and under “More” say who does it.';
const NO_FEET = 'has feet in it. Use one unit and leave it out, such as 57 + 2d10 for inches.';

const OF_SEVERAL =
  /\b(average|higher|highest|better|best|greater|lower|lowest|worse|worst|lesser) of (.+?(?:,| and| or) .+?)( mod(?:ifier)?s)?(?=$|, round)/i;

/** "The best of STR, DEX or CON modifiers". */
function ofSeveral(_: string, which: string, list: string, modifiers?: string): string {
  const terms = list.split(/,? (?:and|or) |, /i).map((term) => (modifiers ? `${term} modifier` : term));
  if (/^a/i.test(which)) return `(${terms.join(' + ')}) / ${terms.length}`;
  return `{${terms.join(', ')}}k${/^[hbg]/i.test(which) ? 'h' : 'l'}1`;
}

function reworded(text: string): string {
  const words = REWORDINGS.reduce((now, [pattern, by]) => now.replace(pattern, by), spokenDice(text)).replace(
    OF_SEVERAL,
    ofSeveral,
  );
  const [, dividend, divisor, way] =
    /^(.+?) ?[/÷] ?(\d+),? ?\(?round(?:ed|ing)? (up|(?:to )?nearest|off)\)?$/i.exec(words) ?? [];
  if (!dividend) return words;
  // In "10 + STR / 2" only the last term is divided.
  const [, before = '', last] = /^(.*[-+] ?)([^-+(){}]+)$/.exec(dividend) ?? [];
  const more = way?.toLowerCase() === 'up' ? Number(divisor) - 1 : Math.floor(Number(divisor) / 2);
  return `${before}(${last ?? dividend} + ${more}) / ${divisor}`;
}

/** A formula in the notation. What cannot be read is left as it was typed, for the rules to say why. */
export function readFormula(typed: string, scope: Scope): string {
  const text = oneLine(typed)
    .replace(/^1?d66$/i, '1d6*10+1d6')
    .replace(/\b1?d66\b/gi, '(1d6*10+1d6)');
  if (text.length > 200) return text;
  if (works(() => formulaIn(scope, text))) return text;
  const words = reworded(text);
  const sound = [words, words.replace(/ bonus\b/gi, ' modifier')].find((each) => works(() => formulaIn(scope, each)));
  if (sound !== undefined) return sound;
  if (/(?<!re-?roll|again) (?:if|unless|otherwise|else) /i.test(text)) refuse('malformed', `${quote(text)} ${NO_IF}`);
  if (/\d ?(?:['’′]|ft\b|feet\b)/.test(text)) refuse('malformed', `${quote(text)} ${NO_FEET}`);
  const read = readDice(text);
  if (read.kind === 'readings') refuse('malformed', read.message);
  const [roll, other] = read.kind === 'rolls' ? read.rolls : [];
  return roll && !roll.label && !other ? roll.notation : words || text;
}

const ON_SCORES = new RegExp(
  `^([-+−]\\d+) (?:(?:to|on) (?:any )?(${COUNT}|an?|another)\\b(?: different| other)?(?: (?:ability )?(?:score|stat|abilit|attribute|other)\\w*)?|[x×] ?(\\d))$`,
  'i',
);

/** "+1 to three scores" is three of "+1". */
function spread(item: string): string[] {
  const [, bonus, count, times] = ON_SCORES.exec(item) ?? [];
  return bonus ? Array<string>(countIn(count ?? times ?? '') || 1).fill(bonus) : [item];
}

/** "15, 14, 13", "+2/+1", or "18, 8, 4d6 drop lowest". */
export function readFormulas(text: string, scope: Scope): string[] {
  const bare = /^[-+−]?\d+( ?\/ ?[-+−]\d+)+$|^[-+−]?\d+((\s+|\/)[-+−]?\d+){2,}$|^[-+−]\d+ [-+−]\d+$/.test(text);
  return (bare ? text.split(/[\s/]+/) : readList(text.replace(/\.$/, '')).flatMap(spread)).map((each) =>
    readFormula(each, scope),
  );
}
