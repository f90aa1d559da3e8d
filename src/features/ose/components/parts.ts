import type { RulesetComponents } from '../../../registries/ruleset-parts.ts';
import { ArmourFields as Writing } from '../../sheet-parts/components/index.ts';
import CardSummary from './CardSummary.astro';
import Desk from './Desk.astro';
import Rules from './Rules.astro';
import Sheet from './Sheet.astro';
import Steps from './Steps.astro';

export const parts: RulesetComponents = {
  Sheet,
  CardSummary,
  Steps,
  Writing,
  Desk,
  Rules,
  deskTitle: 'Backgrounds',
};
