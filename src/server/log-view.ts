import { type Entry, readEntry } from '../ledger/entry.ts';
import { type Character, isListed } from '../rules/index.ts';
import { numberIn } from '../text/form-fields.ts';
import { Damaged, FLAWS } from './damage.ts';
import type { Read, Signed } from './logs.ts';
import { type Filter, seqsBefore, seqsFrom } from './outline.ts';
import { rowById } from './storage/entries.ts';
import type { View } from './view.ts';

const PAGE = 50;
/** A page of the log gives each entry a line, which is not worth reading megabytes for. */
const PAGE_BYTES = 150_000;

export interface Listing {
  /** Newest first. */
  entries: Entry[];
  /** The `before` of the next page, if there is one. */
  older: number | undefined;
}

/** A damaged entry is left out, for the page to name. Once it is too late for that, the page fails instead. */
async function read(view: View, seqs: number[], bytes?: number): Promise<Read> {
  const found = await view.site.logs.read(view, seqs, bytes);
  for (const seq of found.damaged.filter((each) => !view.damaged.includes(each))) {
    if (Object.isFrozen(view.damaged)) throw new Damaged(view.campaign.id, seq, FLAWS.unsigned);
    view.damaged.push(seq);
  }
  return found;
}

/** The entries of those who are at the table. The audit alone lists the rest. */
export function atTable({ campaign }: View): Filter {
  return { without: new Set(campaign.seats.flatMap(({ away }, seat) => (away ? seat : []))) };
}

/** Newest first. There may be fewer than `limit` if they are very large. */
export async function latestEntries(
  view: View,
  filter: Filter,
  limit: number,
  before: number = Infinity,
): Promise<Signed[]> {
  return (await read(view, seqsBefore(view.outline, filter, before, limit))).entries;
}

/** The places `first` to `last` of a log, and their entries, oldest first. Those of the type `unread` are left out. */
export async function entriesBefore(
  view: View,
  before: number,
  limit: number,
  unread: string,
): Promise<{ entries: Signed[]; first: number; last: number }> {
  const seqs = seqsBefore(view.outline, {}, before, limit);
  const skipped = new Set(seqsBefore(view.outline, { type: unread }, before, limit));
  const wanted = seqs.filter((seq) => !skipped.has(seq));
  const { entries, damaged } = await read(view, wanted);
  const reached = entries.length + damaged.length;
  const first = reached < wanted.length ? wanted[reached - 1] : seqs.at(-1);
  return { entries: entries.reverse(), first: first ?? 0, last: seqs[0] ?? 0 };
}

/** An entry of this campaign, unless it has none of that id that is sound. */
export async function entryWithId(view: View, id: string): Promise<Signed | undefined> {
  const row = await rowById(view.site.database, id);
  const entry = row && view.site.logs.holds(view, row) ? { ...readEntry(row.jws), jws: row.jws } : undefined;
  return entry?.id === id ? entry : undefined;
}

/** One page of the log, from the address's `before`. */
export async function listingOf(view: View, url: URL, filter: Filter = {}): Promise<Listing> {
  const seqs = seqsBefore(view.outline, filter, numberIn(url.searchParams.get('before')) ?? Infinity, PAGE + 1);
  const { entries, damaged } = await read(view, seqs.slice(0, PAGE), PAGE_BYTES);
  const reached = entries.length + damaged.length;
  return { entries, older: reached < seqs.length ? seqs[reached - 1] : undefined };
}

/** An entry among the same seat's entries of some types: up to `reach` on either side, in order. */
export async function entriesAround(view: View, entry: Entry, reach: number, types: string[]): Promise<Read> {
  const kin = types.map((type) => ({ type, by: entry.by }));
  const inOrder = (seqs: number[]): number[] => seqs.toSorted((a, b) => a - b);
  const earlier = inOrder(kin.flatMap((filter) => seqsBefore(view.outline, filter, entry.seq, reach)));
  const later = inOrder(kin.flatMap((filter) => seqsFrom(view.outline, filter, entry.seq, reach + 1)));
  const { entries, damaged } = await view.site.logs.read(view, [
    ...earlier.slice(-reach),
    ...later.slice(0, reach + 1),
  ]);
  return { entries, damaged: damaged.filter((seq) => !view.damaged.includes(seq)) };
}

/**
 * A character's entries, oldest first: its rolls, but of the rest only a page of the latest.
 * Of a very long history it has only the start and the end.
 */
export async function entriesAbout(view: View, character: Character): Promise<Signed[]> {
  const seqs = seqsBefore(view.outline, { character }, Infinity);
  const latest = await read(view, seqs.slice(0, PAGE));
  const earlier = await read(view, seqs.slice(latest.entries.length + latest.damaged.length).reverse());
  // The entry that adds one to the DM's list does not give its number.
  const listing = isListed(character) && (await entryWithId(view, character.entry));
  const rolls = earlier.entries.filter(({ draws }) => draws.length > 0);
  return [...(listing ? [listing] : []), ...rolls, ...latest.entries.reverse()];
}
