import { totalsOf } from '../../../rules/tables/sums.ts';

const DIE = String.raw`\d{0,2}[dw](?:\d{1,5}\b|%)(?:\*\d+)?`;
const NAMED = new RegExp(String.raw`\b${DIE}(?: ?\+ ?${DIE}){0,5}(?: ?[+-] ?\d+\b)?`, 'i');
/** Dice that do more than add up, and so cannot pick a row: 2d6kl1, 4dF, 1d6!. */
export const ODD_DICE = /^\d*d(?:F|\d+(?:k[hl]?|d[hl]|ro?|!))[\d<>=!+-]*$/i;
const REAL_DICE = [4, 6, 8, 10, 12, 20];

/** A die for each digit: "66" is 1d6*10+1d6. */
function byDigits(top: string): string {
  return [...top].map((sides, place) => `1d${sides}*${10 ** (top.length - place - 1)}`.replace(/\*1$/, '')).join('+');
}

/** One spelling for a d66's "(1d6 × 10) + 1d6" and "10*1d6+1d6". */
function respelt(text: string): string {
  return text
    .slice(0, 200)
    .replace(/ ?[x×✖*]\ufe0f? ?(?=10|\d*d\d)/g, '*')
    .replace(/\b(100?)\*(\d*d\d+)/g, '$2*$1')
    .replace(/(?<!\w)\((\d*d\d+(?:\*100?)?)\)/g, '$1');
}

/** The dice that a heading such as "Roll (d%)" names, in the notation. A "d66" has two readings, the likelier first. */
export function diceNamed(text: string): string[] {
  if (ODD_DICE.test(text)) return [];
  const dice = (NAMED.exec(respelt(text))?.[0] ?? '')
    .replaceAll(' ', '')
    .replace(/(\d*)[dw](?:(?:%|00)(?!\d)|(\d+))/gi, (_, count, sides) => `${count || 1}d${sides ?? 100}`);
  const digits = /^1d([2-8]{2,3})$/.exec(dice)?.[1];
  return [...(digits ? [byDigits(digits)] : []), dice].filter((each) => totalsOf(each));
}

/** Whether a text is dice that can pick a row, and nothing more. */
export function isTableDice(text: string): boolean {
  return NAMED.exec(respelt(text))?.[0] === respelt(text) && diceNamed(text).length > 0;
}

/** The dice that run from `low` to `high`, or else one die that ends at `high`. `odd` allows such as 2d3. */
export function diceThatFit(low: number, high: number, odd: boolean = false): string {
  if (/^11+$/.test(`${low}`) && /^[2-8]+$/.test(`${high}`) && high < 9 * low) return byDigits(`${high}`);
  if (low > 1 && (odd ? high % low === 0 : REAL_DICE.includes(high / low))) return `${low}d${high / low}`;
  return low < 1 ? `1d${high - low + 1}${low - 1}` : `1d${high}`;
}
