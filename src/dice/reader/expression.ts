// Reads as much as is arithmetic and dice, and writes it in the notation. The notation's parser then judges it.

import { type Choose, SPACES } from './ambiguities.ts';
import { type Cursor, cited, unreadable } from './cursor.ts';
import { SLOTS, type TermDraft } from './draft.ts';
import { comparison, SIGN, takeModifier } from './modifiers.ts';

const SIDES = '\\d+|%|f(?:ate|udge)?(?![a-z])|f(?=[kd][hl])';
/** Dice, wherever they start a word. */
export const DICE = new RegExp(
  `(?<![\\p{L}\\d_])(?:\\d+ ?d ?(?=\\d)|\\d+ d|\\d*d|(?<=^ *)d )(?:${SIDES})|(?<=\\d ?x)\\d*d\\d+`,
  'u',
);
const TERM = new RegExp(`^ *(?:(\\d+)( ?))?d ?(${SIDES})`);
export const FUNCTION = '(?:floor|ceil|round|max|min) ?\\(';
const OPERAND = `[-+ ]*(?:[\\d({]|d ?(?:${SIDES})|${FUNCTION})`;
/** “2nd” and “10ft” are words. */
const NO_WORD = '(?! *\\d+(?:st|nd|rd|th|ft)\\b)';
const PLUS = new RegExp(`^ *([-+])${NO_WORD}(?=${OPERAND})`);
const TIMES = new RegExp(`^ *(\\*|[x×]|//?|÷)(?=${OPERAND})`);
const LAST_TIMES = /^( *)[x×] *(\d+)(?![\d.,]*\d| *[-+*/)}d]\d|[a-z]?[<>=]|[kd][hl]|k\d|cs| *[)}])/;
const COMPARISON = new RegExp(`^ *(${SIGN}) *(-?\\d+)`);
const WORDS_BEFORE_MORE =
  /^(?: +\p{L}|(?=adv|dis))[\p{L}'’ ]{0,40}?(?=(?: [-+]|\+) *\d*(d\d| ?(?:$|[ +-])(?<=\d ?.?)))/u;
const WORDS_BEFORE_TARGET = /^ +\p{L}[\p{L}'’ ]{0,40}(?=(?:[<>]=?|[≤≥]) *\d+ *$)/u;
const BOUND =
  /^(?<words> +\p{L}[\p{L} ]{0,30}?)??,? *(?<open>\()?(?<![a-z])(?<end>min|max)(?:imum)?[.:]? (?:of )?(?<number>\d+)(?![\dd]|[.,]\d| *[-+*/])/u;
/** `(+1d4 bless)`. */
const BONUS = /^ *\( ?([-+]) ?(\d*d\d+|\d+)(?= \p{L}[\p{L} ]*\))/u;
const SCALED = /^,? +\(?(half|halved|doubled?)\)?(?= *$| damage\b)/;
/** A label for one part of a sum. */
const NOTE = /^ *(?:\[_*\]|\(\p{L}[\p{L} ]*\))(?= *(?:[-+*/),}<>=≤≥]|x ?\d))/u;

/** More than the notation has room for. */
const MOST_DEPTH = 100;

export interface Sum {
  notation: string;
  repeats: number;
  /** The labels of its parts, as in `1d8[slashing]+2d6[fire]`. */
  notes: string[];
}

export function takeSum(cursor: Cursor, choose: Choose): Sum {
  return new SumReader(cursor, choose).whole();
}

class SumReader {
  readonly #cursor: Cursor;
  readonly #choose: Choose;
  readonly #notes: string[] = [];
  #depth = 0;
  #braces = 0;
  #operands = 0;
  #isCounting = false;
  #spacesDice = false;

  constructor(cursor: Cursor, choose: Choose) {
    this.#cursor = cursor;
    this.#choose = choose;
  }

  whole(): Sum {
    const cursor = this.#cursor;
    const { sum, repeats } = this.#lastTimes(this.#sum());
    const notation = this.#bounded(this.#scaled(sum));
    const words = cursor.takeTyped(WORDS_BEFORE_TARGET);
    const [, sign, target] = cursor.take(COMPARISON) ?? [];
    return {
      notation: sign && target ? `(${notation})${comparison(sign, target, this.#choose)}` : notation,
      repeats,
      notes: [...this.#notes, words ?? ''],
    };
  }

  /** An `x2` at the end may multiply the whole sum, or only its last part, or ask for it twice. */
  #lastTimes(sum: string): { sum: string; repeats: number } {
    const [, space, factor] = this.#cursor.take(LAST_TIMES) ?? [];
    if (!factor) return { sum, repeats: 1 };
    const product = `${isSum(sum) ? `(${sum})` : sum}*${factor}`;
    const lastPart = isSum(sum) && !space ? [`${sum}*${factor}`] : [];
    const isFew = Number(factor) < 10 && (space !== '' || !/^\d+d\d+$/.test(sum));
    const mayRepeat = Number(factor) > 1 && (isFew || /d20/.test(sum));
    const meant = this.#choose('times', [product, ...lastPart, ...(mayRepeat ? [null] : [])]);
    return meant ? { sum: this.#sum(meant), repeats: 1 } : { sum, repeats: Number(factor) };
  }

  /** `8d6 half`. */
  #scaled(sum: string): string {
    const [, word] = this.#cursor.peek(SCALED) ?? [];
    if (!word || /[*/]/.test(sum) || !this.#choose('words', [false, true])) return sum;
    this.#cursor.take(SCALED);
    return `${isSum(sum) ? `(${sum})` : sum}${word.startsWith('hal') ? '/2' : '*2'}`;
  }

  /** `1d4-1 damage (min 1)`, or a maximum, or both. */
  #bounded(sum: string): string {
    const cursor = this.#cursor;
    const start = cursor.at;
    const found = cursor.peek(BOUND);
    const { words = '', open, end, number } = found?.groups ?? {};
    if (!found || sum.includes(`${end}${number}`)) return sum;
    // In `1d20 jump, max 10 ft` the words may be about something else.
    const isLast = !/^\)? *\p{L}/u.test(cursor.rest.slice(found[0].length));
    const isSure = end === 'min' ? !words || isLast : !words && isLast;
    if (!isSure && !this.#choose('words', [false, true])) return sum;
    cursor.take(BOUND);
    if (open) cursor.take(/^\)/);
    this.#notes.push(cursor.typed.slice(start, start + words.length));
    const isForEach = /^(?!1d)\d+d\d+(?:min\d+)?$/.test(sum) && this.#choose('count', [true, false]);
    return this.#bounded(isForEach ? `${sum}${end}${number}` : `{${sum},${number}}${end === 'min' ? 'kh' : 'kl'}1`);
  }

  #sum(first: string = this.#product()): string {
    let sum = first;
    for (;;) {
      this.#wordsBeforeMore();
      sum += this.#bonus();
      const [, sign] = this.#cursor.take(PLUS) ?? [];
      if (!sign) return sum;
      const isSlashed = this.#cursor.peek(/^ *\d+ *[/÷] *\d/);
      const product = this.#product();
      // `2d6+3/2` may be meant to halve more than the 3. Avrae's `//` says that it is not.
      const halvesAll = isSlashed && /^\d+\/\d+$/.test(product) && this.#choose('divide', [true, false]);
      sum = halvesAll ? `(${sum}${sign}${product.replace('/', ')/')}` : sum + sign + product;
    }
  }

  /** What brackets after a sum may add to it. */
  #bonus(): string {
    const [, sign, amount] = this.#cursor.peek(BONUS) ?? [];
    if (!sign || !this.#choose('words', [false, true])) return '';
    this.#cursor.take(BONUS);
    this.#notes.push(this.#cursor.takeTyped(/^[^)]*/) ?? '');
    this.#cursor.take(/^\)/);
    return sign + amount;
  }

  /** In `1d8 slashing + 2d6 fire` the sum goes on. In `1d20+7 Longsword +1` it may not. */
  #wordsBeforeMore(): void {
    const [words, next] = this.#cursor.peek(WORDS_BEFORE_MORE) ?? [];
    if (!words || /^ +(?:and|then|x)\b| (?:with|using|an?|the|my|his|her|their)$/.test(words)) return;
    const isSure =
      (next?.startsWith('d') && !this.#cursor.rest.startsWith(' - ', words.length)) ||
      /^ *(?:adv|dis|disadv)(?:antage)?$/.test(words);
    if (isSure || this.#choose('label', [false, true]))
      this.#notes.push(this.#cursor.takeTyped(WORDS_BEFORE_MORE) ?? '');
  }

  #product(): string {
    let product = this.#signed();
    while (this.#depth > 0 || !this.#cursor.peek(LAST_TIMES)) {
      if (this.#cursor.peek(/^ *\/ *(?:\+|\d*d\d)/)) {
        this.#cursor.refuse('a roll can be divided only by a plain number. For several rolls, write 1d20+6; 1d20+1');
      }
      const [, operator] = this.#cursor.take(TIMES) ?? [];
      if (!operator) break;
      product += (/[/÷]/.test(operator) ? '/' : '*') + this.#signed();
    }
    return product;
  }

  #signed(): string {
    const cursor = this.#cursor;
    const [, edge, sides] = (this.#operands === 0 && cursor.peek(/^ *([-+])d(\d+|%)(?![\da-z!])/)) || [];
    if (edge && this.#choose('sign', [true, false])) {
      cursor.take(/^ *[-+]d(?:\d+|%)/);
      this.#operands++;
      // Percentile dice are rolled under.
      return `2d${sides}${(edge === '+') === (sides === '%') ? 'kl' : 'kh'}1`;
    }
    const [signs = ''] = cursor.take(/^[-+ ]*/) ?? [];
    const operand = this.#operand();
    this.#operands++;
    const note = cursor.takeTyped(NOTE) ?? (this.#notes.length > 0 ? cursor.takeTyped(/^ *\[_*\]/) : null);
    if (note) this.#notes.push(note);
    return signs.split('-').length % 2 === 0 ? `-${operand}` : operand;
  }

  #operand(): string {
    const cursor = this.#cursor;
    const [, name, bracket] = cursor.take(/^(floor|ceil|round|max|min)? ?([({])/) ?? [];
    if (bracket) return this.#bracketed(name, bracket);
    const [, count, space, sides] = cursor.peek(TERM) ?? [];
    // `1d20+3 d4` may be 3 and a d4, which are then added or rolled apart, or it may be 3d4.
    const isDoubtful = space && this.#operands > 0 && !this.#spacesDice;
    if (sides && !(isDoubtful && this.#choose('space', SPACES) !== 'nothing')) {
      this.#spacesDice ||= Boolean(space);
      cursor.take(TERM);
      return this.#term(Number(count ?? 1), sides);
    }
    const [number] = cursor.take(this.#braces > 0 ? /^\d+/ : /^\d{1,3}(?:,\d{3})+(?![\dd])|^\d+/) ?? [];
    return number?.replaceAll(',', '') ?? cursor.refuse('a number or dice, such as 3 or 1d6, must come here');
  }

  #term(count: number, typedSides: string): string {
    const cursor = this.#cursor;
    const isFate = typedSides.startsWith('f');
    const sides = /^(%|00)$/.test(typedSides) ? 100 : Number(typedSides);
    const countable = !isFate && (this.#operands === 0 || this.#isCounting);
    const draft: TermDraft = { count, sides, countable, modifiers: {} };
    const [, face] = cursor.peek(/^x(\d+)/) ?? [];
    if (Number(face) <= sides && Number(face) * 2 > sides && this.#choose('times', [false, true])) {
      cursor.take(/^x\d+/);
      draft.modifiers.explosion = `!${face}`;
    }
    const [, capped] = cursor.peek(/^xo?\d+[<>=]+(\d+)/) ?? [];
    if (Number(capped) <= sides) cursor.refuse('Rollbook cannot limit how many dice explode');
    while (takeModifier(cursor, draft, this.#choose));
    this.#isCounting = draft.modifiers.success !== undefined;
    const modifiers = SLOTS.map((slot) => draft.modifiers[slot]).join('');
    if (
      /^666?$/.test(typedSides) &&
      !modifiers &&
      (count === 1 || (count <= 5 && this.#choose('digits', [true, false])))
    ) {
      const digits = `${sides === 666 ? '1d6*100+' : ''}1d6*10+1d6`;
      return `(${Array(count).fill(digits).join('+')})`;
    }
    return `${count}d${isFate ? 'F' : sides}${modifiers}`;
  }

  /** Brackets, a function, or a group: `{a,b}` in Roll20 and Foundry, and `(a,b)` in Avrae. */
  #bracketed(name: string | undefined, bracket: string): string {
    const cursor = this.#cursor;
    const isList = Number(bracket === '{' || name === 'max' || name === 'min');
    if (++this.#depth > MOST_DEPTH) cursor.refuse('these brackets go too deep');
    this.#braces += isList;
    const members = [this.#sum()];
    while (cursor.take(/^ *,/)) members.push(this.#sum());
    this.#depth--;
    this.#braces -= isList;
    const close = bracket === '{' ? '}' : ')';
    if (!cursor.take(close === '}' ? /^ *\}/ : /^ *\)/))
      cursor.refuse(`a ${close} must come here, to close the ${bracket}`);
    const inner = members.join(',');
    if (name === 'max' || name === 'min') return `{${inner}}${name === 'max' ? 'kh' : 'kl'}1`;
    if (name) return this.#rounded(name, inner);
    if (members.length === 1) return bracket === '{' ? this.#loneMember(inner) : `(${inner})`;
    const draft: TermDraft = { count: members.length, sides: 0, countable: false, modifiers: {} };
    takeModifier(cursor, draft, this.#choose);
    if (draft.modifiers.selection) return `{${inner}}${draft.modifiers.selection}`;
    if (bracket === '{' && !cursor.peek(COMPARISON) && Object.keys(draft.modifiers).length === 0)
      return `(${members.join('+')})`;
    return unreadable(
      `Of the rolls in ${cited(cursor.typed)}, Rollbook can only keep or drop some, as in {1d8,1d6}kh1. To see each, part them with ; and no brackets.`,
    );
  }

  /** Roll20's `{5d6!!}>8` tests each die, and so does its `{3d20+5}>21`. */
  #loneMember(inner: string): string {
    const cursor = this.#cursor;
    const isPool = /(?<!\d)(?!1d)\d+d/.test(inner) && !/k[hl]1(?!\d)/.test(inner);
    if (!isPool || !cursor.peek(COMPARISON)) return `(${inner})`;
    if (/[-+*/]/.test(inner))
      cursor.refuse('Rollbook cannot add to each die before it counts, so move the target instead');
    const [, sign = '', number = ''] = cursor.take(COMPARISON) ?? [];
    return `${inner}cs${comparison(sign, number, this.#choose)}`;
  }

  /** The notation rounds down, so the other ways add something first. */
  #rounded(name: string, inner: string): string {
    const [, dividend, divisor] = /^([^/]+)\/(\d+)$/.exec(inner) ?? [];
    if (!dividend || isSum(dividend))
      return this.#cursor.refuse(`${name} takes one division, as in ${name}((2d6+1)/2)`);
    const extra = { ceil: Number(divisor) - 1, round: Math.floor(Number(divisor) / 2) }[name];
    return extra ? `((${dividend}+${extra})/${divisor})` : `(${inner})`;
  }
}

/** Whether it adds or subtracts outside all brackets. */
function isSum(notation: string): boolean {
  let depth = 0;
  return [...notation].some((letter, index) => {
    depth += Number('({'.includes(letter)) - Number(')}'.includes(letter));
    return depth === 0 && index > 0 && '+-'.includes(letter);
  });
}
