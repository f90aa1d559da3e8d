import { entriesAt } from '../../../server/log-view.ts';
import type { Signed } from '../../../server/logs.ts';
import { ownerOf } from '../../../server/subjects.ts';
import type { View } from '../../../server/view.ts';
import { type FreeRoll, freeRollIn, freeRollSeqs, NEIGHBOURS } from '../../log/index.ts';

export interface SeatRolls {
  seat: number;
  /** The numbers of its free rolls, in the order that the thread first has them. */
  posted: number[];
  /** From a few before its first link to a few after its last. */
  unposted: FreeRoll[];
  /** How many more it made before and after those. */
  earlier: number;
  later: number;
}

/** For each seat with a link among `linked`, which of its free rolls are there and which are not. */
export async function rollsBySeat(view: View, linked: readonly Signed[], seats: number[]): Promise<SeatRolls[]> {
  const all: SeatRolls[] = [];
  for (const seat of [...new Set(seats)].sort((a, b) => a - b)) {
    const own = new Set(linked.filter((entry) => ownerOf(entry) === seat).map(({ seq }) => seq));
    const seqs = own.size > 0 ? freeRollSeqs(view, seat) : [];
    const [first, last] = [Math.min(...own), Math.max(...own)];
    const from = Math.max(0, seqs.filter((seq) => seq < first).length - NEIGHBOURS);
    const to = Math.min(seqs.length, seqs.filter((seq) => seq <= last).length + NEIGHBOURS);
    const lacking = seqs.slice(from, to).filter((seq) => !own.has(seq));
    const unposted: FreeRoll[] = [];
    for await (const entry of entriesAt(view.site, view, lacking))
      unposted.push(freeRollIn(view.campaign, entry) as FreeRoll);
    const posted = [...own].map((seq) => seqs.indexOf(seq) + 1).filter(Boolean);
    all.push({ seat, posted, unposted, earlier: from, later: seqs.length - to });
  }
  return all;
}
