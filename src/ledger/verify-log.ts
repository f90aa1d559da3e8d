import type { BatchChecker } from './batch.ts';
import { Chain, type Checkpoint, contradiction, isTrusted, openingPair } from './chain.ts';
import { type Entry, hashOf } from './entry.ts';
import { fingerprintOf, type KeyPair } from './keys.ts';
import { type Head, replay } from './replay.ts';
import { cannotCheck, failed, fault, type Verdict } from './verdict.ts';

/** Where a verified reading ended, with all that it takes to read on. It may be kept for the same release only. */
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
  checkpoint?: Checkpoint | undefined;
  /** Checks batches on other threads. Without it, this thread does. */
  checker?: BatchChecker | undefined;
  onProgress?: (checked: number, total: number) => void;
  onVerified?: (bookmark: Bookmark) => void;
}

/** Checks the chain, and replays each entry as it passes. Those up to a checkpoint are only replayed. */
async function verdictOn(
  entries: readonly string[],
  pair: KeyPair,
  { campaign: asked, checkpoint, checker, onProgress, onVerified }: LogOptions,
  from?: Bookmark,
): Promise<Verdict> {
  let at = from?.at ?? '';
  const replayed = (head: Head | null, jws: string, entry: Entry): Head => {
    const next = replay(head, jws, entry);
    if (asked !== undefined && entry.campaign !== asked) fault('it belongs to another campaign than the one asked for');
    at = entry.at;
    return next;
  };
  const chain = new Chain(replayed, from?.head ?? null, from?.used ?? []);
  const [start, known] = [chain.nextSeq, (checkpoint?.seq ?? -1) + 1];
  const failure =
    chain.follow(entries.slice(0, known)) ??
    (await chain.check(pair, entries.slice(known), checker, () => onProgress?.(chain.nextSeq - start, entries.length)));
  if (failure) return failure;
  const head = chain.end as Head;
  onVerified?.({ head, at, used: chain.used });
  const { campaign, seq, hash } = head;
  const signer = fingerprintOf(pair);
  return { status: 'verified', scope: 'log', campaign: campaign.id, name: campaign.name, seq, hash, at, signer };
}

async function readLog(entries: readonly string[], trusted: readonly KeyPair[], options: LogOptions): Promise<Verdict> {
  try {
    const pair = openingPair(entries[0] ?? cannotCheck('the log has no entries'), trusted);
    return await verdictOn(entries, pair, options);
  } catch (error) {
    return failed(error, 0);
  }
}

/**
 * Verifies the end of a log, given from the bookmark's own entry on. It gives no verdict if that entry has gone or
 * changed, or if its keys are no longer trusted: then it takes the whole log to say what happened.
 */
export async function verifyRest(
  bookmark: Bookmark,
  [last, ...entries]: readonly string[],
  trusted: readonly KeyPair[],
  options: LogOptions = {},
): Promise<Verdict | undefined> {
  const { hash, campaign } = bookmark.head;
  if (last === undefined || hashOf(last) !== hash || !isTrusted(campaign.keys, trusted)) return undefined;
  return verdictOn(entries, campaign.keys, { ...options, checkpoint: undefined }, bookmark);
}

/** The full procedure: trusted keys, signatures, the chain, proofs, slots, and a replay through the rules. */
export async function verifyLog(
  entries: readonly string[],
  trusted: readonly KeyPair[],
  options: LogOptions = {},
): Promise<Verdict> {
  const alarm = options.checkpoint && contradiction(entries, options.checkpoint);
  if (!alarm) return readLog(entries, trusted, options);
  // A checkpoint shows that something changed. Reading afresh may show where.
  const afresh = await readLog(entries, trusted, { ...options, checkpoint: undefined });
  return afresh.status === 'fault' && (afresh.seq ?? 0) <= alarm.seq ? afresh : alarm;
}
