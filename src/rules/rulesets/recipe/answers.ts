// What a player may answer. An answer is a list of whole numbers, and each question has at least one that is legal.
import { sum } from '../../dice/roller.ts';
import { figure, plural, quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import type { Run } from './making.ts';
import { checkShares } from './pools.ts';
import { RECIPE_LIMITS, type StepOf } from './recipe.ts';
import { numbersToPlace, openSets } from './scores.ts';
import { conditionHolds } from './values.ts';

/** The places of the options whose needs are met, or of all of them if those are too few. */
export function openOptions(run: Run, { options, count = 1 }: StepOf<'choose'>): number[] {
  const open = [...options.keys()].filter((index) => conditionHolds(options[index]?.needs, run.move.site, run.lookup));
  return open.length >= count ? open : [...options.keys()];
}

/** With `which`, only as many of the lowest or the highest as are picked, and any that tie with those. */
export function changeable(
  run: Run,
  { among = run.move.site.scope.scores, which, values }: StepOf<'change'>,
): string[] {
  if (!which) return among;
  const rank = (name: string): number => (which === 'lowest' ? 1 : -1) * run.number(name);
  return among.filter((name) => among.filter((other) => rank(other) < rank(name)).length < (values.length || 2));
}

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

function checkPicks(picks: readonly number[], count: number, among: number, noun: string): void {
  if (picks.length !== count) refuse('malformed', `Pick ${plural(count, noun)}.`);
  if (picks.some((pick) => pick < 0 || pick >= among)) refuse('malformed', `The picks count from 0 to ${among - 1}.`);
  if (new Set(picks).size < count) refuse('malformed', `Each ${noun} can be picked only once.`);
}

/** Refuses an answer that is not legal. */
export function checkAnswer(run: Run, picks: readonly number[]): void {
  const { asks } = run.state;
  const { step } = run.move;
  if (asks === 'set') checkPicks(picks, 1, openSets(run.state).length, 'set');
  else if (asks === 'again') checkPicks(picks, 1, 2, 'answer');
  else if (step.kind === 'pool') checkShares(run, step, picks);
  else if (step.kind === 'points') checkPoints(run, step, picks);
  else if (step.kind === 'change') {
    if (step.must || picks.length > 0)
      checkPicks(picks, step.values.length || 2, changeable(run, step).length, 'score');
  } else if (step.kind === 'choose') {
    checkPicks(picks, step.count ?? 1, step.options.length, 'option');
    const open = openOptions(run, step);
    const barred = step.options.find((_, index) => picks.includes(index) && !open.includes(index));
    if (barred) refuse('malformed', `This character lacks what ${quote(barred.name)} needs.`);
  } else if ('names' in step) checkPicks(picks, step.names.length, numbersToPlace(run).length, 'number');
}
