import { listed } from '../../../rules/phrases.ts';
import { ABILITIES, byAbility } from '../../../rules/rulesets/abilities.ts';
import {
  arrangementProblems,
  bestPicks,
  DICE_IN_SCORE,
  poolScores,
} from '../../../rules/rulesets/adnd2e-house/pools.ts';
import type { Arrangement } from '../../../rules/rulesets/adnd2e-house/types.ts';

/** An arrangement as its form holds it: each pool names an ability, or '' if it is the spare. It may be illegal. */
export interface Placing {
  picks: number[][];
  places: string[];
}

export function placingOf({ picks, assign }: Arrangement): Placing {
  return { picks, places: picks.map((_, pool) => ABILITIES.find((ability) => assign[ability] === pool) ?? '') };
}

export function arrangementOf({ picks, places }: Placing): Arrangement {
  return { picks, assign: byAbility((ability) => places.indexOf(ability)) };
}

/** The best dice, in order, with the worst of seven pools to spare. */
export function firstPlacing(pools: number[][]): Placing {
  const scores = poolScores(pools);
  const spare = pools.length > ABILITIES.length ? scores.lastIndexOf(Math.min(...scores)) : pools.length;
  const places: string[] = [...ABILITIES];
  return { picks: bestPicks(pools), places: places.toSpliced(spare, 0, '').slice(0, pools.length) };
}

export function readPlacing(pools: number[][], fields: FormData | URLSearchParams): Placing {
  return {
    picks: pools.map((faces, pool) =>
      [...faces.keys()].filter((die) => fields.getAll(`picks.${pool}`).includes(`${die}`)),
    ),
    places: pools.map((_, pool) => ABILITIES.find((ability) => ability === fields.get(`place.${pool}`)) ?? ''),
  };
}

export function placingProblems(pools: number[][], placing: Placing): string[] {
  const missing = ABILITIES.filter((ability) => !placing.places.includes(ability)).map((each) => each.toUpperCase());
  if (missing.length > 0) return [`Give each ability a pool of its own. None goes to ${listed(missing)}.`];
  return arrangementProblems(pools, arrangementOf(placing));
}

/** A pool's pick once a die has been tapped. A fourth die takes the place of the lowest of the other three. */
export function afterTap(faces: number[], pick: number[], tapped: number): number[] {
  if (pick.includes(tapped)) return pick.filter((die) => die !== tapped);
  const kept = pick.toSorted((a, b) => (faces[b] ?? 0) - (faces[a] ?? 0)).slice(0, DICE_IN_SCORE - 1);
  return [...kept, tapped].sort((a, b) => a - b);
}

/** The places once a pool has been given another. The pool that had it takes the one that was given up. */
export function afterMove(places: string[], pool: number, place: string): string[] {
  const rival = places.findIndex((each, other) => other !== pool && each === place);
  const moved = places.with(pool, place);
  return rival < 0 ? moved : moved.with(rival, places[pool] ?? '');
}
