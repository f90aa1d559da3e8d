export { readRecipe } from './policy.ts';
