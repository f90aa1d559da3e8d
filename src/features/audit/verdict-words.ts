import type { Verdict } from '../../ledger/verdict.ts';

/** Says which campaign was verified: a look-alike would verify just as well. */
export function campaignIn(verdict: Verdict): string {
  if (verdict.status !== 'verified') return '';
  return `Campaign: ${verdict.name ? `“${verdict.name}”, ` : ''}id ${verdict.campaign}.`;
}

/** A log that was cut short verifies just as well, so its reader is told where it ends. */
export function endOf(verdict: Verdict): string {
  if (verdict.status !== 'verified' || !verdict.at) return '';
  const when = `${verdict.at.slice(0, 10)} at ${verdict.at.slice(11, 16)} UTC`;
  return `Its last entry is dated ${when}. If play went on after that, the log was cut short: a receipt from a later roll, or the campaign’s own audit page, would show it.`;
}

/** A verdict in one sentence. `whose` names the trusted keys. */
export function sentenceFor(verdict: Verdict, whose: string): string {
  if (verdict.status === 'verified') {
    return verdict.scope === 'log'
      ? `Verified through entry ${verdict.seq}, signed with ${whose}.`
      : `Entry ${verdict.seq} is genuine, signed with ${whose}. Only the whole log can show that it was the only try.`;
  }
  if (verdict.status === 'unknown')
    return `Cannot check${verdict.seq ? ` entry ${verdict.seq}` : ''}: ${verdict.reason}.`;
  return `${verdict.seq === null ? 'The entry' : `Entry ${verdict.seq}`} fails: ${verdict.reason}.`;
}
