import { NotationError } from './errors.ts';

const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
const SPACES = /[\t-\r\u00a0\u1680\u2000-\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]/g;
const DASHES = /[\u2010-\u2014\u2212]/g;

/** Swaps one character for one, so that a position in the result is a position in the text as typed. */
export function plain(text: string): string {
  return text
    .replace(FULL_WIDTH, (character) => String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(SPACES, ' ')
    .replace(DASHES, '-')
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** Reads notation from left to right, past any spaces, and words every refusal in one way. */
export class Scanner {
  /** The version of the record format whose notation this is. */
  readonly #v: number;
  readonly #typed: string;
  #rest: string;

  constructor(typed: string, v: number) {
    this.#v = v;
    this.#typed = typed;
    this.#rest = plain(typed).replace(/^ +/, '');
  }

  get position(): number {
    return this.#typed.length - this.#rest.length;
  }

  get finished(): boolean {
    return this.#rest === '';
  }

  /** What the pattern matches right here, or null. */
  peek(pattern: RegExp): string | null {
    const match = pattern.exec(this.#rest);
    return match?.index === 0 ? match[0] : null;
  }

  /** Moves past what the pattern matches, and gives it without spaces. */
  take(pattern: RegExp): string | null {
    const found = this.peek(pattern);
    if (found === null) return null;
    this.#rest = this.#rest.slice(found.length).replace(/^ +/, '');
    return found.replaceAll(' ', '');
  }

  /** Takes a form that came with a later version. */
  takeSince(since: number, pattern: RegExp): string | null {
    const found = this.take(pattern);
    if (found !== null) this.needs(since);
    return found;
  }

  needs(since: number): void {
    if (this.#v < since) this.refuse(`it takes version ${since} of the record format to say that`);
  }

  /** Takes the longest of the names that stands here as a whole word, in any case. */
  name(names: Iterable<string>): string | null {
    const isHere = (name: string): boolean =>
      this.#rest.startsWith(plain(name)) && !/\w/.test(this.#rest.charAt(name.length));
    const [longest] = [...names].filter(isHere).sort((a, b) => b.length - a.length);
    if (!longest) return null;
    this.#rest = this.#rest.slice(longest.length).replace(/^ +/, '');
    return longest;
  }

  /** A space ends a number: `2d6 3` is not `2d63`. */
  number(): number | null {
    const digits = this.take(/\d+/);
    return digits === null ? null : Number(digits);
  }

  refuse(reason: string, position = this.position): never {
    const word = /[^ ]+/.exec(this.#typed.slice(position));
    const place = word ? `“${word[0]}” (character ${position + 1})` : 'the end';
    throw new NotationError(`In “${this.#typed}”, at ${place}: ${reason}.`, position);
  }
}
