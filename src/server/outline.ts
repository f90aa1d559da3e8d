import type { Entry } from '../ledger/entry.ts';
import type { Head } from '../ledger/replay.ts';
import type { CharacterRef } from '../rules/index.ts';
import type { Mac } from './keyring.ts';
import type { Usage } from './log-size.ts';
import { charactersIn, seatsIn } from './subjects.ts';

/**
 * An index of a log, made from its signed entries. It says which rows belong in a list and what they must hold,
 * so no list hangs on the database's word. It takes 14 characters an entry, in texts: those are quick
 * to add to, search and store.
 */
export interface Outline {
  /** Each type of action, acting seat and subject that have come together. */
  kinds: readonly (readonly [type: string, by: number, about: string])[];
  /** For each entry, one character that numbers its kind. */
  entries: string;
  /** For each entry, the start of its MAC. Without the secret, no other text can be made to match. */
  macs: string;
  /** For each entry, the start of its `request`. */
  requests: string;
  /** The size of each seat's entries together. */
  bytes: Readonly<Record<number, number>>;
}

/** A log as the server holds it. */
export interface Log extends Head {
  outline: Outline;
}

export interface Filter {
  /** The seat made the entry, or is named in it. */
  seat?: number | undefined;
  by?: number | undefined;
  character?: CharacterRef | undefined;
  type?: string | undefined;
  /** Leaves out what these seats did, and all that names a character that they rolled. */
  without?: ReadonlySet<number> | undefined;
  /** Only the entries that follow this one. */
  after?: number | undefined;
}

const MAC_LENGTH = 8;
const REQUEST_LENGTH = 5;
// JSON would escape some of the characters before this one.
const FIRST_KIND = '#'.charCodeAt(0);

export const NO_OUTLINE: Outline = { kinds: [], entries: '', macs: '', requests: '', bytes: {} };

const seatTag = (seat: number): string => `(${seat})`;
const characterTag = ({ seat, number }: CharacterRef): string => `(${seat}.${number})`;
const aboutOf = (entry: Entry): string =>
  [...seatsIn(entry).map(seatTag), ...charactersIn(entry).map(characterTag)].join('');

const kindAt = ({ entries }: Outline, seq: number): number => entries.charCodeAt(seq) - FIRST_KIND;

export function outlineWith(outline: Outline, entry: Entry, jws: string, mac: Mac): Outline {
  const { kinds, entries, macs, requests, bytes } = outline;
  const kind = [entry.action.type, entry.by, aboutOf(entry)] as const;
  const found = kinds.findIndex((each) => each[0] === kind[0] && each[1] === kind[1] && each[2] === kind[2]);
  return {
    kinds: found < 0 ? [...kinds, kind] : kinds,
    entries: entries + String.fromCharCode(FIRST_KIND + (found < 0 ? kinds.length : found)),
    macs: macs + mac(jws).slice(0, MAC_LENGTH),
    requests: requests + (entry.request ?? '').slice(0, REQUEST_LENGTH).padEnd(REQUEST_LENGTH),
    bytes: { ...bytes, [entry.by]: (bytes[entry.by] ?? 0) + jws.length },
  };
}

export function logBytes({ bytes }: Outline): number {
  return Object.values(bytes).reduce((sum, each) => sum + each, 0);
}

export function usageOf(outline: Outline, by: number): Usage {
  const typeAt = (seq: number): string => outline.kinds[kindAt(outline, seq)]?.[0] ?? '';
  return {
    all: logBytes(outline),
    own: outline.bytes[by] ?? 0,
    lately: (count) => seqsBefore(outline, {}, Infinity, count).map(typeAt),
  };
}

/** Whether this is the very text that the log has in that place. */
export function holds({ macs }: Outline, seq: number, jws: string, mac: Mac): boolean {
  return Number.isInteger(seq) && seq >= 0 && macs.startsWith(mac(jws).slice(0, MAC_LENGTH), seq * MAC_LENGTH);
}

/** For each kind of entry, whether it passes a filter. */
function kindsPassing({ kinds }: Outline, filter: Filter): boolean[] {
  const { seat, character, without } = filter;
  const tags = [seat === undefined ? '' : seatTag(seat), character ? characterTag(character) : ''];
  const isLeftOut = (by: number, about: string): boolean =>
    [by, ...(about.match(/\d+(?=\.)/g) ?? [])].some((each) => without?.has(Number(each)));
  return kinds.map(
    ([type, by, about]) =>
      type === (filter.type ?? type) &&
      by === (filter.by ?? by) &&
      tags.every((tag) => about.includes(tag)) &&
      !(without?.size && isLeftOut(by, about)),
  );
}

function scan(outline: Outline, filter: Filter, from: number, step: 1 | -1, limit: number): number[] {
  const { after = -1 } = filter;
  const wanted = kindsPassing(outline, filter);
  const seqs: number[] = [];
  for (let seq = from; seq > after && seq < outline.entries.length && seqs.length < limit; seq += step) {
    if (wanted[kindAt(outline, seq)]) seqs.push(seq);
  }
  return seqs;
}

/** The places before `before` whose entries pass a filter, newest first. */
export function seqsBefore(outline: Outline, filter: Filter, before: number, limit: number = Infinity): number[] {
  return scan(outline, filter, Math.min(before, outline.entries.length) - 1, -1, limit);
}

/** Likewise from `from` on, oldest first. */
export function seqsFrom(outline: Outline, filter: Filter, from: number, limit: number): number[] {
  return scan(outline, filter, from, 1, limit);
}

/** The places where this request may have been made. Nearly always there is none, or the right one. */
export function seqsOfRequest(outline: Outline, filter: Filter, request: string): number[] {
  const wanted = kindsPassing(outline, filter);
  const start = request.slice(0, REQUEST_LENGTH);
  const seqs: number[] = [];
  for (let at = outline.requests.indexOf(start); at >= 0; at = outline.requests.indexOf(start, at + 1)) {
    const seq = at / REQUEST_LENGTH;
    if (Number.isInteger(seq) && wanted[kindAt(outline, seq)]) seqs.push(seq);
  }
  return seqs;
}
