import { seqsBefore } from '../../server/outline.ts';
import { problem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import type { View } from '../../server/view.ts';
import { type Recipe, recipeInForce } from './policy.ts';

export async function recipeOfCampaign(site: Site, id: string): Promise<Recipe> {
  const { campaign } = await site.logs.load(id);
  return recipeInForce(campaign) ?? problem(404, 'That campaign’s rules are built in, so it has no recipe.');
}

/** The one in force before an entry, unless the entry that holds it is damaged. */
export async function recipeBefore(view: View, seq: number): Promise<Recipe | undefined> {
  const [last = 0] = seqsBefore(view.outline, { type: 'change-recipe' }, seq, 1);
  const { entries } = await view.site.logs.read(view, [last]);
  return entries[0]?.action.recipe as Recipe | undefined;
}

export function recipeFile(recipe: Recipe): Response {
  const name =
    recipe.title
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'game';
  const headers = {
    'Content-Type': 'application/json',
    'Content-Disposition': `attachment; filename="${name}-recipe.json"`,
  };
  return new Response(`${JSON.stringify(recipe, null, 2)}\n`, { headers });
}
