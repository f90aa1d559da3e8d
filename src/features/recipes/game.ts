import type { Campaign, Character, Game } from '../../rules/index.ts';
import type { RecipeShapes } from '../../rules/rulesets/recipe/index.ts';

export type RecipeGame = Game<RecipeShapes>;
export type RecipeCharacter = Character<RecipeShapes['data']>;
export type RecipeCampaign = Omit<Campaign, 'shared' | 'characters'> & RecipeGame;

export function isRecipeGame(campaign: Omit<Campaign, 'shared' | 'characters'>): campaign is RecipeCampaign {
  return campaign.ruleset.id === 'recipe';
}

/** For the parts of pages that are drawn only under this ruleset. */
export const recipeGame = (campaign: Campaign): RecipeCampaign => campaign as RecipeCampaign;
export const recipeCharacter = (character: Character): RecipeCharacter => character as RecipeCharacter;
