import { gistOf, joinedLabel } from '../../dice/roll-sets.ts';
import { describeTotals } from '../../dice/totals.ts';
import type { Entry } from '../../ledger/entry.ts';
import { shownBy } from '../../registries/entries.ts';
import { type Campaign, figure, plural, quote, seatName } from '../../rules/index.ts';
import { charactersIn, ownerOf } from '../../server/subjects.ts';

const MINUTE = 60_000;
/** Rolls this near each other in time are counted together. */
export const CLOSE_MS = 10 * MINUTE;
const MOST_RESULTS = 10;

/** A roll that may be one of several at the same thing. The log cannot tell a second try from a second round. */
export interface Try {
  /** The same for one seat's rolls at one thing. */
  key: string;
  seat: number;
  what: string;
  entry: string;
  time: number;
  result: string;
}

/** One for each label in an entry. A roll with no label goes by its notation. */
export function triesIn(campaign: Campaign, entry: Entry): Try[] {
  const shown = shownBy(campaign, entry);
  const seat = ownerOf(entry);
  if (shown.kind === 'table' && shown.freeRoll) {
    const { table, total } = shown.roll;
    const what = `on ${quote(table)}`;
    return [
      {
        key: JSON.stringify([seat, table]),
        seat,
        what,
        entry: entry.id,
        time: Date.parse(entry.at),
        result: figure(total),
      },
    ];
  }
  if (shown.kind !== 'throw' || shown.sealed) return [];
  const rolls = shown.rolls.map((roll) => ({ ...roll, label: joinedLabel(shown.name ?? '', roll.label) }));
  const alike = Map.groupBy(
    rolls,
    ({ label, notation }) => gistOf(label) || notation.replaceAll(' ', '').replace(/^1d/i, 'd'),
  );
  return [...alike].map(([gist, same]) => ({
    key: JSON.stringify([seat, charactersIn(entry), gist]),
    seat,
    what: same[0]?.label ? `labelled ${quote(same[0].label)}` : `of ${same[0]?.notation}`,
    entry: entry.id,
    time: Date.parse(entry.at),
    result: same
      .map(({ totals }) => describeTotals(totals))
      .join(', ')
      .replaceAll(', ', '/'),
  }));
}

function byKey(campaign: Campaign, entries: readonly Entry[]): Map<string, Try[]> {
  return Map.groupBy(
    entries.flatMap((entry) => triesIn(campaign, entry)),
    ({ key }) => key,
  );
}

const longest = (runs: Try[][]): Try[] => runs.reduce((best, run) => (run.length > best.length ? run : best), []);

/** Gives an entry's fellow tries, itself among them. `entries` are oldest first. */
export function fellowsAmong(campaign: Campaign, entries: readonly Entry[]): (entry: Entry) => Try[] {
  const alike = byKey(campaign, entries);
  const beside = (own: Try): Try[] =>
    (alike.get(own.key) ?? []).filter(({ time }) => Math.abs(time - own.time) <= CLOSE_MS);
  return (entry) => longest(triesIn(campaign, entry).map(beside));
}

/** The same for one entry. */
export function triesBeside(campaign: Campaign, entry: Entry, entries: readonly Entry[]): Try[] {
  return fellowsAmong(campaign, entries)(entry);
}

/** For each thing that was rolled more than once close together, the most that it was. The longest runs come first. */
export function runsIn(campaign: Campaign, entries: readonly Entry[]): Try[][] {
  const runs = [...byKey(campaign, entries).values()].map((tries) =>
    longest(tries.map((first, index) => tries.slice(index).filter(({ time }) => time - first.time <= CLOSE_MS))),
  );
  return runs.filter((run) => run.length > 1).toSorted((a, b) => b.length - a.length);
}

/** "5 rolls labelled “attack” by Mira within 3 minutes: 4, 17, 9, 2, 11". */
export function describeRun(campaign: Campaign, run: readonly Try[]): string {
  const [first] = run as [Try];
  const times = run.map(({ time }) => time);
  const minutes = Math.ceil((Math.max(...times) - Math.min(...times)) / MINUTE);
  const results = run
    .slice(0, MOST_RESULTS)
    .map(({ result }) => (result.length > 20 ? `${result.slice(0, 20)}…` : result));
  const more = run.length > MOST_RESULTS ? ` and ${figure(run.length - MOST_RESULTS)} more` : '';
  const span = minutes > 1 ? plural(minutes, 'minute') : 'a minute';
  return `${run.length} rolls ${first.what} by ${seatName(campaign, first.seat)} within ${span}: ${results.join(', ')}${more}`;
}
