// Figures that follow others: as a character is made and grows, and once the DM has changed some.
import { Roller } from '../../dice/roller.ts';
import { NEWEST_VERSION } from '../../format.ts';
import { conditionHolds } from './conditions.ts';
import { filledIn, type Lookup, type Value } from './formulas.ts';
import type { Run } from './making.ts';
import { isUnsure, type Move } from './moves.ts';
import type { StepOf } from './recipe.ts';
import { LEVEL } from './scope.ts';
import { columnsOf } from './steps/index.ts';
import { clamped, lookupIn, needsDice, thrown } from './values.ts';

export function modifierName({ program }: Run, score: string): string {
  return `${score} ${program.recipe.modifiers?.called ?? 'modifier'}`;
}

/** Works out afresh, into `values`, each figure of a step with `follows` that the run has passed. */
export function follow(
  { program, state, ...run }: Run,
  values: Map<string, Value> = run.values,
  lookup: Lookup = run.lookup,
): void {
  for (const name of program.followed) if (values.has(name)) values.set(name, 0);
  const unmet = new Set(program.followed);
  for (const at of program.following.filter((place) => place < state.at)) {
    const { step, site } = program.moves[at] as Move & { step: StepOf<'figure'> };
    if (!conditionHolds(step.when, site, lookup, run.v)) continue;
    for (const name of step.names.filter((each) => !state.absent?.includes(each))) {
      const { total } = thrown(filledIn(site.formula(step.value), lookup));
      values.set(name, clamped(total + (step.add ? Number(values.get(name) ?? 0) : 0), step.min, step.max));
      unmet.delete(name);
    }
  }
  for (const name of unmet) values.delete(name);
}

/** Reads some values with the DM's changes on top, those to modifiers too. */
export function changedLookup(
  run: Run,
  valueFor: (name: string) => Value | undefined,
  changeOf: (name: string) => number,
): Lookup {
  const get = (name: string): Value | undefined => {
    const value = valueFor(name);
    return typeof value === 'number' && name !== LEVEL ? value + changeOf(name) : value;
  };
  const changed = lookupIn(run.program, { get });
  return (term) =>
    'take' in term && term.take === 'modifier'
      ? Number(changed(term)) + changeOf(modifierName(run, term.name))
      : changed(term);
}

function applies({ step, site }: Move, lookup: Lookup): boolean {
  const holds = (): boolean => conditionHolds(step.when, site, lookup, NEWEST_VERSION);
  return !needsDice(holds) && holds();
}

/** Only a difference that is the same whatever the dice showed can be carried over. */
function difference({ step, site }: Move, before: Lookup, after: Lookup): number {
  if (step.kind !== 'figure' || step.as !== 'number') return 0;
  const formula = site.formula(step.value);
  if (formula.terms.size === 0) return 0;
  const bounded = (total: number): number =>
    formula.dice > 0 || step.add ? total : clamped(total, step.min, step.max);
  const [low, high] = [(): number => 1, (sides: number): number => sides].map((face) => {
    const total = (lookup: Lookup): number => bounded(thrown(filledIn(formula, lookup), new Roller(face)).total);
    return total(after) - total(before);
  });
  return low === high ? (low ?? 0) : 0;
}

/**
 * For a recipe that does not say which figures follow others: how far the DM's changes move what its sums once gave.
 * The steps of a level count once for each level up to `level`, so hit points follow CON level by level.
 */
export function movedBy(run: Run, changeOf: (name: string) => number, level: number): Map<string, number> {
  const { program, values, lookup } = run;
  const moved = new Map<string, number>();
  if (program.following.length > 0) return moved;
  const inputs = new Set(program.scope.scores.flatMap((name) => [name, modifierName(run, name)]));
  if (![...inputs, ...values.keys()].some((name) => name !== LEVEL && changeOf(name) !== 0)) return moved;
  const movedValue = (name: string): Value | undefined => {
    const value = values.get(name);
    return typeof value === 'number' ? value + (moved.get(name) ?? 0) : value;
  };
  const after = (settling: string): Lookup =>
    changedLookup(run, movedValue, (name) => (name === settling ? 0 : changeOf(name)));
  const making = program.moves.slice(0, program.levelsFrom).filter((move) => !isUnsure(move) && applies(move, lookup));
  const each = program.moves.slice(program.levelsFrom).filter((move) => !isUnsure(move) && applies(move, lookup));
  for (const move of [making, ...Array<Move[]>(Math.max(0, level - 1)).fill(each)].flat()) {
    for (const { name, add } of columnsOf(move.step)) {
      const by = move.step.kind === 'figure' ? difference(move, lookup, after(name)) : 0;
      moved.set(name, by + (add ? (moved.get(name) ?? 0) : 0));
    }
  }
  return moved;
}
