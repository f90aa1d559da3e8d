import type { Checkpoint } from '../../../../ledger/chain.ts';

const storageKey = (campaign: string): string => `rollbook:verified:${campaign}`;

/** The last entry of a campaign that this browser verified. */
export function recallCheck(campaign: string): Checkpoint | undefined {
  try {
    const { seq, hash } = JSON.parse(localStorage.getItem(storageKey(campaign)) ?? '{}');
    return Number.isInteger(seq) && seq >= 0 && typeof hash === 'string' ? { seq, hash } : undefined;
  } catch {
    // Without storage, each visit checks the whole log.
    return undefined;
  }
}

/** Never moves the mark back, as a slow tab might otherwise. */
export function rememberCheck(campaign: string, { seq, hash }: Checkpoint): void {
  if (seq <= (recallCheck(campaign)?.seq ?? -1)) return;
  try {
    localStorage.setItem(storageKey(campaign), JSON.stringify({ seq, hash }));
  } catch {
    // As above.
  }
}

export function forgetCheck(campaign: string): void {
  localStorage.removeItem(storageKey(campaign));
}
