import { sum } from '../../../rules/index.ts';
import type { Site } from '../../../rules/rulesets/recipe/program.ts';
import type { Condition, Test } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Term } from '../../../rules/rulesets/recipe/scope.ts';
import { compares, groupsOf, passes } from '../../../rules/rulesets/recipe/values.ts';
import {
  certain,
  independent,
  type Knowledge,
  type Known,
  knownKey,
  type Pins,
  rootsOf,
  UNKNOWN,
} from './known-values.ts';

const MOST_CASES = 600;
/** Of finding the terms in one test. */
export const TEST_WORK = 4;

export function termsOf(site: Site, condition: Condition): Term[] {
  return condition.flatMap(({ left, right }): Term[] => {
    const name = site.textIn(left);
    return name ? [{ name, take: 'value' }] : [left, right].flatMap((text) => [...site.formula(text).terms.values()]);
  });
}

export interface Cases {
  all: { pins: Pins; chance: number }[];
  /** Stands for which case it is. */
  deciding: Known;
}

/** Every way that the names in some tests could stand. If those are too many, one case in which none is pinned. */
export function casesOf(knowledge: Knowledge, site: Site, tests: Condition): Cases {
  knowledge.spend(TEST_WORK * tests.length);
  const sources = new Map(termsOf(site, tests).map((term) => [knownKey(term), knowledge.source(term)]));
  const count = [...sources.values()].reduce((all, { outcomes }) => all * (outcomes?.size ?? Infinity), 1);
  let all = [{ pins: new Map(), chance: 1 }];
  if (count > MOST_CASES || !knowledge.afford(count * tests.length * 20)) return { all, deciding: UNKNOWN };
  for (const [key, { outcomes }] of sources) {
    const values = [...(outcomes ?? [])];
    all = all.flatMap(({ pins, chance }) =>
      values.map(([value, share]) => ({ pins: new Map(pins).set(key, value), chance: chance * share })),
    );
  }
  const known = [...sources.values()];
  return { all, deciding: { ...certain(0), exact: independent(known), roots: rootsOf(known) } };
}

function verdicts(knowledge: Knowledge, site: Site, test: Test, pins: Pins): Known {
  const name = site.textIn(test.left);
  if (name)
    return knowledge.map(
      knowledge.source({ name, take: 'value' }, pins),
      (text) => Number(passes(test, site, () => text || '')),
      5,
    );
  const [left, right] = [knowledge.formula(site, test.left, pins), knowledge.formula(site, test.right, pins)];
  return knowledge.combine(left, right, (a, b) => Number(compares(test.is, Number(a), Number(b))));
}

/** Exactly 0 or 1 only where that is sure. */
export function conditionChance(
  knowledge: Knowledge,
  site: Site,
  condition: Condition,
  pins: Pins,
): { chance: number; exact: boolean } {
  const groups = groupsOf(condition).map((group) => group.map((test) => verdicts(knowledge, site, test, pins)));
  const share = ({ outcomes }: Known): number =>
    outcomes ? (outcomes.get(1) ?? 0) / sum([...outcomes.values()]) : 0.5;
  const chances = groups.map((group) => group.reduce((all, verdict) => all * share(verdict), 1));
  return { chance: chances.reduce((any, chance) => any + (1 - any) * chance, 0), exact: independent(groups.flat()) };
}

export function canHold(knowledge: Knowledge, site: Site, condition: Condition): boolean {
  return casesOf(knowledge, site, condition).all.some(
    ({ pins }) => conditionChance(knowledge, site, condition, pins).chance > 0,
  );
}

/** Whether at least `count` of some conditions are sure to hold, whenever `given` does. */
export function sureToHold(
  knowledge: Knowledge,
  site: Site,
  conditions: Condition[],
  given: Condition,
  count: number = 1,
): boolean {
  const implied = (condition: Condition): boolean =>
    condition.length === 0 || JSON.stringify(condition) === JSON.stringify(given);
  knowledge.spend(TEST_WORK * conditions.length * (1 + given.length));
  if (conditions.filter(implied).length >= count) return true;
  return casesOf(knowledge, site, [...given, ...conditions.flat()]).all.every(({ pins }) => {
    const chance = (condition: Condition): number => conditionChance(knowledge, site, condition, pins).chance;
    return chance(given) === 0 || conditions.filter((condition) => chance(condition) === 1).length >= count;
  });
}
