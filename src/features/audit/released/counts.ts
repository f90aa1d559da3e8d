// The lines in which 010a4b5 counted rolls by their labels. Frozen, and kept only to recognise its posts.
import type { Entry } from '../../../ledger/entry.ts';
import { shownBy } from '../../../registries/entries.ts';
import { type Campaign, figure, isSame, plural, quote } from '../../../rules/index.ts';
import { charactersIn, ownerOf } from '../../../server/subjects.ts';
import { lookOf } from '../../../text/tidy.ts';
import { totalsText } from './dice.ts';

const MINUTE = 60_000;

const gistOf = (label: string): string => lookOf(label).replace(/\p{P}/gu, '');

function triesIn(campaign: Campaign, entry: Entry): { key: string; what: string; result: string; time: number }[] {
  const shown = shownBy(campaign, entry);
  const [seat, time] = [ownerOf(entry), Date.parse(entry.at)];
  if (shown.kind === 'table' && shown.freeRoll) {
    const { table, total } = shown.roll;
    return [{ key: JSON.stringify([seat, table]), what: `on ${quote(table)}`, result: figure(total), time }];
  }
  if (shown.kind !== 'throw' || shown.sealed) return [];
  const rolls = shown.rolls.map((roll) => {
    const letters = [...[shown.name, roll.label].filter(Boolean).join(': ')];
    return { ...roll, label: letters.length > 120 ? `${letters.slice(0, 119).join('')}…` : letters.join('') };
  });
  const alike = Map.groupBy(
    rolls,
    (roll) => gistOf(roll.label) || roll.notation.replaceAll(' ', '').replace(/^1d/i, 'd'),
  );
  return [...alike].map(([gist, same]) => ({
    key: JSON.stringify([seat, charactersIn(entry), gist]),
    what: same[0]?.label ? `labelled ${quote(same[0].label)}` : `of ${same[0]?.notation}`,
    result: same.map(({ totals }) => totalsText(totals).replaceAll(', ', '/')).join('/'),
    time,
  }));
}

/** A line, given the seat's name at the time. */
export type CountLine = (name: string) => string;

/** Each "One of 5 rolls labelled…" that a post could have had as the seat's entries `around` it came, or else ''. */
export function countLines(campaign: Campaign, entry: Entry, around: readonly Entry[]): CountLine[] {
  const own = triesIn(campaign, entry);
  const tries = around.flatMap((each) => triesIn(campaign, each).map((one) => ({ ...one, seq: each.seq })));
  const runs = own.map(({ key, time }) =>
    tries.filter((one) => one.key === key && Math.abs(one.time - time) <= 10 * MINUTE),
  );
  const ends = new Set([entry.seq, ...runs.flat().flatMap(({ seq }) => (seq > entry.seq ? seq : []))]);
  return [...ends].flatMap((end): CountLine[] => {
    const [run = []] = runs.map((each) => each.filter(({ seq }) => seq <= end)).sort((a, b) => b.length - a.length);
    if (run.length < 2) return [() => ''];
    const times = run.map(({ time }) => time);
    const minutes = Math.ceil((Math.max(...times) - Math.min(...times)) / MINUTE);
    const results = run.slice(0, 10).map(({ result }) => (result.length > 20 ? `${result.slice(0, 20)}…` : result));
    const more = run.length > 10 ? ` and ${figure(run.length - 10)} more` : '';
    const span = minutes > 1 ? plural(minutes, 'minute') : 'a minute';
    const rolls = `${run.length} rolls ${run[0]?.what}`;
    return ['', 'at least '].map(
      (least) => (name) => `One of ${least}${rolls} by ${name} within ${span}: ${results.join(', ')}${more}`,
    );
  });
}

/** For an answer to a call whose label the DM had used before. */
export function repeatLine({ calls }: Campaign, { id, action, result }: Entry): string {
  const own = calls[Number(action.call) - 1]?.answers.find(({ entry }) => entry === id);
  if (!own) return '';
  const label = String(result.label);
  const answers = calls
    .filter((call) => (gistOf(call.label) || call.label) === (gistOf(label) || label))
    .flatMap((call) => call.answers)
    .filter(({ seat, character }) =>
      own.character ? isSame(character, own.character) : !character && seat === own.seat,
    );
  const place = answers.indexOf(own) + 1;
  return answers.length > 1
    ? `The DM has called on this roller for ${quote(label)} ${answers.length} times, and this is roll ${place}`
    : '';
}
