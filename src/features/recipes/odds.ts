import { listed, sum } from '../../rules/index.ts';
import type { Value } from '../../rules/rulesets/recipe/formulas.ts';
import { programOf } from '../../rules/rulesets/recipe/program.ts';
import type { Recipe } from '../../rules/rulesets/recipe/recipe.ts';
import { type Known, numbersOf } from './odds/known-values.ts';
import { surveyOf } from './odds/survey.ts';
import { formulaText } from './words.ts';

export interface FigureOdds {
  title: string;
  /** Null for kept dice. */
  average: number | null;
  /** In order. `orMore` is null for kept dice. */
  rows: { value: Value; chance: number; orMore: number | null }[];
}

export interface RecipeOdds {
  exact: FigureOdds[];
  /** How often each step's set calls for another. */
  again: { step: number; chance: number; exact: boolean; may: boolean }[];
  /** The figures whose odds hang on a choice, or take too much work. */
  unknown: string[];
}

function oddsOf(title: string, known: Known, isNumber: boolean): FigureOdds {
  const chanceOf = (value: Value): number => known.outcomes?.get(value) ?? 0;
  if (!isNumber)
    return {
      title,
      average: null,
      rows: [...(known.outcomes ?? [])].map(([value, chance]) => ({ value, chance, orMore: null })),
    };
  const values = numbersOf(known) ?? [];
  let below = 0;
  const rows = values.map((value) => {
    below += chanceOf(value);
    return { value, chance: chanceOf(value), orMore: Math.max(chanceOf(value), 1 - below + chanceOf(value)) };
  });
  return { title, average: sum(values.map((value) => value * chanceOf(value))), rows };
}

export function recipeOdds(recipe: Recipe): RecipeOdds {
  const { rolls, figures } = surveyOf(recipe);
  const { kinds } = programOf(recipe).scope;
  const hidden = (name: string): boolean =>
    name === 'Level' || (recipe.sheet ?? []).some((each) => each.name === name && each.as === 'hidden');
  const all = [...figures].filter(([name]) => kinds.get(name) !== 'text' && !hidden(name));
  const alike = Map.groupBy(
    all.filter(([, { exact }]) => exact),
    ([, { outcomes }]) => JSON.stringify([...(outcomes ?? [])]),
  );
  const finals = [...alike.values()].map((group) => {
    const [name, known] = group[0] as [string, Known];
    return oddsOf(listed(group.map(([name]) => name)), known, kinds.get(name) !== 'dice');
  });
  const making = rolls.filter(({ move }) => move.where.list === 'steps');
  const beforeChoices = making.flatMap(({ move: { step }, score }) =>
    step.kind === 'scores' && score.exact && !step.names.every((name) => figures.get(name)?.exact)
      ? oddsOf(
          `Each roll of ${formulaText(step.dice)}${step.again && !step.again.may ? ', in a set that passes' : ''}`,
          score,
          true,
        )
      : [],
  );
  const again = making.flatMap(({ move: { step, where }, set }) =>
    set && step.kind === 'scores'
      ? { step: where.index + 1, chance: set.again, exact: set.exact, may: step.again?.may ?? false }
      : [],
  );
  return {
    exact: [...beforeChoices, ...finals],
    again,
    unknown: all.filter(([, { exact }]) => !exact).map(([name]) => name),
  };
}
