import type { RulesetComponents } from '../../../registries/ruleset-parts.ts';
import { ArmourFields as Writing } from '../../sheet-parts/components/index.ts';
import { intercept } from './build/kept-draft.ts';
import CardSummary from './CardSummary.astro';
import Desk from './Desk.astro';
import OptionNotes from './rules/SharingTable.astro';
import Sheet from './Sheet.astro';
import Steps from './Steps.astro';

export const parts: RulesetComponents = {
  Sheet,
  CardSummary,
  Steps,
  Writing,
  intercept,
  Desk,
  deskTitle: 'Party',
  OptionNotes,
};
