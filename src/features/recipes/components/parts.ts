import type { Parts } from '../../../registries/ruleset-parts.ts';
import Desk from './editor/Desk.astro';
import Gist from './Gist.astro';
import Changes from './rules/Changes.astro';
import Rules from './rules/Rules.astro';
import Sheet from './Sheet.astro';
import Steps from './Steps.astro';

export const parts: Parts = { Sheet, Gist, Steps, Desk, Rules, EntryNotes: Changes, deskTitle: 'Recipe' };
