import { forFunnel } from '../features/ose/funnel-tables/for-funnel.ts';
import { forPlay } from '../features/tables/reader/for-play.ts';
import type { Purpose } from '../features/tables/reader/preview.ts';

/** What pasted tables can be loaded as, by the type of the action that each makes. */
export const TABLE_PURPOSES = new Map<unknown, Purpose>([
  ['save-tables', forPlay],
  ['load-tables', forFunnel],
]);
