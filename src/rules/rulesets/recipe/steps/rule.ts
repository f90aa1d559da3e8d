import { plural } from '../../../phrases.ts';
import { refuse } from '../../../refusal.ts';
import type { Question, Run } from '../making.ts';
import type { Column, Recipe } from '../recipe.ts';
import type { StepSite } from '../site.ts';

/** An answer is a list of whole numbers, and each question has at least one that is legal. */
export interface Answering<S> {
  /** Refuses an answer that is not legal. */
  check(run: Run, step: S, picks: readonly number[]): void;
  /** Takes a legal answer, and gives the same step's next question if it has one. */
  take(run: Run, step: S, picks: readonly number[]): Question | null;
}

export interface Checking {
  recipe: Recipe;
  /** The names before the step, and with those that it gives. */
  site: StepSite;
  setSite: StepSite;
}

/** All that a replay knows of one kind of step. */
export interface StepRule<S> {
  /** The version of the record format that brought it. */
  since?: number;
  /** The names that it gives a value to, with how each is read. */
  columns(step: S): Column[];
  /** For each of those, the cells that it may be given. Absent where all are given plain numbers. */
  cells?(step: S): string[][];
  makesScores?(step: S): boolean;
  /** Refuses a step that could not be run, and gives the most dice that it throws. */
  check(step: S, checking: Checking): number;
  /** Does what it can unasked, and gives its question if it has one. It never refuses. */
  begin(run: Run, step: S): Question | null;
  answers: Partial<Record<Question, Answering<S>>>;
}

export function numberColumns({ names, add }: { names: string[]; add?: boolean | undefined }): Column[] {
  return names.map((name) => ({ name, as: 'number', add }));
}

export function checkPicks(picks: readonly number[], count: number, among: number, noun: string): void {
  if (picks.length !== count) refuse('malformed', `Pick ${plural(count, noun)}.`);
  if (picks.some((pick) => pick < 0 || pick >= among)) refuse('malformed', `The picks count from 0 to ${among - 1}.`);
  if (new Set(picks).size < count) refuse('malformed', `Each ${noun} can be picked only once.`);
}
