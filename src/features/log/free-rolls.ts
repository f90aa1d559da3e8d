import { describeThrow, describeThrows, isAttack } from '../../dice/totals.ts';
import type { Entry } from '../../ledger/entry.ts';
import { shownBy } from '../../registries/entries.ts';
import { type Campaign, listed, quote } from '../../rules/index.ts';
import { entriesAt } from '../../server/log-view.ts';
import { type Log, seqsFrom } from '../../server/outline.ts';
import type { Site } from '../../server/site.ts';
import { shortened } from '../../text/shorten.ts';
import { describeTableThrow } from '../tables/index.ts';

/** The actions that share a seat's one count of free rolls. */
export const FREE_ROLLS = ['roll-dice', 'roll-set', 'roll-sheet', 'roll-table'];
const DAY_MS = 24 * 60 * 60 * 1000;

/** How many of a seat's rolls are shown on either side of one, whatever their labels, dice or age. */
export const NEIGHBOURS = 4;

/** The places of a seat's free rolls: roll 1 is the first. */
export function freeRollSeqs({ outline }: Log, by: number): number[] {
  return seqsFrom(outline, { type: FREE_ROLLS, by }, 0, Infinity);
}

export interface FreeRoll {
  id: string;
  at: string;
  number: number;
  /** "17 on 1d20+5". */
  result: string;
  /** In quotation marks, or empty. */
  label: string;
}

export function freeRollIn(campaign: Campaign, entry: Entry): FreeRoll | undefined {
  const shown = shownBy(campaign, entry);
  if (!('freeRoll' in shown) || !shown.freeRoll) return undefined;
  const [results, labels] =
    shown.kind === 'table'
      ? [[describeTableThrow(shown.roll, shown.modifier)], [shown.label]]
      : [
          isAttack(shown.rolls)
            ? [describeThrows(shown.rolls)]
            : shown.rolls.map(({ totals, notation }) => describeThrow(totals, notation)),
          [shown.name, ...shown.rolls.map(({ label }) => label)],
        ];
  const label = shortened(labels.flatMap((each) => (each ? quote(each) : [])).join(', '));
  return { id: entry.id, at: entry.at, number: shown.freeRoll, result: shortened(listed(results)), label };
}

/** How many of some places, nearest first, were written within a day of an entry. It reads only a few of them. */
async function withinADay(site: Site, log: Log, { at }: Entry, seqs: number[]): Promise<number> {
  let [near, far] = [0, seqs.length];
  for (let probe = far - 1; near < far; probe = (near + far) >> 1) {
    const [other] = (await site.logs.read(log, seqs.slice(probe, probe + 1))).entries;
    if (other && Math.abs(Date.parse(other.at) - Date.parse(at)) > DAY_MS) far = probe;
    else near = probe + 1;
  }
  return near;
}

export interface Neighbourhood {
  rolls: FreeRoll[];
  damaged: number[];
  /** The places of the seat's other rolls within a day, nearest first. */
  earlier: number[];
  later: number[];
}

/** A free roll among its seat's others. */
export async function rollsAround(site: Site, log: Log, entry: Entry): Promise<Neighbourhood> {
  const seqs = freeRollSeqs(log, entry.by);
  const place = seqs.indexOf(entry.seq);
  const [from, to] = [Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1];
  const near = seqs.slice(from, to);
  const entries = await Array.fromAsync(entriesAt(site, log, near));
  const sameDay = async (others: number[]): Promise<number[]> =>
    others.slice(0, await withinADay(site, log, entry, others));
  return {
    rolls: entries.flatMap((each) => freeRollIn(log.campaign, each) ?? []),
    damaged: near.filter((seq) => !entries.some((each) => each.seq === seq)),
    earlier: await sameDay(seqs.slice(0, from).reverse()),
    later: await sameDay(seqs.slice(to)),
  };
}
