// Rolls that the player shares out, several to a score.
import { sum } from '../../../dice/roller.ts';
import { plural } from '../../../phrases.ts';
import { refuse } from '../../../refusal.ts';
import type { Run } from '../making.ts';
import type { StepOf } from '../recipe.ts';
import { highestOf, openSets, rolledSet, settle, storedScore } from '../sets.ts';
import { demand } from '../site.ts';
import { numberColumns, type StepRule } from './rule.ts';

type Pool = StepOf<'pool'>;

/** Where each score takes a fixed number of rolls, the lowest of those to spare are left out. */
export function rollsToShare(run: Run, { names, each, count }: Pool): number[] {
  return highestOf(openSets(run.state)[0]?.totals ?? [], each ? each * names.length : count);
}

/** `picks` has the place of a name for each roll. */
function checkShares(run: Run, step: Pool, picks: readonly number[]): void {
  const { names, each } = step;
  const { length } = rollsToShare(run, step);
  if (picks.length !== length || picks.some((pick) => names[pick] === undefined))
    refuse('malformed', `Put each of the ${plural(length, 'roll')} on a score.`);
  const counts = names.map((name, index) => ({ name, count: picks.filter((pick) => pick === index).length }));
  const odd = counts.filter(({ count }) => each && count !== each).map(({ name, count }) => `${name} has ${count}`);
  if (odd.length > 0) refuse('malformed', `Each score takes ${plural(each ?? 0, 'roll')}, but ${odd.join(', ')}.`);
}

function sharePool(run: Run, step: Pool, picks: readonly number[]): null {
  const rolls = rollsToShare(run, step);
  for (const [index, name] of step.names.entries()) {
    const total = (step.from ?? 0) + sum(rolls.filter((_, roll) => picks[roll] === index));
    run.put(name, storedScore(run, Math.min(total, step.max ?? total)), step.add);
  }
  settle(run, openSets(run.state), 'kept');
  return null;
}

export const poolRule: StepRule<Pool> = {
  columns: numberColumns,
  makesScores: () => true,
  check({ names, dice, count, each = 0 }, { site }) {
    demand(count >= each * names.length, `With ${each} for each score, it takes at least ${each * names.length} dice.`);
    return count * Math.max(1, site.formula(dice).dice);
  },
  begin(run, { dice, count }) {
    run.state.sets = [...run.state.sets, rolledSet(run, Array<string>(count).fill(dice))];
    return 'pool';
  },
  answers: { pool: { check: checkShares, take: sharePool } },
};
