// The sets of numbers that a character has been thrown, and what became of each.
import { type Face, facesText, type Run, readFaces, type ScoreSet } from './making.ts';
import { modifierFor } from './values.ts';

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

export function rolledSet(run: Run, formulas: readonly string[], purposes: readonly string[] = []): ScoreSet {
  const throws = formulas.map((formula, index) => run.roll(formula, purposes[index] ?? `Roll ${index + 1}`));
  const dice = new Set(formulas).size === 1 ? (formulas[0] as string) : '';
  const totals = throws.map(({ total }) => total);
  return { at: run.state.at, totals, faces: throws.map(({ parts }) => facesText(parts)), fate: 'open', dice };
}

/** The sets that passed, of the first character to reach a step with that rule. */
export function lentSets({ state, others }: Run, by: string): ScoreSet[] | undefined {
  const isIt = ({ shared }: ScoreSet): boolean => shared?.by === by && !shared.borrowed;
  return (state.sets.some(isIt) ? state : others.find(({ data }) => data.sets.some(isIt))?.data)?.sets.filter(isIt);
}

/** The faces of an open set. One that is borrowed leaves them with the character that rolled it. */
export function facesOfSet(run: Run, { faces, shared }: ScoreSet): Face[][] {
  return (shared?.borrowed ? (lentSets(run, shared.by)?.[shared.place]?.faces ?? []) : faces).map(readFaces);
}

export function numbersToPlace({ state }: Run): number[] {
  return openSets(state)[0]?.totals ?? [];
}

/** What is kept of a rolled score. */
export function storedScore({ program }: Pick<Run, 'program'>, total: number): number {
  return program.recipe.modifiers?.only ? modifierFor(program, total) : total;
}
