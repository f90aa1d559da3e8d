import type { Parts } from '../../../registries/ruleset-parts.ts';
import { ArmourFields as Writing } from '../../sheet-parts/components/index.ts';
import Desk from './Desk.astro';
import Gist from './Gist.astro';
import Listing from './MemberForm.astro';
import Rules from './Rules.astro';
import Sheet from './Sheet.astro';
import Steps from './Steps.astro';

export const parts: Parts = { Sheet, Gist, Steps, Writing, Listing, Desk, Rules, deskTitle: 'Backgrounds' };
