import { type Ability, listed, type Scores, sum } from '../../rules/index.ts';
import { TRADE, tradable } from '../../rules/rulesets/ose-level0/first-level.ts';
import { CLASS_RULES, type ClassId } from '../../rules/rulesets/ose-level0/tables/classes.ts';

export interface Trade {
  /** For an address: "int9-str14". */
  id: string;
  /** Those that change. */
  scores: Partial<Scores>;
  text: string;
}

/** Every way to move each of some scores by from 0 up to its `most` steps. */
function ways(abilities: readonly Ability[], most: (ability: Ability) => number): [Ability, number][][] {
  return abilities.reduce<[Ability, number][][]>(
    (all, ability) =>
      all.flatMap((way) => [
        way,
        ...Array.from({ length: most(ability) }, (_, step): [Ability, number][] => [...way, [ability, step + 1]]),
      ]),
    [[]],
  );
}

/** O18: every trade of points that a class allows, smallest first. */
export function tradesFor(id: ClassId, rolled: Scores): Trade[] {
  const steps = (way: [Ability, number][]): number => sum(way.map(([, count]) => count));
  const lowerings = ways(tradable(id), (ability) => Math.floor((rolled[ability] - TRADE.floor) / TRADE.price));
  const raisings = ways(CLASS_RULES[id].primeRequisites, (ability) => TRADE.ceiling - rolled[ability]);
  const moved = (way: [Ability, number][], by: number): [Ability, number][] =>
    way.map(([ability, count]) => [ability, rolled[ability] + by * count]);
  const named = (way: [Ability, number][]): string =>
    listed(way.map(([ability, score]) => `${ability.toUpperCase()} ${score}`));
  return lowerings
    .filter((down) => down.length > 0)
    .sort((a, b) => steps(a) - steps(b))
    .flatMap((down) =>
      raisings
        .filter((up) => steps(up) === steps(down))
        .map((up) => {
          const [gained, lost] = [moved(up, 1), moved(down, -TRADE.price)];
          const all = [...gained, ...lost];
          return {
            id: all.map((each) => each.join('')).join('-'),
            scores: Object.fromEntries(all),
            text: `${named(gained)}, leaving ${named(lost)}`,
          };
        }),
    );
}
