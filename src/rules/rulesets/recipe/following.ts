// How far the figures that a recipe's steps once worked out have moved, now that the DM has changed others.
import { Roller } from '../../dice/roller.ts';
import { filledIn, type Lookup, type Value } from './formulas.ts';
import type { Run } from './making.ts';
import type { Move } from './program.ts';
import { columnsOf } from './recipe.ts';
import { LEVEL } from './scope.ts';
import { clamped, conditionHolds, lookupIn, needsDice, thrown } from './values.ts';

export function modifierName({ program }: Run, score: string): string {
  return `${score} ${program.recipe.modifiers?.called ?? 'modifier'}`;
}

function applies({ step, site }: Move, lookup: Lookup): boolean {
  const holds = (): boolean => conditionHolds(step.when, site, lookup);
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

/** By name. The steps of a level count once for each level up to `level`, so hit points follow CON level by level. */
export function movedBy(run: Run, changeOf: (name: string) => number, level: number): Map<string, number> {
  const { program, values, lookup } = run;
  const moved = new Map<string, number>();
  const inputs = new Set(program.scope.scores.flatMap((name) => [name, modifierName(run, name)]));
  if (![...inputs, ...values.keys()].some((name) => name !== LEVEL && changeOf(name) !== 0)) return moved;
  const after = (settling: string): Lookup => {
    const get = (name: string): Value | undefined => {
      const value = values.get(name);
      const change = name === settling || name === LEVEL ? 0 : changeOf(name);
      return typeof value === 'number' ? value + (moved.get(name) ?? 0) + change : value;
    };
    const changed = lookupIn(program, { get });
    return (term) =>
      'take' in term && term.take === 'modifier'
        ? Number(changed(term)) + changeOf(modifierName(run, term.name))
        : changed(term);
  };
  const making = program.moves.slice(0, program.levelsFrom).filter((move) => applies(move, lookup));
  const each = program.moves.slice(program.levelsFrom).filter((move) => applies(move, lookup));
  for (const move of [making, ...Array<Move[]>(Math.max(0, level - 1)).fill(each)].flat()) {
    for (const { name, add } of columnsOf(move.step)) {
      const by = move.step.kind === 'figure' ? difference(move, lookup, after(name)) : 0;
      moved.set(name, by + (add ? (moved.get(name) ?? 0) : 0));
    }
  }
  return moved;
}
