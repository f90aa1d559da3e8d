import { NEWEST_VERSION } from '../../format.ts';
import { NotationError } from './errors.ts';
import { inFigures, NOTATION_LIMITS } from './limits.ts';
import { COMPARISON, conditionOf, parseSelection, parseTerm, refuseDice } from './parse-term.ts';
import { reach } from './range.ts';
import { Scanner } from './scanner.ts';
import {
  type Condition,
  type DiceTerm,
  type Expression,
  facesMeeting,
  type Notation,
  type Operator,
  type Range,
} from './tree.ts';

export type { Notation };
export { NOTATION_LIMITS };

/** The figures that a formula may name, each with all that it could be. */
export type Names = ReadonlyMap<string, Range>;

const BOT_COMMAND = /[/!]r(?:oll)?(?![a-z]{2})/;
/** The `d` of dice, and not of a word such as “dex”. */
const DIE = /d(?![a-eg-z])/;
/** What a die counts for if it is more likely than not to be thrown again and again. */
const RESTLESS_DIE = 10;

/** Makes every check that there is: whatever it returns can be rolled. */
export function parseNotation(text: string, v: number = NEWEST_VERSION): Notation {
  const scanner = scannerOf(text, v);
  scanner.take(BOT_COMMAND);
  if (scanner.finished) throw new NotationError('Type the dice to roll, such as 1d20+3.', scanner.position);
  return new Parser(scanner, new Map()).notation();
}

/** A sum that may use names and need not have dice, such as `(CON + SIZ) / 10`. It has no repeat and no target. */
export function parseFormula(text: string, names: Names): Notation {
  return new Parser(scannerOf(text, NEWEST_VERSION), names).formula();
}

function scannerOf(text: string, v: number): Scanner {
  const { characters } = NOTATION_LIMITS;
  if (text.length <= characters) return new Scanner(text, v);
  const excess = text.slice(characters, characters + 10).toWellFormed();
  throw new NotationError(`A roll can have ${characters} characters, and this runs over at “${excess}”.`, characters);
}

class Parser {
  readonly #scanner: Scanner;
  readonly #names: Names;
  #repeats = 1;
  #dice = 0;
  /** Where the sum begins. */
  #start = 0;

  constructor(scanner: Scanner, names: Names) {
    this.#scanner = scanner;
    this.#names = names;
  }

  notation(): Notation {
    const scanner = this.#scanner;
    const start = scanner.position;
    this.#repeats = Number.parseInt(scanner.take(/\d+ *#/) ?? '1', 10);
    if (this.#repeats < 1 || this.#repeats > NOTATION_LIMITS.repeats) {
      scanner.refuse(`a roll can be made from 1 to ${NOTATION_LIMITS.repeats} times`, start);
    }
    if (scanner.peek(/\d+ *x *\d* *d/)) {
      scanner.refuse('this could repeat the roll or multiply it, so write 3#1d20 or 1d20*3');
    }
    this.#start = scanner.position;
    const notation = this.#finish(this.#sum(), this.#target());
    return notation.dice > 0 ? notation : scanner.refuse('there are no dice to roll, such as 1d20', start);
  }

  formula(): Notation {
    this.#start = this.#scanner.position;
    return this.#finish(this.#sum(), null);
  }

  #finish(expression: Expression, target: Condition | null): Notation {
    const scanner = this.#scanner;
    if (!scanner.finished) scanner.refuse(whyLeftOver(scanner));
    return { repeats: this.#repeats, expression, target, dice: this.#dice };
  }

  #target(): Condition | null {
    const scanner = this.#scanner;
    const sign = scanner.takeSince(2, COMPARISON);
    if (!sign) return null;
    const at = scanner.position;
    const negative = scanner.take(/-/);
    const value = scanner.number() ?? scanner.refuse('a target is a whole number, as in 1d20+3>=15', at);
    this.#withinTotal({ kind: 'number', value }, at);
    if (scanner.peek(/[-+*×/÷]/)) scanner.refuse('the target comes last, as in 1d20+3>=15');
    return conditionOf(sign, negative ? 0 - value : value);
  }

  #sum(): Expression {
    let left = this.#product();
    while (this.#scanner.peek(/[+-]/)) {
      // Macros write a negative modifier as `1d10+-1`.
      const signs = this.#scanner.take(/[+-](?: *[+-])?/);
      const operator = signs === '+' || signs === '++' || signs === '--' ? '+' : '−';
      left = this.#operation(operator, left, () => this.#product());
    }
    return left;
  }

  #product(): Expression {
    let left = this.#signed();
    for (;;) {
      if (this.#scanner.take(/[*×]|x(?![a-z]{2}|[a-ce-z])/)) left = this.#operation('×', left, () => this.#signed());
      else if (this.#scanner.takeSince(2, /[/÷]/)) left = this.#operation('÷', left, () => this.#divisor());
      else return left;
    }
  }

  #operation(operator: Operator, left: Expression, parseRight: () => Expression): Expression {
    const at = this.#scanner.position;
    return this.#withinTotal({ kind: 'operation', operator, left, right: parseRight() }, at);
  }

  #divisor(): Expression {
    const at = this.#scanner.position;
    const divisor = this.#signed();
    if (divisor.kind === 'number' && divisor.value > 0) return divisor;
    return this.#scanner.refuse('divide by a whole number from 1 up, as in 8d6/2', at);
  }

  #signed(): Expression {
    return this.#scanner.take(/[+-]/) === '-' ? { kind: 'negative', inner: this.#operand() } : this.#operand();
  }

  #operand(): Expression {
    const scanner = this.#scanner;
    const at = scanner.position;
    if (scanner.take(/\(/)) return this.#brackets(at);
    if (scanner.takeSince(2, /\{/)) return this.#group(at);
    const name = scanner.name(this.#names.keys());
    if (name) return this.#withinTotal({ kind: 'name', name, range: this.#names.get(name) as Range }, at);
    const value = scanner.number();
    if (scanner.peek(DIE)) return this.#term(value ?? 1, at);
    if (value !== null) return this.#withinTotal({ kind: 'number', value }, at);
    const names = [...this.#names.keys()].join(', ');
    return scanner.refuse(`a number or dice, such as 3 or 1d6, must come here${names && `, or one of: ${names}`}`);
  }

  #term(count: number, at: number): DiceTerm {
    const term = parseTerm(this.#scanner, count, at, at === this.#start);
    const restless = isRestless(term);
    this.#dice += count * this.#repeats * (restless ? RESTLESS_DIE : 1);
    if (this.#dice <= NOTATION_LIMITS.dice) return term;
    if (!restless) refuseDice(this.#scanner, at);
    const most = NOTATION_LIMITS.dice / RESTLESS_DIE;
    return this.#scanner.refuse(`one roll can have at most ${most} dice that reroll or explode on most faces`, at);
  }

  #brackets(at: number): Expression {
    const inner = this.#sum();
    this.#close(/\)/, at);
    return { kind: 'brackets', inner };
  }

  #group(at: number): Expression {
    const scanner = this.#scanner;
    const members = [this.#sum()];
    while (scanner.take(/,/)) members.push(this.#sum());
    this.#close(/\}/, at);
    const selection = members.length > 1 && parseSelection(scanner, members.length, 'the group');
    if (!selection) return scanner.refuse('a group has several rolls and keeps some, as in {1d8,1d6}kh1', at);
    return this.#withinTotal({ kind: 'group', members, selection }, at);
  }

  #close(bracket: RegExp, opened: number): void {
    if (this.#scanner.finished) this.#scanner.refuse('this bracket is never closed', opened);
    if (!this.#scanner.take(bracket)) this.#scanner.refuse(whyLeftOver(this.#scanner));
  }

  #withinTotal(expression: Expression, at: number): Expression {
    if (reach(expression) * this.#repeats <= NOTATION_LIMITS.total) return expression;
    return this.#scanner.refuse(`the figures could pass the limit of ${inFigures(NOTATION_LIMITS.total)}`, at);
  }
}

function isRestless({ reroll, explosion, sides }: DiceTerm): boolean {
  const again = [reroll, explosion].filter((rule) => rule !== null);
  return again.some(({ mode, on }) => mode !== 'ro' && mode !== '!o' && facesMeeting(on, sides) * 2 > sides);
}

function whyLeftOver(scanner: Scanner): string {
  if (scanner.peek(/[)}]/)) return 'this bracket was never opened';
  if (scanner.peek(/[\d({]|d *[\d%]/)) return 'put +, - or * before this, or take it out';
  if (scanner.peek(/[.,]\d/)) return 'use whole numbers, with no commas or points';
  if (scanner.peek(COMPARISON)) return 'a target cannot come here; to count successes write cs, as in 5d10cs>=7';
  if (scanner.peek(/#/)) return 'put a comment in the label; a # is only for repeats, as in 6#3d6';
  return 'this is not dice notation, so take it out or put it in the label';
}
