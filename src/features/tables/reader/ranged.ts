import { plural } from '../../../rules/index.ts';
import { TABLE_DICE } from '../../../rules/tables/check.ts';
import { rangeFaults } from '../../../rules/tables/ranges.ts';
import { totalsOf } from '../../../rules/tables/sums.ts';
import { type Range, span } from '../../../rules/tables/table.ts';
import { diceNamed, diceThatFit, isTableDice, ODD_DICE } from './dice.ts';
import { excerpt } from './grids.ts';
import { isDate, rangesIn, type WrittenRoll } from './rolls.ts';

/** Where a table's dice are named. What the DM typed is final, and a heading is trusted over a title. */
export interface Stated {
  typed: string;
  heading: string;
  title: string;
  formula: string | undefined;
}

export interface Ranged {
  dice: string;
  /** For each row. A fault is the rest of a sentence that starts with the row. */
  rows: (Range & { faults: string[] })[];
  faults: string[];
  notes: string[];
}

function unreadable(cell: string): string {
  if (!cell) return 'has no roll.';
  const fix = isDate(cell)
    ? ', which looks like a range that a spreadsheet turned into a date. Type the range again with “to”, as in “1 to 6”.'
    : '. Write a number or a range, such as 7 or 1–6.';
  return `has ${excerpt(cell)} for its roll${fix}`;
}

function reaching({ min, max, open }: WrittenRoll, totals: readonly number[]): Range {
  return {
    min: open === 'low' ? Math.min(min, totals[0] ?? min) : min,
    max: open === 'high' ? Math.max(max, totals.at(-1) ?? max) : max,
  };
}

/** The rows that no throw of some dice can reach, or undefined if a throw could find no row. */
function outOfReach(dice: string, ranges: readonly WrittenRoll[]): WrittenRoll[] | undefined {
  const totals = totalsOf(dice);
  const rows = ranges.map((range) => reaching(range, totals ?? []));
  if (!totals || rangeFaults(rows, totals).some(({ fault }) => fault.includes('gap'))) return undefined;
  return ranges.filter(({ min, max }) => max < (totals[0] ?? 0) || min > (totals.at(-1) ?? 0));
}

function diceFor(ranges: readonly WrittenRoll[], { typed, heading, title }: Stated): string {
  const low = Math.min(...ranges.map(({ min, max }) => Math.min(min, max)));
  const fit = diceThatFit(low, Math.max(...ranges.map(({ min, max }) => Math.max(min, max))));
  const firm = diceNamed(typed || heading);
  const named = firm.length > 0 ? firm : diceNamed(title);
  const exact = named.includes(fit) ? fit : named.find((dice) => outOfReach(dice, ranges)?.every(({ open }) => open));
  const covering = firm.find((dice) => outOfReach(dice, ranges));
  // Rows from 2 to 12 under "d12" have lost their first, and are no table for 2d6.
  const mayDiffer = !typed && (firm.length === 0 || low <= 1) && outOfReach(fit, ranges);
  return exact ?? covering ?? (mayDiffer ? fit : (named[0] ?? fit));
}

function byPosition(count: number, { typed, heading, title }: Stated): WrittenRoll[] {
  const named = diceNamed(typed || heading || title).map(totalsOf);
  const totals = named.find((each) => each?.length === count);
  return Array.from({ length: count }, (_, index) => totals?.[index] ?? index + 1).map((min) => ({ min, max: min }));
}

/** Gives each row its range, and the table its dice. `rolls` are the cells of the column of rolls, or a count of rows. */
export function ranged(rolls: readonly string[] | number, stated: Stated): Ranged {
  const written = typeof rolls === 'number' ? byPosition(rolls, stated) : rangesIn(rolls);
  const readable = written.filter((range) => range !== undefined);
  const dice = readable.length > 0 ? diceFor(readable, stated) : '1d1';
  const totals = totalsOf(dice) ?? [];
  const rows = written.map((range, index) => ({
    ...reaching(range ?? { min: 0, max: 0 }, totals),
    faults: range ? [] : [unreadable((rolls as string[])[index] ?? '')],
    // Its neighbour's unreadable roll is what leaves the gap.
    excused: [index - 1, index + 1].some((beside) => beside in written && !written[beside]),
  }));
  for (const { row, fault } of rangeFaults(
    rows.filter((_, index) => written[index]),
    totals,
  )) {
    if (!(row.excused && fault.includes('gap'))) row.faults.push(fault);
  }
  const said = stated.typed || [stated.heading, stated.title].find((text) => diceNamed(text).length > 0) || '';
  const named = diceNamed(said);
  const beyond = outOfReach(dice, readable)?.filter(({ open }) => !open) ?? [];
  const notes = [
    named.length > 0 &&
      !named.some((each) => dice === each || dice === `${each}-1`) &&
      `${excerpt(said)} does not fit the rows, so they are rolled with ${dice}.`,
    !said && dice === '2d10' && 'The rows fit 1d8+1d12 as well as 2d10, which is used.',
    beyond[0] &&
      `Only a modifier can take ${dice} to ${plural(beyond.length, 'row')}, the first at ${span(beyond[0].min, beyond[0].max)}.`,
  ];
  const asked = stated.typed || stated.formula || ODD_DICE.exec(stated.heading)?.[0];
  const unrollable = totals.length === 0 || (asked && !isTableDice(asked));
  return {
    dice,
    rows: rows.map(({ excused: _, ...row }) => row),
    faults: unrollable ? [`This table cannot be rolled with ${excerpt(asked || dice)}. ${TABLE_DICE}`] : [],
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
