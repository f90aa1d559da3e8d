/** The most that something can take. */
export interface Cost {
  /** In steps, each about a microsecond. A replay takes them again. */
  work: number;
  /** The bytes of JSON that it adds to an entry's dice and result. */
  entry: number;
  /** The dice that it throws. Its page has to show each one. */
  dice: number;
  /** The bytes of JSON that it adds to the state, where those could outgrow the entry. */
  state: number;
  /** The steps that it adds to a page that shows it. */
  page: number;
}

export const MEASURES = ['work', 'entry', 'dice', 'state', 'page'] as const;
export const FREE: Cost = { work: 0, entry: 0, dice: 0, state: 0, page: 0 };

function combined(costs: readonly Partial<Cost>[], join: (a: number, b: number) => number): Cost {
  const all = { ...FREE };
  for (const cost of costs) for (const measure of MEASURES) all[measure] = join(all[measure], cost[measure] ?? 0);
  return all;
}

export function together(costs: readonly Partial<Cost>[]): Cost {
  return combined(costs, (a, b) => a + b);
}

/** Of whichever one of them happens. */
export function dearest(costs: readonly Partial<Cost>[]): Cost {
  return combined(costs, Math.max);
}

export function times(count: number, { work = 0, entry = 0, dice = 0, state = 0, page = 0 }: Partial<Cost>): Cost {
  return { work: count * work, entry: count * entry, dice: count * dice, state: count * state, page: count * page };
}

const utf8 = new TextEncoder();

export function jsonBytes(value: unknown): number {
  return utf8.encode(JSON.stringify(value)).length;
}

/** Nobody can steer the dice, so a run of bad luck that is rarer than this is left out of a cost. */
const TOO_RARE = 1e-6;

/** How many times in a row a thing of that chance can happen, if the rules stop it at `most`. */
export function longestRun(chance: number, most: number): number {
  return chance >= 1 ? most : Math.min(most, Math.ceil(Math.log(TOO_RARE) / Math.log(chance)));
}
