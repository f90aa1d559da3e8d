import { type Character, hpLeft, type Writing } from '../../rules/index.ts';

/** What people carry, as far as a ruleset's dice settle it at the start. */
export interface Belongings {
  gold: number | null;
  /** These three are lines of text. */
  weapons: string;
  gear: string;
  notes: string;
}

/** The part of every sheet that `write-sheet` changes. */
export interface WrittenSheet extends Belongings {
  /** The maximum. Both are null until there are hit points. */
  hp: number | null;
  currentHp: number | null;
  /** The fields that stand on someone's word, each with the seat and the entry that last wrote it. */
  written: Record<string, Omit<Writing, 'value'>>;
}

/** Each field as it was last written, or else as it started. */
export function asWritten<Fields extends object>({ written }: Character, start: Fields): Fields {
  const fields = Object.entries(start).map(([name, value]) => [name, written[name]?.value ?? value]);
  return Object.fromEntries(fields);
}

export function writtenSheet(character: Character, hp: number | null, start: Partial<Belongings> = {}): WrittenSheet {
  const writers = Object.entries(character.written).map(([name, writing]) => [
    name,
    { by: writing?.by, entry: writing?.entry },
  ]);
  return {
    hp,
    currentHp: hp === null ? null : hpLeft(character, hp),
    ...asWritten(character, { gold: null, weapons: '', gear: '', notes: '', ...start }),
    written: Object.fromEntries(writers),
  };
}

export function linesIn(text: string): string[] {
  return text.split('\n').filter(Boolean);
}

/** "3/7" for the wounded, and otherwise the maximum. */
export function hpFigure({ hp, currentHp }: Pick<WrittenSheet, 'hp' | 'currentHp'>): string | number | null {
  return currentHp === hp ? hp : `${currentHp}/${hp}`.replace('-', '−');
}
