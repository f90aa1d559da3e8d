/** The chance of each total. A map, because multiplying leaves wide gaps between totals. */
export type Outcomes = Map<number, number>;

/** Takes steps from a budget, and says whether there were enough. A step is one multiplication and addition. */
export type Afford = (steps: number) => boolean;

/** What a map entry, a logarithm or a new array element costs, in steps. */
export const SLOW_STEP = 20;

export function addChance<Key>(outcomes: Map<Key, number>, key: Key, chance: number): void {
  outcomes.set(key, (outcomes.get(key) ?? 0) + chance);
}
