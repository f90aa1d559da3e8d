import type { Checkpoint } from '../../ledger/chain.ts';

const keyOf = (campaign: string): string => `rollbook:verified:${campaign}`;

/** The last entry of a campaign that this browser verified. */
export function recall(campaign: string): Checkpoint | undefined {
  try {
    const { seq, hash } = JSON.parse(localStorage.getItem(keyOf(campaign)) ?? '{}');
    return Number.isInteger(seq) && seq >= 0 && typeof hash === 'string' ? { seq, hash } : undefined;
  } catch {
    // Without storage, each visit checks the whole log.
    return undefined;
  }
}

/** Never moves the mark back, as a slow tab might otherwise. */
export function remember(campaign: string, { seq, hash }: Checkpoint): void {
  if (seq <= (recall(campaign)?.seq ?? -1)) return;
  try {
    localStorage.setItem(keyOf(campaign), JSON.stringify({ seq, hash }));
  } catch {
    // As above.
  }
}

export function forget(campaign: string): void {
  localStorage.removeItem(keyOf(campaign));
}
