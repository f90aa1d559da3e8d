import { DM, refuse } from '../rules/index.ts';

/** With its last entry and its housekeeping, a log stays under the 20 MB at which Netlify cuts an answer. */
export const MAX_LOG_BYTES = 16_000_000;
/** How much of that one player may write, and how full it may be when any player writes. */
const SHARE = { one: 0.6, all: 0.9 };
/** What a DM may do even in a full log. A seat closes only once, and the others are counted. */
const HOUSEKEEPING = ['close-seat', 'reissue-key', 'close-call'];
const MOST_HOUSEKEEPING = 100;

export interface Usage {
  /** The size of the log, and of the acting seat's entries in it. */
  all: number;
  own: number;
  /** The types of action of its last entries. */
  lately(count: number): string[];
}

const inMb = (bytes: number): string => `${bytes / 1e6} MB`;
const KEPT = 'All that is in it stays, and can be read and downloaded.';

function isHousekeeping(type: string, usage: Usage): boolean {
  if (type === 'close-seat') return true;
  return HOUSEKEEPING.includes(type) && !usage.lately(MOST_HOUSEKEEPING).every((each) => HOUSEKEEPING.includes(each));
}

/** Judges by what is stored already: the size of the new entry is not known until its dice are drawn. */
export function checkRoom(usage: Usage, by: number, type: string): void {
  if (by === DM) {
    if (usage.all < MAX_LOG_BYTES || isHousekeeping(type, usage)) return;
    refuse(
      'not-now',
      `This campaign’s log is full, at ${inMb(MAX_LOG_BYTES)}. ${KEPT} Open a new campaign to play on.`,
    );
  }
  if (usage.all >= MAX_LOG_BYTES * SHARE.all) {
    refuse('not-now', `This campaign’s log is nearly full, and the rest is kept for the DM. ${KEPT}`);
  }
  if (usage.own >= MAX_LOG_BYTES * SHARE.one) {
    const share = inMb(MAX_LOG_BYTES * SHARE.one);
    refuse(
      'not-now',
      `This seat has used its share of the campaign’s log, ${share}. The DM can add a new seat for you.`,
    );
  }
}
