// Runs a recipe from one choice to the next. Nothing here refuses, and every loop has a bound.

import { rowAt } from '../../tables/roll.ts';
import { changeable } from './answers.ts';
import type { Making, Question, Run } from './making.ts';
import { beginPool, sharePool } from './pools.ts';
import { type Column, columnsOf, type StepOf } from './recipe.ts';
import { LEVEL } from './scope.ts';
import { beginArray, beginScores, keepSet, numbersToPlace, place, storedScore, takeSet } from './scores.ts';
import { clamped, conditionHolds } from './values.ts';

export function newMaking(recipe: number): Making {
  return { recipe, name: null, level: 1, values: [], at: 0, asks: null, answered: 0, sets: [] };
}

function workOut(run: Run, step: StepOf<'figure'>): null {
  for (const column of columnsOf(step)) {
    run.give(column, step.value);
    if (step.as === 'number') run.put(column.name, clamped(run.number(column.name), step.min, step.max));
  }
  return null;
}

function readTable(run: Run, { roll, instead, across, columns, rows }: StepOf<'table'>): null {
  const purpose = (columns[0] as Column).name;
  const other = instead && conditionHolds(instead.when, run.move.site, run.lookup, run.dice);
  const { cells } = rowAt(rows, run.roll(other ? instead.roll : roll, purpose).total);
  const first = across ? clamped(run.roll(across, purpose).total, 1, cells.length) - 1 : 0;
  for (const [index, column] of columns.entries()) run.give(column, cells[first + index]);
  return null;
}

/** Does what a step can do unasked, and gives its question if it has one. */
function begin(run: Run): Question | null {
  const { step, site } = run.move;
  if (!conditionHolds(step.when, site, run.lookup, run.dice)) return null;
  if (step.kind === 'scores') return beginScores(run, step);
  if (step.kind === 'figure') return workOut(run, step);
  if (step.kind === 'table') return readTable(run, step);
  if (step.kind === 'pool') return beginPool(run, step);
  return step.kind === 'array' ? beginArray(run, step) : step.kind;
}

function change(run: Run, step: StepOf<'change'>, picks: readonly number[]): void {
  const names = picks.map((pick) => changeable(run, step)[pick] as string);
  const before = names.map((name) => run.number(name));
  for (const [index, name] of names.entries()) {
    const [was, value] = [before[index] as number, step.values[index]];
    if (value === undefined) {
      run.put(name, before[1 - index] as number);
      continue;
    }
    const { total } = run.roll(value, name);
    const fresh = run.move.site.formula(value).dice > 0 ? storedScore(run, total) : total;
    const to = step.how === 'add' ? was + total : step.how === 'better' ? Math.max(was, fresh) : fresh;
    // A limit stops a change, and never itself moves a score that was already past it.
    run.put(name, clamped(to, Math.min(was, step.min ?? to), Math.max(was, step.max ?? to)));
  }
}

function choose(run: Run, step: StepOf<'choose'>, picks: readonly number[]): void {
  const chosen = step.options.filter((_, index) => picks.includes(index));
  run.give(columnsOf(step)[0] as Column, chosen.map(({ name }) => name).join('; '));
  for (const { cells } of chosen) for (const [index, column] of step.columns.entries()) run.give(column, cells[index]);
}

/** Takes an answer, and gives the same step's next question if it has one. */
function take(run: Run, picks: readonly number[]): Question | null {
  const { step } = run.move;
  if (step.kind === 'scores' && run.state.asks === 'set') return keepSet(run, step, picks[0] as number);
  if (step.kind === 'scores' && run.state.asks === 'again') return takeSet(run, step, picks[0] === 1);
  if (step.kind === 'scores' || step.kind === 'array')
    place(
      run,
      step,
      picks.map((pick) => numbersToPlace(run)[pick] as number),
    );
  if (step.kind === 'points') for (const [index, name] of step.names.entries()) run.put(name, picks[index] as number);
  if (step.kind === 'pool') sharePool(run, step, picks);
  if (step.kind === 'change') change(run, step, picks);
  if (step.kind === 'choose') choose(run, step, picks);
  return null;
}

/** Goes on to the next question, or to the end of making the character or of gaining this level. */
export function proceed(run: Run): Making {
  const { state, program } = run;
  const end = state.level === 1 ? program.levelsFrom : program.moves.length;
  while (state.asks === null && state.at < end) {
    state.asks = begin(run);
    if (state.asks === null) state.at++;
  }
  return run.making;
}

/** `picks` must have passed `checkAnswer`. */
export function answer(run: Run, picks: readonly number[]): Making {
  run.state.answered++;
  run.state.asks = take(run, picks);
  if (run.state.asks === null) run.state.at++;
  return proceed(run);
}

/** `after`, with a note of what its level has added since `before`. */
export function withGains(before: Making, after: Making): Making {
  const { level, gains = [] } = after;
  const was = new Map(before.values);
  const added = after.values.flatMap(([name, value]) => {
    const amount = typeof value === 'number' && name !== LEVEL ? value - Number(was.get(name) ?? 0) : 0;
    return amount === 0 ? [] : { level, name, amount };
  });
  return level > 1 && added.length > 0 ? { ...after, gains: [...gains, ...added] } : after;
}
