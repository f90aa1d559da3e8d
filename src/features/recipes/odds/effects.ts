// What each kind of step could leave its names holding.

import { addChance } from '../../../dice/odds/outcomes.ts';
import { quote, refuse } from '../../../rules/index.ts';
import type { Move } from '../../../rules/rulesets/recipe/program.ts';
import { type Column, columnsOf, type StepOf } from '../../../rules/rulesets/recipe/recipe.ts';
import { clamped } from '../../../rules/rulesets/recipe/values.ts';
import { rangeFaults } from '../../../rules/tables/ranges.ts';
import { type Range, span } from '../../../rules/tables/table.ts';
import { casesOf, conditionChance } from './conditions.ts';
import { between, certain, type Known, numbersOf, type Pins, UNKNOWN, type ValueTracker } from './known-values.ts';

export interface At {
  tracker: ValueTracker;
  move: Move;
  pins: Pins;
}

export type Effects = [name: string, known: Known][];

/** Refuses rows that overlap, or that leave out a number which could come up. */
export function checkBands(rows: readonly Range[], totals: Known): void {
  const top = Math.max(...rows.map(({ max }) => max));
  const inside = rows.map(({ max }) => max + 1).filter((total) => total < top);
  const [first] = rangeFaults(rows, numbersOf(totals) ?? inside.sort((a, b) => a - b));
  if (first) refuse('malformed', `Row ${rows.indexOf(first.row) + 1} ${first.fault.replace('a roll of ', '')}`);
}

function before({ tracker, pins }: At, name: string): Known {
  return tracker.source({ name, take: 'value' }, pins);
}

function added(at: At, { name, as, add }: Column, given: Known): Known {
  if (!add || !at.tracker.names.has(name)) return given;
  return at.tracker.combine(before(at, name), given, (was, more) =>
    as === 'number' ? clamped(Number(was) + Number(more)) : [was, more].filter(Boolean).join('; '),
  );
}

/** Whether a cell reads a figure that its own step may have changed just before. */
function readsOwnStep({ move: { step, site } }: At, column: Column, cell: string): boolean {
  const names = columnsOf(step).map(({ name }) => name);
  const earlier = names.slice(0, names.indexOf(column.name));
  const read = [...site.formula(cell).terms.values()].flatMap((term) =>
    'name' in term ? term.name : site.scope.scores,
  );
  return read.some((name) => earlier.includes(name));
}

function cellOf(at: At, column: Column, cell: string = ''): Known {
  if (cell === '') return before(at, column.name);
  if (column.as === 'number' && readsOwnStep(at, column, cell)) return UNKNOWN;
  if (column.as === 'number') return added(at, column, at.tracker.formula(at.move.site, cell, at.pins));
  return column.as === 'text' && /\[\[|d[\d%]/i.test(cell) ? UNKNOWN : added(at, column, certain(cell));
}

/** The cells that a column may give, by their chances. */
function cellsOf(at: At, column: Column, chances: Map<string, number>, deciding: Known): Known {
  return at.tracker.mix(
    [...chances].map(([cell, chance]) => [cellOf(at, column, cell), chance]),
    deciding,
  );
}

export function tableTotals({ tracker, move: { site }, pins }: At, { roll, instead }: StepOf<'table'>): Known {
  if (!instead) return tracker.formula(site, roll, pins);
  const { all, deciding } = casesOf(tracker, site, instead.when);
  const parts = all.flatMap((each) => {
    const both = new Map([...each.pins, ...pins]);
    const { chance } = conditionChance(tracker, site, instead.when, both);
    const totals = (text: string, share: number) => [tracker.formula(site, text, both), each.chance * share] as const;
    return [totals(instead.roll, chance), totals(roll, 1 - chance)];
  });
  return tracker.mix(parts, deciding);
}

function tableEffects(at: At, step: StepOf<'table'>): Effects {
  const { tracker, move, pins } = at;
  const { rows, across, columns } = step;
  const totals = tableTotals(at, step);
  if (!tracker.afford(rows.length * 10) && pins.size > 0) return columns.map(({ name }) => [name, UNKNOWN]);
  checkBands(rows, totals);
  const places = across ? tracker.formula(move.site, across, pins) : certain(1);
  const [least = 1, ...others] = numbersOf(places) ?? [];
  const most = others.at(-1) ?? least;
  const short = rows.findIndex(({ cells }) => least < 1 || cells.length < most);
  if (short >= 0)
    refuse(
      'malformed',
      `${quote(across ?? '')} can be ${span(least, most)}, and row ${short + 1} has columns 1 to ${rows[short]?.cells.length}.`,
    );
  const picked = tracker.map(
    totals,
    (total) => rows.findIndex(({ min, max }) => min <= Number(total) && Number(total) <= max),
    Math.ceil(rows.length / 50),
  );
  const spots = tracker.combine(picked, places, (row, place) => `${row} ${place}`);
  return columns.map((column, index) => {
    const chances = new Map<string, number>();
    for (const [spot, chance] of spots.outcomes ?? []) {
      const [row = 0, place = 1] = String(spot).split(' ').map(Number);
      addChance(chances, rows[row]?.cells[place - 1 + index] ?? '', chance);
    }
    return [column.name, spots.outcomes ? cellsOf(at, column, chances, spots) : UNKNOWN];
  });
}

function chooseEffects(at: At, step: StepOf<'choose'>): Effects {
  const grid = step.options.map(({ name, cells }) => [name, ...cells]);
  return columnsOf(step).map((column, index) => {
    const chances = new Map(grid.map((cells) => [cells[index] ?? '', 1 / grid.length]));
    return [column.name, (step.count ?? 1) > 1 ? UNKNOWN : cellsOf(at, column, chances, UNKNOWN)];
  });
}

function changeEffects(at: At, { among, how, values, min, max }: StepOf<'change'>): Effects {
  const { tracker, move } = at;
  const names = among ?? move.site.scope.scores;
  const fresh = (value: string): Known => {
    const known = tracker.formula(move.site, value);
    return how !== 'add' && tracker.program.recipe.modifiers?.only && move.site.formula(value).dice > 0
      ? tracker.modifiers(known)
      : known;
  };
  const news = tracker.either(how === 'swap' ? names.map((name) => before(at, name)) : values.map(fresh));
  return names.map((name) => {
    const changed = tracker.combine(before(at, name), news, (was, value) => {
      const to =
        how === 'add'
          ? Number(was) + Number(value)
          : how === 'better'
            ? Math.max(Number(was), Number(value))
            : Number(value);
      return clamped(to, Math.min(Number(was), min ?? to), Math.max(Number(was), max ?? to));
    });
    return [name, tracker.either([before(at, name), changed])];
  });
}

function pointsEffects(
  at: At,
  { names, points, from, min = 0, max = Infinity, costs, trade }: StepOf<'points'>,
): Effects {
  const purse = numbersOf(at.tracker.formula(at.move.site, points))?.at(-1) ?? Infinity;
  return names.map((name) => {
    const starts = from === undefined ? numbersOf(before(at, name)) : [from];
    if (!starts) return [name, UNKNOWN];
    const [least = 0, most = least] = [starts[0], starts.at(-1)];
    const rise = costs
      ? costs.findLastIndex((cost) => cost + (names.length - 1) * Math.min(...costs) <= purse)
      : trade
        ? Infinity
        : purse;
    return [name, between(trade ? Math.min(least, min) : least, Math.max(most, Math.min(max, most + rise)))];
  });
}

/** What one score could be, of numbers that the player arranges or shares out. */
function placed({ tracker, move: { site } }: At, step: StepOf<'array' | 'pool'>): Known {
  if (step.kind === 'array') return tracker.either(step.numbers.map((number) => tracker.formula(site, number)));
  const { dice, count, each, from = 0, max = Infinity } = step;
  const rolls = numbersOf(tracker.formula(site, dice));
  if (!rolls) return UNKNOWN;
  const ends = [each ?? 0, each ?? count].flatMap((taken) =>
    [rolls[0], rolls.at(-1)].map((roll = 0) => Math.min(max, from + taken * roll)),
  );
  const totals = between(Math.min(...ends), Math.max(...ends));
  return tracker.program.recipe.modifiers?.only ? tracker.modifiers(totals) : totals;
}

/** `score` is what one score of a rolled set could be. */
export function effectsOf(at: At, score: Known): Effects {
  const { step } = at.move;
  switch (step.kind) {
    case 'scores':
    case 'array':
    case 'pool':
      return columnsOf(step).map((column) => [
        column.name,
        added(at, column, step.kind === 'scores' ? score : placed(at, step)),
      ]);
    case 'figure':
      return columnsOf(step).map((column) => {
        const known = cellOf(at, column, step.value);
        return [
          column.name,
          step.as === 'number' ? at.tracker.map(known, (value) => clamped(Number(value), step.min, step.max)) : known,
        ];
      });
    case 'points':
      return pointsEffects(at, step);
    case 'change':
      return changeEffects(at, step);
    case 'choose':
      return chooseEffects(at, step);
    case 'table':
      return tableEffects(at, step);
  }
}
