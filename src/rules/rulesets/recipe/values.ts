// What names, formulas and conditions come to.
import { evaluate, type Throw } from '../../dice/notation/evaluate.ts';
import { plain } from '../../dice/notation/scanner.ts';
import { type Expression, termsIn, termText } from '../../dice/notation/tree.ts';
import { Roller, sum } from '../../dice/roller.ts';
import { rowAt } from '../../tables/roll.ts';
import { filledIn, type Lookup, type Value } from './formulas.ts';
import type { Program, StepSite } from './program.ts';
import { type Condition, RECIPE_LIMITS, type Test } from './recipe.ts';
import type { Measure } from './scope.ts';

export class DiceNeeded extends Error {}

/** For what was checked to throw none, and for running a recipe only as far as its next die. */
export function stoppingRoller(): Roller {
  return new Roller(() => {
    throw new DiceNeeded();
  });
}

/** Whether some work reaches a die. It has none to look at. */
export function needsDice(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (error instanceof DiceNeeded) return true;
    throw error;
  }
}

export function clamped(
  value: number,
  min: number = -RECIPE_LIMITS.figure,
  max: number = RECIPE_LIMITS.figure,
): number {
  return Math.min(Math.max(value, min), max) + 0;
}

/** Its dice are labelled "Strength: 3d6" if they are one term, and otherwise "Strength". */
export function thrown(expression: Expression, dice: Roller = stoppingRoller(), purpose: string = ''): Throw {
  const [term, other] = termsIn(expression);
  const label = term ? dice.numbered(purpose) + (other ? '' : `: ${termText(term)}`) : '';
  const { total, parts } = evaluate({ repeats: 1, expression, target: null, dice: 0 }, dice, {
    label,
  })[0] as Throw;
  return { total: clamped(total), parts };
}

export function modifierFor({ recipe, modifier }: Program, score: number): number {
  if (modifier) return thrown(filledIn(modifier, () => score)).total;
  return recipe.modifiers?.bands ? rowAt(recipe.modifiers.bands, score).value : 0;
}

export function measured(program: Program, measure: Measure, scores: readonly number[]): number {
  if (measure === 'total') return clamped(sum(scores));
  if (measure === 'modifiers') return clamped(sum(scores.map((score) => modifierFor(program, score))));
  return scores.toSorted((a, b) => b - a).at(measure) ?? 0;
}

/** A name without a value is 0, or as text is empty. The measures are of `set`, or else of every score so far. */
export function lookupIn(
  program: Program,
  values: Pick<ReadonlyMap<string, Value>, 'get'>,
  set?: readonly number[],
): Lookup {
  return (term) => {
    if ('measure' in term) {
      const scores = set ?? program.scope.scores.flatMap((name) => (values.get(name) as number | undefined) ?? []);
      return measured(program, term.measure, scores);
    }
    const value = values.get(term.name) ?? '';
    return term.take === 'modifier' ? modifierFor(program, Number(value)) : value;
  };
}

export function compares(is: Test['is'], left: number, right: number): boolean {
  return is === '!=' ? left !== right : is.includes(left < right ? '<' : left > right ? '>' : '=');
}

export function passes({ left, is, right }: Test, site: StepSite, lookup: Lookup, dice?: Roller): boolean {
  const name = site.textIn(left);
  const total = (text: string): number => thrown(filledIn(site.formula(text), lookup), dice, 'Check').total;
  if (name === undefined) return compares(is, total(left), total(right));
  const [text, word] = [plain(String(lookup({ name, take: 'value' }))), plain(right)];
  return is === '=' || is === '!=' ? (text === word) === (is === '=') : text.includes(word) === (is === 'has');
}

/** The runs of tests that "or" divides a condition into. No tests at all make one empty group. */
export function groupsOf(condition: Condition = []): Test[][] {
  const groups: Test[][] = [[]];
  for (const [index, test] of condition.entries()) {
    if (test.or && index > 0) groups.push([]);
    groups.at(-1)?.push(test);
  }
  return groups;
}

/** Tests are made from the left, and only until the answer is known. */
export function conditionHolds(
  condition: Condition | undefined,
  site: StepSite,
  lookup: Lookup,
  dice?: Roller,
): boolean {
  return groupsOf(condition).some((group) => group.every((test) => passes(test, site, lookup, dice)));
}
