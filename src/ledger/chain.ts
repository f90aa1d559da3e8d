// What makes a list of entries one unaltered log: trusted keys, signatures, hashes and proofs. It knows no game's rules.
import { type BatchChecker, checkedInOrder, type Entries, type Findings } from './batch.ts';
import { type Entry, hashOf, readEntry } from './entry.ts';
import { fingerprintOf, type KeyPair, keyPairSchema, signerOf } from './keys.ts';
import { cannotCheck, failed, fault, type Verdict } from './verdict.ts';
import { namedSigner, peek, signedEntry } from './verify-entry.ts';

/** An entry that this reader has verified before. Its hash vouches for all that led up to it. */
export interface Checkpoint {
  seq: number;
  hash: string;
}

/** The last entry of a log as far as it has been read, and whatever the reader has made of the log so far. */
export interface ChainEnd extends Checkpoint {
  campaign: { id: string };
}

export function checkPlace(end: ChainEnd | null, entry: Entry): void {
  const seq = end ? end.seq + 1 : 0;
  if (end && entry.campaign !== end.campaign.id) fault('it belongs to another campaign');
  if (entry.seq !== seq) fault(`entry ${entry.seq} stands in its place, so one was dropped, repeated or moved`);
  if (entry.prev !== (end?.hash ?? null)) fault('it does not hold the hash of the entry before it');
}

export const isTrusted = (pair: KeyPair, trusted: readonly KeyPair[]): boolean =>
  trusted.some(({ sign, dice }) => sign === pair.sign && dice === pair.dice);

/** The keys that entry 0 declares, which must be trusted as a pair. */
export function openingPair(jws: string, trusted: readonly KeyPair[]): KeyPair {
  const { action } = peek(jws).payload as { action?: { keys?: unknown } };
  const declared = keyPairSchema.safeParse(action?.keys).data;
  if (!declared) {
    checkPlace(null, signedEntry(jws, namedSigner(jws, trusted)));
    fault('it does not declare the two keys of its signer');
  }
  if (isTrusted(declared, trusted)) return declared;
  // Keys that were changed after signing are a fault, not another signer.
  signedEntry(jws, signerOf(declared));
  const fingerprint = fingerprintOf(declared);
  return cannotCheck(`the signer is unknown, with the fingerprint ${fingerprint}`, fingerprint);
}

function prevOf(jws: string): unknown {
  try {
    return readEntry(jws).prev;
  } catch {
    return undefined;
  }
}

/** Follows the hashes up to a checkpoint, to see whether anything before it has changed. */
export async function contradiction(
  entries: Entries,
  checkpoint: Checkpoint,
): Promise<{ status: 'fault'; seq: number; reason: string } | undefined> {
  const since = `since it was verified here through entry ${checkpoint.seq}`;
  const reason = `the log has been rewritten, at this entry or an earlier one, ${since}`;
  let seq = 0;
  let hash: string | undefined;
  let changed: number | undefined;
  for await (const jws of entries) {
    if (hash && prevOf(jws) !== hash) changed = seq - 1;
    hash = hashOf(jws);
    if (seq++ < checkpoint.seq) continue;
    if (hash !== checkpoint.hash) changed = checkpoint.seq;
    return changed === undefined ? undefined : { status: 'fault', seq: changed, reason };
  }
  return { status: 'fault', seq, reason: `it is gone, so the log has been cut ${since}` };
}

/** Reads a log in order. Each entry must be signed, proved and in its place, with an id and slots that are new. */
export class Chain<End extends ChainEnd> {
  end: End | null;
  /** The ids and slots of the entries so far. */
  readonly used: Set<string>;
  readonly #extend: (end: End | null, jws: string, entry: Entry) => End;

  /** `extend` is given each entry that has passed, and may throw a Failure of its own. */
  constructor(extend: (end: End | null, jws: string, entry: Entry) => End, end: End | null, used: Iterable<string>) {
    this.#extend = extend;
    this.end = end;
    this.used = new Set(used);
  }

  get nextSeq(): number {
    return (this.end?.seq ?? -1) + 1;
  }

  /** Gives the verdict on the first entry that fails, if one does. `onBatch` is told of progress. */
  async check(
    pair: KeyPair,
    entries: Entries,
    checker: BatchChecker,
    onBatch: () => unknown,
  ): Promise<Verdict | undefined> {
    for await (const batch of checkedInOrder(pair, this.nextSeq, entries, checker)) {
      const failure = this.#follow(batch.entries, batch.findings);
      if (failure) return failure;
      await onBatch();
    }
    return undefined;
  }

  /** Takes entries whose signatures and proofs have been checked, with these findings. */
  #follow(entries: readonly string[], { unreadable, unproved }: Findings): Verdict | undefined {
    for (const jws of entries) {
      const seq = this.nextSeq;
      if (unreadable?.seq === seq) return unreadable;
      try {
        this.#append(jws, readEntry(jws));
      } catch (error) {
        return failed(error, seq);
      }
      if (unproved?.seq === seq) return unproved;
    }
    return undefined;
  }

  #append(jws: string, entry: Entry): void {
    checkPlace(this.end, entry);
    for (const name of [`the id ${entry.id}`, ...entry.draws.map(({ slot }) => `the slot ${slot}`)]) {
      if (this.used.has(name)) fault(`it uses ${name} a second time`);
      this.used.add(name);
    }
    this.end = this.#extend(this.end, jws, entry);
  }
}
