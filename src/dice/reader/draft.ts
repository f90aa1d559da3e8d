import type { Choose } from './ambiguities.ts';
import type { Cursor } from './cursor.ts';

/** A term on its way to the notation. Each modifier is already in the notation's spelling. */
export interface TermDraft {
  count: number;
  sides: number;
  /** A bare comparison after it may count its dice. */
  countable: boolean;
  modifiers: TermModifiers;
}

export type TermModifiers = Partial<Record<(typeof SLOTS)[number], string>>;
export const SLOTS = ['reroll', 'explosion', 'min', 'max', 'selection', 'late', 'success', 'failure'] as const;

export interface Found {
  draft: TermDraft;
  choose: Choose;
  cursor: Cursor;
  /** Of the four tools, only Dice Maiden puts a space before a modifier. */
  spaced: boolean;
  word: string;
  sign: string;
  number: string;
}

/** Gives null if the text is no such modifier after all. */
export type ModifierRule = [pattern: RegExp, read: (found: Found) => TermModifiers | null];

/** A modifier is not the start of a word, though another may follow it at once. */
const END = "(?:(?<![a-z])(?!\\d)|(?![\\p{L}\\d'’])|(?=k[hl]?\\d|[kd][hl](?![a-z])|cs[<>=\\d]|m(?:in?|ax?)\\d))";
export const after = (source: string): RegExp => new RegExp(`^ *(?:${source})${END}`, 'u');
