import { sum } from '../../../dice/roller.ts';
import { figure, plural, quote } from '../../../phrases.ts';
import { refuse } from '../../../refusal.ts';
import type { Run } from '../making.ts';
import { RECIPE_LIMITS, type StepOf } from '../recipe.ts';
import { demand, noDice } from '../site.ts';
import { numberColumns, type StepRule } from './rule.ts';

export interface Purse {
  points: number;
  scores: { name: string; from: number; min: number; max: number }[];
}

export function purseOf(run: Run, step: StepOf<'points'>): Purse {
  const scores = step.names.map((name) => {
    const from = step.from ?? run.number(name);
    const max = Math.min(step.max ?? RECIPE_LIMITS.figure, step.costs ? from + step.costs.length - 1 : Infinity);
    return { name, from, min: step.trade ? Math.min(from, step.min ?? 0) : from, max: Math.max(from, max) };
  });
  return { points: Math.max(0, run.roll(step.points, '').total), scores };
}

/** What it costs to move scores by these amounts. What is taken off them all buys a point for each `trade`. */
export function costOf(
  { costs, trade = 1 }: Pick<StepOf<'points'>, 'costs' | 'trade'>,
  moves: readonly number[],
): number {
  if (costs) return sum(moves.map((move) => costs[move] ?? move));
  const spent = sum(moves.filter((move) => move > 0));
  return spent - Math.floor(-sum(moves.filter((move) => move < 0)) / trade);
}

function checkPoints(run: Run, step: StepOf<'points'>, picks: readonly number[]): void {
  const { points, scores } = purseOf(run, step);
  if (picks.length !== scores.length) refuse('malformed', `Give a number for each of the ${scores.length}.`);
  const moves = scores.map(({ name, from, min, max }, index) => {
    const to = picks[index] as number;
    return to >= min && to <= max
      ? to - from
      : refuse('malformed', `${quote(name)} must be from ${figure(min)} to ${figure(max)}.`);
  });
  const cost = costOf(step, moves);
  if (cost > points)
    refuse('malformed', `That costs ${plural(cost, 'point')}, and there are ${figure(points)} to spend.`);
}

export const pointsRule: StepRule<StepOf<'points'>> = {
  columns: ({ names, from }) => numberColumns({ names, add: from === undefined }),
  makesScores: ({ skills }) => !skills,
  check({ points, costs, from, trade }, { site }) {
    noDice(site.formula(points).dice, 'The number of points');
    demand(!costs || from !== undefined, 'With a list of costs, say what every score starts at.');
    demand(!costs || ((costs[0] as number) <= 0 && !trade), 'The costs begin with 0 or less, and allow no trading.');
    return 0;
  },
  begin: () => 'points',
  answers: {
    points: {
      check: checkPoints,
      take(run, { names }, picks) {
        for (const [index, name] of names.entries()) run.put(name, picks[index] as number);
        return null;
      },
    },
  },
};
