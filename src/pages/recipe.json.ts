import type { APIRoute } from 'astro';
import { RecipeDraft } from '../features/recipes/reader/draft.ts';
import { readDraft } from '../features/recipes/reader/read-draft.ts';
import { recipeFile } from '../features/recipes/stored.ts';
import { problem } from '../server/problem.ts';

/** The editor's draft as a file. Nothing is stored. */
export const POST: APIRoute = ({ locals }) => {
  const { recipe, faults } = readDraft(RecipeDraft.from(locals.posted ?? new FormData()));
  return recipeFile(recipe ?? problem(400, `Go back and mend the recipe first. ${faults[0]?.message}`));
};
