import { houseViews } from '../features/adnd2e/views.ts';
import { oseViews } from '../features/ose/views.ts';
import { recipeViews } from '../features/recipes/views.ts';
import { type Campaign, type Edition, editionOf, NO_CHARACTERS, type RulesetRef, refuse } from '../rules/index.ts';
import { diceOnlyViews } from './dice-only.ts';
import type { CharacterViews, RulesetViews } from './ruleset-views.ts';

/** In the order that a DM is offered them. A later version of a ruleset follows the earlier. */
export const VIEWS: Record<Edition, RulesetViews> = {
  'recipe/1': recipeViews,
  'ose-level0/1': oseViews,
  'adnd2e-house/1': houseViews,
  'dice-only/1': diceOnlyViews,
};

export function viewsOf(ruleset: RulesetRef): RulesetViews {
  return VIEWS[editionOf(ruleset)];
}

export function characterViews(campaign: Campaign): CharacterViews {
  return viewsOf(campaign.ruleset).characters ?? refuse('not-now', NO_CHARACTERS);
}

/** What a new campaign can have: the latest version of each ruleset, by its id. */
export function offeredRulesets(): Map<unknown, RulesetViews> {
  return new Map(Object.values(VIEWS).map((views) => [views.rules.id, views]));
}
