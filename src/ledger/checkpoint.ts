import { hashOf } from './encoding.ts';
import { readEntry } from './entry.ts';

/** An entry that this reader has verified before. Its hash vouches for all that led up to it. */
export interface Checkpoint {
  seq: number;
  hash: string;
}

/** Follows the hashes back from a checkpoint, so that nothing before it can have changed. */
export function contradiction(
  entries: readonly string[],
  checkpoint: Checkpoint,
): { status: 'fault'; seq: number; reason: string } | undefined {
  const since = `since it was verified here through entry ${checkpoint.seq}`;
  if (entries.length <= checkpoint.seq) {
    return { status: 'fault', seq: entries.length, reason: `it is gone, so the log has been cut ${since}` };
  }
  let hash: string | null = checkpoint.hash;
  for (let seq = checkpoint.seq; seq >= 0; seq--) {
    const jws = entries[seq] as string;
    if (hashOf(jws) !== hash) {
      return { status: 'fault', seq, reason: `the log has been rewritten, at this entry or an earlier one, ${since}` };
    }
    hash = readEntry(jws).prev;
  }
  return undefined;
}
