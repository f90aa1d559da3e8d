// Finds stand-in dice that give a house-rules character the very scores that a case needs.
import { range } from '../random.ts';
import { core, house } from '../release.ts';
import { nextProof } from './point.ts';

/** For each score that a pool can give, three dice that give it. */
function picksOf(faces) {
  const picks = [];
  for (let a = 0; a < faces.length; a++)
    for (let b = a + 1; b < faces.length; b++)
      for (let c = b + 1; c < faces.length; c++) picks[faces[a] + faces[b] + faces[c]] = [a, b, c];
  return picks;
}

const STOCK = range(1, 30_000).map(() => {
  const proof = nextProof();
  const next = core.faceStream(proof);
  return { proof, pools: house.FIRST_POOLS.map((size) => picksOf(range(1, size).map(() => next(6)))) };
});

/** Gives each want, `{ ability, scores }`, a pool of its own that offers one of those scores. */
function match(pools, [want, ...rest], taken = []) {
  if (!want) return taken;
  for (let pool = pools.length - 1; pool >= 0; pool--) {
    const score = taken.every((each) => each.pool !== pool) && want.scores.find((each) => pools[pool][each]);
    const found = score && match(pools, rest, [...taken, { ...want, pool, pick: pools[pool][score] }]);
    if (found) return found;
  }
  return undefined;
}

const rolledAt = new Map();

/**
 * Rolls seat 1 a first character, and tries a build whose scores suit its career, except those in `exact`, which are
 * before racial adjustment. Nothing is tried where no dice in the stock will do.
 */
export function tryBuild(point, career, exact = {}, more = {}) {
  const wants = core.ABILITIES.map((ability) => {
    const [min, max] = house.rangeOf(career.race, ability);
    const least = house.minimumOf(career, ability) - (house.RACES[career.race].adjustments[ability] ?? 0);
    return { ability, scores: exact[ability] ? [exact[ability]] : range(Math.max(min, least), max) };
  }).sort((a, b) => a.scores.length - b.scores.length);
  const rolled = rolledAt.get(point) ?? rolledAt.set(point, new Map()).get(point);
  const suits = ({ pools }) => match(pools, wants);
  const dice = [...rolled.keys()].find(suits) ?? STOCK.find(suits);
  if (!dice) return undefined;
  if (!rolled.has(dice)) rolled.set(dice, point.act(1, { type: 'roll-character' }, dice));
  const taken = suits(dice);
  return rolled.get(dice).try(1, {
    type: 'build',
    character: 1,
    picks: range(0, 6).map((pool) => taken.find((each) => each.pool === pool)?.pick ?? [0, 1, 2]),
    assign: core.byAbility((ability) => taken.find((each) => each.ability === ability).pool),
    ...career,
    alignment: house.alignmentsFor(career.classes)[0] ?? 'N',
    name: 'Bryn',
    ...more,
  });
}
