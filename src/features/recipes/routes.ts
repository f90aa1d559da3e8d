import * as z from 'zod';
import { get } from '../../server/api/route.ts';
import { PRESETS, recipeField } from './policy.ts';

export const getRecipes = get(
  {
    path: '/api/recipes',
    summary: 'The preset recipes. Open a campaign with the `id` of one, or with a `recipe` like these.',
    schema: z.object({ recipes: z.array(z.object({ id: z.string(), title: z.string(), recipe: recipeField })) }),
  },
  async () => Response.json({ recipes: PRESETS }),
);
