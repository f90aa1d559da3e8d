import { DM, figure, refuse } from '../rules/index.ts';
import { type Log, latestTypes, logBytes } from './outline.ts';

/** Against abuse. A community that writes 20,000 entries a year is far from these after ten. */
export const MAX_LOG = { entries: 1_000_000, bytes: 2_000_000_000, snapshotBytes: 40_000_000 };
/** How much of that one player may write, and how full it may be when any player writes. */
const SHARE = { one: 0.25, all: 0.9 };
/** What a DM may do even in a full log. Each of these can be done only once to a seat or a sealed roll. */
const ALWAYS = ['close-seat', 'reveal-roll'];
/** Likewise, but these are counted. */
const HOUSEKEEPING = ['reissue-key', 'close-call', 'close-sign-up', 'remove-dm', 'remove-seats'];
const MOST_HOUSEKEEPING = 100;

const KEPT = 'All that is in it stays, and can be read and downloaded.';

function isHousekeeping(type: string, { outline }: Log): boolean {
  if (!HOUSEKEEPING.includes(type)) return ALWAYS.includes(type);
  return !latestTypes(outline, MOST_HOUSEKEEPING).every((each) => HOUSEKEEPING.includes(each));
}

/** Judges by what is stored already: the size of the new entry is not known until its dice are drawn. */
export function checkRoom(log: Log, snapshotBytes: number, by: number, type: string): void {
  const used = Math.max(
    (log.seq + 1) / MAX_LOG.entries,
    logBytes(log.outline) / MAX_LOG.bytes,
    snapshotBytes / MAX_LOG.snapshotBytes,
  );
  if (by === DM) {
    if (used < 1 || isHousekeeping(type, log)) return;
    const size = `${figure(log.seq + 1)} entries`;
    refuse('not-now', `This campaign’s log is full, at ${size}. ${KEPT} Open a new campaign to play on.`);
  }
  if (used >= SHARE.all) {
    refuse('not-now', `This campaign’s log is nearly full, and the rest is kept for the DM. ${KEPT}`);
  }
  const share = MAX_LOG.bytes * SHARE.one;
  if ((log.outline.bytes[by] ?? 0) >= share) {
    refuse(
      'not-now',
      `This seat has used its share of the campaign’s log, ${share / 1e6} MB. The DM can add a new seat for you.`,
    );
  }
}
