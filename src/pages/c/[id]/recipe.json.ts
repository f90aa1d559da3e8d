import type { APIRoute } from 'astro';
import { recipeFile, recipeOfCampaign } from '../../../features/recipes/stored.ts';
import { siteOf } from '../../../server/view.ts';

export const GET: APIRoute = async (visit) =>
  recipeFile(await recipeOfCampaign(await siteOf(visit), visit.params.id ?? ''));
