import type { Character } from '../rules/index.ts';

/** How many characters a page takes: as lines of a roster, as cards or sheets, and on a page for looking around. */
export const AT_ONCE = { lines: 200, sheets: 60, glance: 40 };

/** Of the characters on one page of sheets together, as JSON. */
const SHEETS_SIZE = 800_000;

/** Fewer than usual where a recipe makes very wordy characters. */
export function sheetsAtOnce(characters: readonly Character[]): number {
  const largest = Math.max(0, ...characters.map(({ data }) => JSON.stringify(data).length));
  return Math.min(AT_ONCE.sheets, Math.ceil(SHEETS_SIZE / largest));
}

export interface ListPage<Item> {
  items: Item[];
  /** How many come before these, how many a part takes, and how many there are in all. */
  skipped: number;
  size: number;
  total: number;
}

/** The part of a long list that an address's `part` asks for, counting from 1. Past the end it is the last. */
export function listPage<Item>(all: readonly Item[], url: URL, size: number): ListPage<Item> {
  const asked = Math.trunc(Number(url.searchParams.get('part'))) || 1;
  const skipped = Math.max(0, Math.min(asked, Math.ceil(all.length / size)) - 1) * size;
  return { items: all.slice(skipped, skipped + size), skipped, size, total: all.length };
}
