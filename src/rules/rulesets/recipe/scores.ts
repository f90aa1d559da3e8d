// A set of scores is rolled, chosen among others, perhaps rolled again, and placed. Each may wait on the player.
import { sha256 } from '@noble/hashes/sha2.js';
import { type Face, facesText, type Question, type Run, readFaces, type ScoreSet } from './making.ts';
import { RECIPE_LIMITS, type StepOf } from './recipe.ts';
import { conditionHolds, lookupIn, modifierFor } from './values.ts';

type Scores = StepOf<'scores'>;

export function openSets({ sets }: { sets: ScoreSet[] }): ScoreSet[] {
  return sets.filter(({ fate }) => fate === 'open');
}

export function settle(run: Run, sets: ScoreSet[], fate: ScoreSet['fate']): void {
  // Later characters may still borrow a set that the table shares.
  const settled = (set: ScoreSet): ScoreSet => ({ ...set, fate, faces: set.shared ? set.faces : [] });
  run.state.sets = run.state.sets.map((set) => (sets.includes(set) ? settled(set) : set));
}

/** In the order that they were rolled. Of equals, the later is left out first. */
export function highestOf(totals: readonly number[], count: number): number[] {
  const best = [...totals.entries()].sort(([, a], [, b]) => b - a).slice(0, count);
  return best.sort(([a], [b]) => a - b).map(([, total]) => total);
}

export function callsForAnother(
  run: Pick<Run, 'program' | 'values' | 'move'>,
  step: Scores,
  totals: readonly number[],
): boolean {
  const scores = highestOf(totals, step.names.length);
  const values = new Map([...run.values, ...step.names.map((name, index) => [name, scores[index] ?? 0] as const)]);
  return (
    step.again !== undefined && conditionHolds(step.again.when, run.move.setSite, lookupIn(run.program, values, scores))
  );
}

export function rolledSet(run: Run, formulas: readonly string[], purposes: readonly string[] = []): ScoreSet {
  const throws = formulas.map((formula, index) => run.roll(formula, purposes[index] ?? `Roll ${index + 1}`));
  const dice = new Set(formulas).size === 1 ? (formulas[0] as string) : '';
  const totals = throws.map(({ total }) => total);
  return { at: run.state.at, totals, faces: throws.map(({ parts }) => facesText(parts)), fate: 'open', dice };
}

function rollSet(run: Run, { names, dice, extra = 0, arrange }: Scores): ScoreSet {
  return rolledSet(run, Array<string>(names.length + extra).fill(dice), arrange || extra ? [] : names);
}

export function beginArray(run: Run, { numbers }: StepOf<'array'>): 'arrange' {
  run.state.sets = [...run.state.sets, rolledSet(run, numbers)];
  return 'arrange';
}

function rollUntilPassed(run: Run, step: Scores): ScoreSet[] {
  const failed: ScoreSet[] = [];
  for (;;) {
    const set = rollSet(run, step);
    const last = step.again?.may || failed.length + 1 === RECIPE_LIMITS.tries;
    if (last || !callsForAnother(run, step, set.totals)) return [...failed, set];
    failed.push({ ...set, faces: [], fate: 'failed' });
  }
}

/** The sets that passed, of the first character to reach a step with that rule. */
function lentSets({ state, others }: Run, by: string): ScoreSet[] | undefined {
  const isIt = ({ shared }: ScoreSet): boolean => shared?.by === by && !shared.borrowed;
  return (state.sets.some(isIt) ? state : others.find(({ data }) => data.sets.some(isIt))?.data)?.sets.filter(isIt);
}

/** The faces of an open set. One that is borrowed leaves them with the character that rolled it. */
export function facesOfSet(run: Run, { faces, shared }: ScoreSet): Face[][] {
  return (shared?.borrowed ? (lentSets(run, shared.by)?.[shared.place]?.faces ?? []) : faces).map(readFaces);
}

/** The sets that the first character to reach a step like this one rolled, or else new ones. */
function sharedSets(run: Run, step: Scores, roll: () => ScoreSet[]): ScoreSet[] {
  const { names, dice, extra = 0, sets = 1, again } = step;
  const tests = (again?.when ?? []).map(({ or = false, left, is, right }) => [or, left, is, right]);
  const rule = new TextEncoder().encode(JSON.stringify([names, dice, extra, sets, tests]));
  const by = btoa(String.fromCharCode(...sha256(rule)));
  const { at } = run.state;
  const lent = lentSets(run, by);
  if (lent)
    return lent.map((set, place) => ({ ...set, at, faces: [], fate: 'open', shared: { by, place, borrowed: true } }));
  let place = 0;
  return roll().map((set) =>
    set.fate === 'failed' ? set : { ...set, shared: { by, place: place++, borrowed: false } },
  );
}

export function beginScores(run: Run, step: Scores): Question | null {
  const roll = (): ScoreSet[] => Array.from({ length: step.sets ?? 1 }, () => rollUntilPassed(run, step)).flat();
  run.state.sets = [...run.state.sets, ...(step.shared ? sharedSets(run, step, roll) : roll())];
  return openSets(run.state).length > 1 ? 'set' : keepSet(run, step, 0);
}

export function keepSet(run: Run, step: Scores, index: number): Question | null {
  settle(run, openSets(run.state).toSpliced(index, 1), 'left');
  const offered = step.again?.may && callsForAnother(run, step, numbersToPlace(run));
  return offered ? 'again' : takeSet(run, step, false);
}

export function takeSet(run: Run, step: Scores, another: boolean): Question | null {
  if (another) {
    settle(run, openSets(run.state), 'left');
    run.state.sets = [...run.state.sets, rollSet(run, step)];
  }
  if (step.arrange) return 'arrange';
  place(run, step, highestOf(numbersToPlace(run), step.names.length));
  return null;
}

export function numbersToPlace({ state }: Run): number[] {
  return openSets(state)[0]?.totals ?? [];
}

/** What is kept of a rolled score. */
export function storedScore({ program }: Pick<Run, 'program'>, total: number): number {
  return program.recipe.modifiers?.only ? modifierFor(program, total) : total;
}

export function place(run: Run, step: Scores | StepOf<'array'>, numbers: readonly number[]): void {
  for (const [index, name] of step.names.entries()) {
    const number = numbers[index] as number;
    run.put(name, step.kind === 'scores' ? storedScore(run, number) : number, step.add);
  }
  settle(run, openSets(run.state), 'kept');
}
