import { diceOnly } from '../rules/rulesets/dice-only.ts';
import type { RulesetViews } from './ruleset-views.ts';

export const diceOnlyViews: RulesetViews = {
  rules: diceOnly,
  title: 'Dice only',
  blurb: 'No characters: dice, calls and fights, for any game.',
  page: '/rules/dice-only',
  options: {},
  defaults: {},
  rulings: {},
};
