import { sum } from '../../dice/roller.ts';
import { ABILITIES, byAbility, type Scores } from '../abilities.ts';
import type { Arrangement } from './types.ts';

export const FIRST_POOLS = [9, 8, 7, 6, 5, 4, 3];
const LATER_POOL = 4;
export const DICE_IN_SCORE = 3;

/** H1 and H2: the number of dice in each pool. */
export function poolSizes(first: boolean, comeliness: boolean): number[] {
  return first ? FIRST_POOLS : Array(ABILITIES.length + Number(comeliness)).fill(LATER_POOL);
}

/** The positions of a pool's three highest dice. Of equal dice, the earlier is taken. */
export function bestPick(pool: readonly number[]): number[] {
  const highest = [...pool.entries()].sort(([, a], [, b]) => b - a).slice(0, DICE_IN_SCORE);
  return highest.map(([position]) => position).sort((a, b) => a - b);
}

export function bestPicks(pools: readonly number[][]): number[][] {
  return pools.map(bestPick);
}

export function pickedFaces(pool: readonly number[], pick: readonly number[]): number[] {
  return pool.filter((_, position) => pick.includes(position));
}

/** The score that each pool gives. */
export function poolScores(pools: readonly number[][], picks: readonly number[][] = bestPicks(pools)): number[] {
  return pools.map((pool, index) => sum(pickedFaces(pool, picks[index] ?? [])));
}

/** The six scores, before any racial adjustment. */
export function rolledScores(pools: readonly number[][], { picks, assign }: Arrangement): Scores {
  const scores = poolScores(pools, picks);
  return byAbility((ability) => scores[assign[ability]] ?? 0);
}

/** The pool that no ability takes, which is Comeliness where that is in use. −1 if there is none. */
export function sparePool(pools: readonly number[][], assign: Arrangement['assign']): number {
  return pools.findIndex((_, index) => !Object.values(assign).includes(index));
}

/** Why these picks and this assignment cannot be made from the pools. Empty if they can. */
export function arrangementProblems(pools: readonly number[][], { picks, assign }: Arrangement): string[] {
  if (picks.length !== pools.length) return [`Pick three dice from each of the ${pools.length} pools.`];
  const badPicks = pools.flatMap((pool, index) => {
    const pick = picks[index] ?? [];
    const isThree = pick.length === DICE_IN_SCORE && pickedFaces(pool, pick).length === DICE_IN_SCORE;
    return isThree ? [] : [`Pick exactly three of the ${pool.length} dice in pool ${index + 1}.`];
  });
  const badPools = ABILITIES.flatMap((ability) => {
    const [name, pool] = [ability.toUpperCase(), assign[ability]];
    const owner = ABILITIES.find((other) => assign[other] === pool) ?? ability;
    if (!pools[pool]) return [`${name} needs one of the ${pools.length} pools.`];
    return owner === ability ? [] : [`${owner.toUpperCase()} and ${name} cannot both take pool ${pool + 1}.`];
  });
  return [...badPicks, ...badPools];
}
