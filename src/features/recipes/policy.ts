import { dequal } from 'dequal';
import type * as z from 'zod';
import { type Action, type Campaign, isRecord, parse, quoted, refuse, type Turn } from '../../rules/index.ts';
import { within } from '../../rules/rulesets/recipe/fault.ts';
import { inForce } from '../../rules/rulesets/recipe/index.ts';
import { type Recipe, recipeField, stepField } from '../../rules/rulesets/recipe/recipe.ts';
import { tidied } from '../../text/tidy.ts';
import { checkRecipeCost } from './cost/recipe.ts';
import { isRecipeGame } from './game.ts';
import { PRESETS } from './presets/index.ts';

export { PRESETS, type Recipe, recipeField };

/** Each is part of the campaign's state for as long as a character has it. */
const MOST_RECIPES = 30;

/** Tidies and parses, and leaves no field `undefined`, as in JSON. */
export function readPart<T>(schema: z.ZodType<T>, asked: unknown): T {
  return JSON.parse(JSON.stringify(parse(schema, tidied(schema, asked))));
}

/** A preset by its id, or a whole recipe that has passed every check. A fault names its step. */
export function readRecipe(asked: unknown): Recipe {
  if (typeof asked === 'string') {
    const ids = PRESETS.map(({ id }) => id).join(', ');
    return (
      PRESETS.find(({ id }) => id === asked)?.recipe ??
      refuse('malformed', `There is no preset ${quoted(asked)}. There are: ${ids}.`)
    );
  }
  if (!isRecord(asked))
    refuse('malformed', 'The field “recipe” must be the id of a preset, such as “5e”, or a whole recipe.');
  const lists = { steps: asked.steps, levels: isRecord(asked.levels) && asked.levels.steps };
  for (const list of ['steps', 'levels'] as const) {
    const steps = Array.isArray(lists[list]) ? lists[list].slice(0, 100) : [];
    for (const [index, step] of steps.entries()) within({ list, index }, () => readPart(stepField, step));
  }
  const recipe = within('recipe', () => readPart(recipeField, asked));
  checkRecipeCost(recipe);
  return recipe;
}

export function recipeInForce(campaign: Campaign): Recipe | undefined {
  return isRecipeGame(campaign) ? inForce(campaign).recipe : undefined;
}

/** A request to change the recipe may name a preset too, and its faults are told by their step. */
export function withRecipeRead(campaign: Campaign, asked: unknown): unknown {
  const changes = isRecipeGame(campaign) && isRecord(asked) && asked.type === 'change-recipe';
  return changes ? { ...asked, recipe: readRecipe(asked.recipe) } : asked;
}

export function checkChange({ campaign }: Turn, action: Action): void {
  if (!isRecipeGame(campaign)) return;
  if (dequal(action.recipe, inForce(campaign).recipe)) refuse('not-now', 'That is the recipe already.');
  if (new Set(campaign.characters.map(({ data }) => data.recipe)).size >= MOST_RECIPES) {
    refuse(
      'not-now',
      `Characters here were made under ${MOST_RECIPES} recipes, which is the most. Open a new campaign.`,
    );
  }
}
