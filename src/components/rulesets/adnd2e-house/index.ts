import type { Parts } from '../parts.ts';
import Desk from './Desk.astro';
import Gist from './Gist.astro';
import OptionNotes from './rules/SharingTable.astro';
import Sheet from './Sheet.astro';
import Steps from './Steps.astro';

export const parts: Parts = { Sheet, Gist, Steps, Desk, deskTitle: 'Party', OptionNotes };
