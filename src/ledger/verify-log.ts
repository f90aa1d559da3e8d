import { type BatchChecker, checkBatch, type Entries } from './batch.ts';
import { Chain, type Checkpoint, contradiction, isTrusted, openingPair } from './chain.ts';
import { type Entry, hashOf } from './entry.ts';
import { fingerprintOf, type KeyPair } from './keys.ts';
import { type Head, replay } from './replay.ts';
import { cannotCheck, failed, fault, type Verdict } from './verdict.ts';

/** Gives a log from the entry `from` on, each time that it is asked. It throws a Failure if it cannot. */
export type LogSource = (from: number) => Entries;

/** How far a reading has verified, with all that it takes to read on. It may be kept for the same release only. */
export interface Bookmark {
  head: Head;
  /** The time on the last entry. */
  at: string;
  /** The ids and slots of the entries so far. */
  used: Set<string>;
}

export interface LogOptions {
  /** The campaign that was asked for, where the log was fetched by its address. */
  campaign?: string | undefined;
  /** The log must still hold this. The signatures and proofs up to it are not checked again. */
  checkpoint?: Checkpoint | undefined;
  /** If the log still holds its entry, those before are not read again. */
  bookmark?: Bookmark | undefined;
  /** Checks batches on other threads. Without it, this thread does. */
  checker?: BatchChecker | undefined;
  onProgress?: (entriesRead: number) => void;
  /** Is told each time that more has been verified. The bookmark holds only until this has finished. */
  onVerified?: ((bookmark: Bookmark) => unknown) | undefined;
}

async function* joined(...parts: Entries[]): AsyncGenerator<string> {
  for (const part of parts) yield* part;
}

/** A checker that passes over the entries before `first`. */
function checkingFrom(first: number, checker: BatchChecker): BatchChecker {
  return async ({ pair, from, entries }) => {
    const rest = entries.slice(Math.max(0, first - from));
    return rest.length > 0 ? checker({ pair, from: Math.max(first, from), entries: rest }) : {};
  };
}

/** Checks the chain, and replays each entry as it passes. There is no verdict unless it gets past the checkpoint. */
async function verdictOn(entries: Entries, pair: KeyPair, options: LogOptions): Promise<Verdict | undefined> {
  const { campaign: asked, checkpoint, bookmark, checker = checkBatch, onProgress, onVerified } = options;
  const known = (checkpoint?.seq ?? -1) + 1;
  let at = bookmark?.at ?? '';
  const replayed = (head: Head | null, jws: string, entry: Entry): Head => {
    const next = replay(head, jws, entry);
    if (asked !== undefined && entry.campaign !== asked) fault('it belongs to another campaign than the one asked for');
    if (next.seq === checkpoint?.seq && next.hash !== checkpoint.hash) fault('it is not the checkpoint');
    at = entry.at;
    return next;
  };
  const chain = new Chain(replayed, bookmark?.head ?? null, bookmark?.used ?? []);
  const failure = await chain.check(pair, entries, checkingFrom(known, checker), () => {
    onProgress?.(chain.nextSeq);
    return chain.nextSeq >= known && onVerified?.({ head: chain.end as Head, at, used: chain.used });
  });
  if (chain.nextSeq < known) return undefined;
  if (failure) return failure;
  const { campaign, seq, hash } = chain.end as Head;
  const signer = fingerprintOf(pair);
  return { status: 'verified', scope: 'log', campaign: campaign.id, name: campaign.name, seq, hash, at, signer };
}

/** One reading. There is no verdict if the log lacks the bookmark's entry or the checkpoint. */
async function read(source: LogSource, trusted: readonly KeyPair[], options: LogOptions): Promise<Verdict | undefined> {
  const { head } = options.bookmark ?? {};
  const entries = joined(source(head?.seq ?? 0));
  try {
    const { value: first } = await entries.next();
    if (head) {
      const holds = first && hashOf(first) === head.hash && isTrusted(head.campaign.keys, trusted);
      return holds ? await verdictOn(entries, head.campaign.keys, options) : undefined;
    }
    let pair: KeyPair;
    try {
      pair = openingPair(first ?? cannotCheck('the log has no entries'), trusted);
    } catch (error) {
      return options.checkpoint ? undefined : failed(error, 0);
    }
    return await verdictOn(joined([first], entries), pair, options);
  } finally {
    await entries.return(undefined);
  }
}

/** The full procedure: trusted keys, signatures, the chain, proofs, slots, and a replay through the rules. */
export async function verifyLog(
  log: readonly string[] | LogSource,
  trusted: readonly KeyPair[],
  options: LogOptions = {},
): Promise<Verdict> {
  const source: LogSource = typeof log === 'function' ? log : (from) => log.slice(from);
  const { checkpoint, bookmark, onVerified, ...plain } = options;
  try {
    const verdict = await read(source, trusted, options);
    if (verdict) return verdict;
    // Something has changed. Reading afresh may show where.
    const alarm = checkpoint && (await contradiction(source(0), checkpoint));
    const afresh = (await read(source, trusted, { ...plain, onVerified: alarm ? undefined : onVerified })) as Verdict;
    return !alarm || (afresh.status === 'fault' && (afresh.seq ?? 0) <= alarm.seq) ? afresh : alarm;
  } catch (error) {
    return failed(error);
  }
}
