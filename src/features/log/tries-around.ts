import type { Entry } from '../../ledger/entry.ts';
import { latestEntries } from '../../server/log-view.ts';
import { seqsBefore, seqsFrom } from '../../server/outline.ts';
import type { View } from '../../server/view.ts';
import { CLOSE_MS, describeRun, fellowsAmong, type Try, triesBeside, triesIn } from './tries.ts';

/** How many of the seat's entries are read on either side, so that a page's cost does not grow with the log. */
const REACH = 25;

const isClose = (edge: Entry | undefined, { at }: Entry): boolean =>
  Math.abs(Date.parse(edge?.at ?? '') - Date.parse(at)) <= CLOSE_MS;

/** `cutOff` says that the run may go on past what was read. */
function oneOf({ campaign }: View, run: readonly Try[], cutOff: boolean): string {
  return run.length < 2 ? '' : `One of ${cutOff ? 'at least ' : ''}${describeRun(campaign, run)}`;
}

/** "One of 5 rolls labelled “attack” by Mira within…", or nothing for a roll that stands alone. */
export async function triesAround(view: View, entry: Entry): Promise<string> {
  const [own] = triesIn(view.campaign, entry);
  if (!own) return '';
  const filter = { seat: own.seat };
  const later = seqsFrom(view.outline, filter, entry.seq + 1, REACH + 1);
  const after = await latestEntries(view, { ...filter, after: entry.seq }, REACH, later[REACH]);
  const before = await latestEntries(view, filter, REACH, entry.seq);
  const entries = [...after, entry, ...before].reverse();
  const run = triesBeside(view.campaign, entry, entries);
  const cutOff =
    (seqsBefore(view.outline, filter, entry.seq, REACH + 1).length > before.length && isClose(entries[0], entry)) ||
    (later.length > after.length && isClose(entries.at(-1), entry));
  return oneOf(view, run, cutOff);
}

/** The same for each of a log's `latest` entries, by id. They are newest first. */
export async function triesAmong(view: View, latest: readonly Entry[]): Promise<Map<string, string>> {
  const before = seqsBefore(view.outline, {}, latest.at(-1)?.seq ?? 0, 2 * REACH);
  const entries = [...latest, ...(await view.site.logs.read(view, before)).entries].reverse();
  const fellowsOf = fellowsAmong(view.campaign, entries);
  const isCutOff = (entry: Entry): boolean => entries[0]?.seq !== 0 && isClose(entries[0], entry);
  return new Map(latest.map((entry) => [entry.id, oneOf(view, fellowsOf(entry), isCutOff(entry))]));
}
