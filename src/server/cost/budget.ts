import { figure } from '../../rules/index.ts';
import { type Cost, MEASURES } from './cost.ts';

/** A measure that is left out has no limit of its own. */
export type Budget = Partial<Cost>;

/** Limits on each part of a request multiply, so these are on the whole. Real games use a small share of them. */
export const BUDGET = {
  /** One entry, or the reading of one recipe. */
  action: { work: 300_000, entry: 1_000_000 },
  /** One entry that runs a recipe. Its page shows the characters as well as their dice. */
  run: { work: 300_000, entry: 500_000, dice: 20_000 },
  /** One character of a recipe, with every level that it can gain. */
  character: { work: 300_000, dice: 20_000, state: 40_000, page: 3000 },
  /** All of a campaign's recipes, characters, grants and monsters. */
  campaign: { work: 64_000_000, state: 13_000_000, page: 1_200_000 },
} satisfies Record<string, Budget>;

/** The first measure in which a cost is past a budget. */
export function pastBudget(cost: Cost, budget: Budget): keyof Cost | undefined {
  return MEASURES.find((measure) => cost[measure] > (budget[measure] ?? Infinity));
}

/** How many things of one cost a budget has room for. */
export function roomFor(each: Cost, budget: Budget): number {
  return Math.floor(Math.min(...MEASURES.map((measure) => (budget[measure] ?? Infinity) / each[measure])));
}

const steps = (count: number): string => `${figure(Math.ceil(count))} steps`;
const kB = (bytes: number): string => `${figure(Math.ceil(bytes / 1000))} kB`;

const WORDS: Record<keyof Cost, (used: number, most: number) => string> = {
  work: (used, most) => `could take ${steps(used)} to work out, and the most is ${steps(most)}`,
  entry: (used, most) => `could write ${kB(used)} in one entry, and the most is ${kB(most)}`,
  dice: (used, most) => `could throw ${figure(Math.ceil(used))} dice, and the most is ${figure(most)}`,
  state: (used, most) => `could take ${kB(used)} to keep, and the most is ${kB(most)}`,
  page: (used, most) => `could take ${steps(used)} to show, and the most is ${steps(most)}`,
};

/** How a cost is past a budget, if it is, in words to follow the name of what has that cost. */
export function excessOf(cost: Cost, budget: Budget): string | undefined {
  const measure = pastBudget(cost, budget);
  return measure && WORDS[measure](cost[measure], budget[measure] ?? Infinity);
}
