// What each kind of step costs. The type checker asks for a row here when a kind is added.

import type { Move } from '../../../rules/rulesets/recipe/program.ts';
import { columnsOf, type Step, type StepOf } from '../../../rules/rulesets/recipe/recipe.ts';
import { type Cost, dearest, jsonBytes, times, together } from '../../../server/cost/cost.ts';
import { modifierWork } from '../odds/work.ts';
import type { Assignment, Tariff } from './tariff.ts';

export interface Pricing extends Omit<Move, 'step'> {
  tariff: Tariff;
  /** How many sets of scores it can take for all that the step asks for to pass. */
  tries: number;
}

interface Kind<S> {
  /** For each name that `columnsOf` lists, the cells that it may be given. Null where all are given plain numbers. */
  cells: ((step: S) => string[][]) | null;
  /** How many times one doing of the step gives them. */
  assignments?(step: S): number;
  /** All else that one doing of the step takes, apart from its `when`. */
  cost(step: S, pricing: Pricing): Partial<Cost>[];
}

/** Asking, and checking the answer. A sample character also has to find one. */
const QUESTION = { work: 100 };
/** Looking through the campaign's characters for the set that the table shares. */
const SHARING = { work: 1000 };
const ROLL = 'Roll 40';

/** A set of scores without its dice, in the entry and on the character. */
function setCost(size: number, dice: string): Cost {
  return together([
    { work: 10, entry: 30, state: 70 + jsonBytes(dice), page: 1 },
    times(size, { work: 1, entry: 9, state: 12, page: 0.1 }),
  ]);
}

function modifiers(count: number, { tariff }: Pricing): Partial<Cost> {
  return { work: count * (1 + modifierWork(tariff.program)) };
}

function byColumn(count: number, rows: readonly { cells: string[] }[]): string[][] {
  return Array.from({ length: count }, (_, index) => rows.map(({ cells }) => cells[index] as string));
}

const KINDS: { [K in Step['kind']]: Kind<StepOf<K>> } = {
  scores: {
    cells: null,
    cost({ names, dice, extra = 0, sets = 1, again, shared }, pricing) {
      const { tariff, site, setSite, tries } = pricing;
      const size = names.length + extra;
      const one = dearest([ROLL, ...names].map((purpose) => tariff.keptThrow(site, dice, purpose)));
      const test = together([tariff.condition(setSite, again?.when), { work: site.scope.kinds.size / 2 + size }]);
      const set = together([times(size, { ...one, state: 0 }), setCost(size, dice), test]);
      const thrown = again?.may ? sets + 1 : again ? tries : sets;
      const faces = times(sets, { state: size * one.state + (shared ? 120 : 0) });
      return [times(thrown, set), faces, QUESTION, modifiers(names.length, pricing), shared ? SHARING : {}];
    },
  },
  array: {
    cells: null,
    cost: ({ numbers }, { tariff, site }) => [
      ...numbers.map((number) => tariff.keptThrow(site, number, ROLL)),
      setCost(numbers.length, numbers[0] ?? ''),
      QUESTION,
    ],
  },
  pool: {
    cells: null,
    cost: ({ names, dice, count }, pricing) => [
      times(count, pricing.tariff.keptThrow(pricing.site, dice, ROLL)),
      setCost(count, dice),
      QUESTION,
      modifiers(names.length, pricing),
    ],
  },
  points: {
    cells: null,
    cost: ({ names, points }, { tariff, site }) => [tariff.roll(site, points), times(2 + names.length / 2, QUESTION)],
  },
  change: {
    cells: null,
    cost({ among, which, values }, pricing) {
      const { tariff, site } = pricing;
      const names = among ?? site.scope.scores;
      const longest = names.reduce((most, name) => (jsonBytes(name) > jsonBytes(most) ? name : most), '');
      const ranking = { work: names.length * (which ? names.length / 8 : 1) };
      return [
        ...values.map((value) => tariff.roll(site, value, longest)),
        times(3 + values.length, ranking),
        { page: ranking.work },
        QUESTION,
        modifiers(values.length, pricing),
      ];
    },
  },
  figure: { cells: ({ names, value }) => names.map(() => [value]), cost: () => [] },
  choose: {
    cells({ options, columns, count = 1 }) {
      const longest = options.map(({ name }) => name).sort((a, b) => jsonBytes(b) - jsonBytes(a));
      return [[longest.slice(0, count).join('; ')], ...byColumn(columns.length, options)];
    },
    assignments: ({ count = 1 }) => count,
    cost: ({ options }, { tariff, site }) => [...options.map(({ needs }) => tariff.condition(site, needs)), QUESTION],
  },
  table: {
    cells: ({ across, columns, rows }) =>
      across ? [rows.flatMap(({ cells }) => cells)] : byColumn(columns.length, rows),
    cost: ({ roll, instead, across, columns: [first], rows }, { tariff, site }) => [
      ...[roll, instead?.roll, across].flatMap((text) => (text ? tariff.roll(site, text, first?.name) : [])),
      tariff.condition(site, instead?.when),
      { work: rows.length / 2 },
    ],
  },
};

const kindOf = (step: Step): Kind<Step> => KINDS[step.kind] as Kind<Step>;

/** What one doing of a step may give, and how many times over. */
export function assignmentsOf(step: Step): { assignments: Assignment[]; count: number } {
  const kind = kindOf(step);
  const all = kind.cells?.(step);
  const assignments = columnsOf(step).map((column, index) => ({
    column,
    cells: [...new Set(all?.[index])].filter(Boolean),
  }));
  return { assignments, count: kind.assignments?.(step) ?? 1 };
}

/** One doing of a step, without the values that it leaves. */
export function stepCost(step: Step, pricing: Pricing): Cost {
  const { tariff, site } = pricing;
  const { assignments, count } = assignmentsOf(step);
  const giving = times(count, together(assignments.map((assignment) => tariff.give(site, assignment))));
  return together([{ work: 5 }, tariff.condition(site, step.when), giving, ...kindOf(step).cost(step, pricing)]);
}
