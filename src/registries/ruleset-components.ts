import { parts as house } from '../features/adnd2e/components/parts.ts';
import { parts as ose } from '../features/ose/components/parts.ts';
import { parts as recipe } from '../features/recipes/components/parts.ts';
import { type Edition, editionOf, type RulesetRef } from '../rules/index.ts';
import type { RulesetComponents } from './ruleset-parts.ts';

export const PARTS: Record<Edition, RulesetComponents> = {
  'recipe/1': recipe,
  'ose-level0/1': ose,
  'adnd2e-house/1': house,
  'dice-only/1': {},
};

export function componentsOf(ruleset: RulesetRef): RulesetComponents {
  return PARTS[editionOf(ruleset)];
}
