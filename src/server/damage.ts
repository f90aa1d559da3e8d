import { auditPath } from './paths.ts';
import { Problem } from './problem.ts';

/** Each of these finishes the sentence "Entry 7 fails: …". */
export const FLAWS = {
  missing: 'it is missing from the database',
  blank: 'it has been blanked, and not by a deletion that this site made',
  unsigned: 'it is not the entry that was signed for this place',
  unchained: 'it does not hold the hash of the entry before it',
  misfiled: 'it is genuine, but the database files it under another address, or another time of expiry',
};

/** The database holds something that this site did not write, or lacks something that it did. */
export class Damaged extends Problem {
  readonly campaign: string;
  readonly seq: number;
  readonly reason: string;

  constructor(campaign: string, seq: number, reason: string) {
    const what = `The stored record of this campaign is damaged. Entry ${seq} fails: ${reason}.`;
    super(409, `${what} The audit, at ${auditPath(campaign)}, lists the damage and has the log to download.`);
    this.campaign = campaign;
    this.seq = seq;
    this.reason = reason;
  }
}

export function flawOf(row: { jws: string } | undefined): string {
  if (!row) return FLAWS.missing;
  return row.jws ? FLAWS.unsigned : FLAWS.blank;
}

/** A log that a later release has added to. Nothing is wrong with it. */
export class TooNew extends Problem {
  constructor(seq: number, reason: string) {
    const what = `Entry ${seq} of this campaign was written by a newer Rollbook than this site now runs: ${reason}.`;
    super(409, `${what} Nothing is lost, but it cannot be shown or added to until the host upgrades.`);
  }
}
