import { ABILITIES, type Ability, byAbility, type Scores, sum } from '../../rules/index.ts';
import {
  classProblems,
  combinationProblems,
  minimumOf,
  raceProblems,
  racialRange,
} from '../../rules/rulesets/adnd2e-house/careers.ts';
import { bestPicks, DICE_IN_SCORE, pickedFaces } from '../../rules/rulesets/adnd2e-house/pools.ts';
import { type Pot, splitProblems } from '../../rules/rulesets/adnd2e-house/sharing.ts';
import { CLASS_IDS, CLASSES, type ClassId } from '../../rules/rulesets/adnd2e-house/tables/classes.ts';
import { RACE_IDS, RACES, type RaceId } from '../../rules/rulesets/adnd2e-house/tables/races.ts';
import type { Arrangement, Career } from '../../rules/rulesets/adnd2e-house/types.ts';

/** A score that one pool can give. */
interface Offer {
  pool: number;
  pick: number[];
  score: number;
}

function combinations(items: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) => combinations(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));
}

/** Every pick of a pool, highest first. */
function offersOf(faces: readonly number[], pool: number): Offer[] {
  return combinations([...faces.keys()], DICE_IN_SCORE)
    .map((pick) => ({ pool, pick, score: sum(pickedFaces(faces, pick)) }))
    .sort((a, b) => b.score - a.score);
}

/** From each pool, the highest score that the race and classes allow in this ability. */
function suitable(offers: Offer[][], career: Career, ability: Ability): Offer[] {
  const [min, max] = racialRange(career.race, ability);
  const least = Math.max(min, minimumOf(career, ability) - (RACES[career.race].adjustments[ability] ?? 0));
  return offers.flatMap((pool) => pool.find(({ score }) => score >= least && score <= max) ?? []);
}

/** Prime requisites get the best scores, then CON and DEX, which help everyone. */
function weightOf({ classes }: Career, ability: Ability): number {
  if (classes.some((id) => CLASSES[id].primes.includes(ability))) return 10;
  return ability === 'con' || ability === 'dex' ? 2 : 1;
}

/** One offer for each ability, no two from one pool. There are at most 5,040 ways, so all are tried. */
function bestMatch(offers: Offer[][], career: Career): Offer[] | null {
  const wants = ABILITIES.map((each) => ({ offers: suitable(offers, career, each), weight: weightOf(career, each) }));
  let best: Offer[] | null = null;
  let bestWorth = 0;
  const extend = (taken: Offer[], worth: number): void => {
    const want = wants[taken.length];
    if (!want) {
      if (worth > bestWorth) [best, bestWorth] = [taken, worth];
      return;
    }
    for (const offer of want.offers) {
      if (taken.every(({ pool }) => pool !== offer.pool)) extend([...taken, offer], worth + want.weight * offer.score);
    }
  };
  extend([], 0);
  return best;
}

/** A legal arrangement for a class or set of classes, or null if there is none. With no race, humans are tried first. */
export function arrangeFor(
  pools: readonly number[][],
  wanted: ClassId | ClassId[],
  race?: RaceId,
): (Arrangement & Career) | null {
  const offers = pools.map(offersOf);
  for (const each of race ? [race] : RACE_IDS) {
    const career = { race: each, classes: [wanted].flat() };
    const match = combinationProblems(career).length === 0 && bestMatch(offers, career);
    if (!match) continue;
    return {
      ...career,
      picks: bestPicks(pools).map((best, index) => match.find(({ pool }) => pool === index)?.pick ?? best),
      assign: byAbility((ability) => (match[ABILITIES.indexOf(ability)] as Offer).pool),
    };
  }
  return null;
}

/** True where no pick of the dice gives any race any class: the one case for which voiding is suggested. */
export function fitsNoClass(pools: readonly number[][]): boolean {
  return CLASS_IDS.every((id) => !arrangeFor(pools, id));
}

/** The sets of classes that a race may take with these rolled scores and this much to share. */
export function legalClassSets(rolled: Scores, race: RaceId, pot: Pot): ClassId[][] {
  if (raceProblems(rolled, race).length > 0) return [];
  return classSets(race).filter(
    (classes) => [...classProblems(rolled, { race, classes }), ...splitProblems({ race, classes }, pot)].length === 0,
  );
}

/** Every set of classes that the book allows a race, whatever its scores. Single classes come first. */
export function classSets(race: RaceId): ClassId[][] {
  const pairs = (): ClassId[][] => CLASS_IDS.flatMap((old) => CLASS_IDS.map((next) => [old, next]));
  const sets = [...CLASS_IDS.map((id) => [id]), ...(race === 'human' ? pairs() : RACES[race].multiClass)];
  return sets.filter((classes) => combinationProblems({ race, classes }).length === 0);
}
