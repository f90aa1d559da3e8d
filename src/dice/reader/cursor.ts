import { plain } from '../../rules/dice/notation/scanner.ts';
import type { Choose } from './ambiguities.ts';

/** Text that gives no roll. The message is a whole sentence, ready to show. */
export class Unreadable extends Error {}

export function unreadable(message: string): never {
  throw new Unreadable(message);
}

const MOST_QUOTED = 40;

/** What was typed, for a message. */
export function cited(typed: string): string {
  const letters = [...typed.trim()];
  return `“${letters.slice(0, MOST_QUOTED).join('')}${letters.length > MOST_QUOTED ? '…' : ''}”`;
}

/** A label in quotation marks, of which a doubled one is part, or in square brackets. */
export const ENCLOSED = /"(?:[^"\n]|"")*"|“[^“”\n]*”|\[[^[\]\n]*\]/g;

/** The letters for “die” in German, Swedish, Polish and Russian, where nothing else could be meant. */
const FOREIGN_D = /(?<=(?<![\p{L}\d])\d{0,3})[wдД](?=\d+(?!\p{L}))|(?<=(?<![\p{L}\d])\d{0,3})[кК](?=\d)/gu;

/** Other ways to write a sign. Those that are also letters or punctuation count only before a number. */
const SIGNS: [RegExp, string][] = [
  [/[➕⁺₊﹢˖]|(?<= )plus(?= d?\d)/g, '+'],
  [/[➖⁻₋﹣﹘―⁃˗─]|(?<=\d ?)[ーｰ](?= ?\d)|(?<= )minus(?= d?\d)/g, '-'],
  [/[✕✖⨯]|(?<=\d )times(?= \d+(?![\dd]))|(?<=\d)х(?=\d)/g, '×'],
  [/[∗⋅✱﹡]|(?<=\d)[·•](?=\d)/g, '*'],
  [/[➗∕⁄]|(?<= )divided by(?= \d)/g, '/'],
  [/[⩾≧]/g, '≥'],
  [/[⩽≦]/g, '≤'],
];

/** The text to match patterns against: of the same length, in plain lower case, and blind to enclosed labels. */
export function searchable(typed: string): string {
  const masked = typed.replace(ENCLOSED, (label) => `[${'_'.repeat(label.length - 2)}]`);
  // A phone may follow a sign with the selector that makes it an emoji.
  const text = plain(masked)
    .replace(FOREIGN_D, 'd')
    .replace(/(?<=[➕➖➗✖])\ufe0f/g, ' ');
  return SIGNS.reduce((each, [other, sign]) => each.replace(other, ({ length }) => sign.padEnd(length)), text);
}

const lower = (text: string): string => text.toLowerCase();

/** How one reading of a line settles what it cannot know. */
export interface Asking {
  choose: Choose;
  /** Notes text that looks like a rule and is not rolled. The person must then say that this reading is meant. */
  suspect(typed: string): void;
}

/** The numbers on a sheet, by name. */
export type Figures = ReadonlyMap<string, number>;

/** A place in one segment of typed text. */
export class Cursor implements Asking {
  readonly typed: string;
  readonly text: string;
  readonly choose: Choose;
  readonly suspect: Asking['suspect'];
  readonly #figures: [name: string, value: number][];
  at = 0;

  constructor(typed: string, { choose, suspect }: Asking, figures: Figures) {
    [this.typed, this.text, this.choose, this.suspect] = [typed, searchable(typed), choose, suspect];
    const isNamed = (name: string): boolean => /^(?!d[\d%])\p{L}/iu.test(name) && lower(typed).includes(lower(name));
    this.#figures = [...figures].filter(([name]) => isNamed(name)).sort(([a], [b]) => b.length - a.length);
  }

  /** The figure with the longest name that stands so far ahead as whole words. */
  figureAt(offset: number): [name: string, value: number] | undefined {
    const ahead = this.#figures.length > 0 ? lower(this.typed.slice(this.at + offset)) : '';
    return this.#figures.find(
      ([name]) => ahead.startsWith(lower(name)) && !/[\p{L}\d]/u.test(ahead.charAt(name.length)),
    );
  }

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** Patterns start with `^`, and say for themselves where spaces may be. */
  peek(pattern: RegExp): RegExpExecArray | null {
    return pattern.exec(this.rest);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    this.at += match?.[0].length ?? 0;
    return match;
  }

  /** Takes the text as it was typed. */
  takeTyped(pattern: RegExp): string | null {
    const start = this.at;
    return this.take(pattern) && this.typed.slice(start, this.at);
  }

  refuse(reason: string): never {
    const [word] = /\S+/.exec(this.typed.slice(this.at)) ?? [];
    return unreadable(`In ${cited(this.typed)}, at ${word ? cited(word) : 'the end'}: ${reason}.`);
  }
}
