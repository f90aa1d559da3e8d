import type { Parts } from '../../../registries/ruleset-parts.ts';
import { ArmourFields as Writing } from '../../sheet-parts/components/index.ts';
import { intercept } from './build/kept-draft.ts';
import Desk from './Desk.astro';
import Gist from './Gist.astro';
import OptionNotes from './rules/SharingTable.astro';
import Sheet from './Sheet.astro';
import Steps from './Steps.astro';

export const parts: Parts = { Sheet, Gist, Steps, Writing, intercept, Desk, deskTitle: 'Party', OptionNotes };
