import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Campaign } from '../rules/index.ts';
import type { Database } from './storage/database.ts';
import { owedPurges, settlePurges } from './storage/purges.ts';

type Cached = Pick<Campaign, 'id' | 'expires'>;

const SECONDS = { brief: 5 * 60, day: 24 * 60 * 60, year: 365 * 24 * 60 * 60 };
// A feed reader would wake Netlify's database at every visit. So its CDN keeps a quiet campaign's feed until play resumes.
const QUIET_AFTER_MS = 15 * 60 * 1000;
const PURGE_WAIT_MS = 2000;
/** A function that read a campaign just before it was erased has this long to put its answer in the cache. */
const LATE_ANSWER_MS = 60_000;

/** No feed is kept for long until its campaign has been quiet, so one purge does for the writes that follow it closely. */
const purged = new LRUCache<string, true>({ max: 1000, ttl: QUIET_AFTER_MS / 3 });

/** Netlify sets this for its functions. */
const canPurge = (): boolean => Boolean(process.env.NETLIFY_PURGE_API_TOKEN);
const campaignTag = (id: string): string => `campaign-${id}`;
const feedTag = (id: string): string => `feed-${id}`;

/** A practice campaign ends with no write to purge it, so nothing of it is kept past its end. */
function whileItLasts({ expires }: Cached, seconds: number): number {
  return expires ? Math.max(0, Math.min(seconds, Math.floor((Date.parse(expires) - Date.now()) / 1000))) : seconds;
}

/** Whatever Netlify keeps of a campaign has these headers, so that erasing the campaign can purge it. */
function kept(campaign: Cached, seconds: number, ...tags: string[]): Record<string, string> {
  const maxAge = whileItLasts(campaign, canPurge() ? seconds : SECONDS.brief);
  return {
    'Cache-Control': 'public, no-cache',
    'Netlify-CDN-Cache-Control': `public, durable, max-age=${maxAge}`,
    'Netlify-Cache-Tag': [campaignTag(campaign.id), ...tags].join(),
  };
}

export function receiptCaching(campaign: Cached): Record<string, string> {
  return kept(campaign, SECONDS.brief);
}

/** A picture never changes. Browsers and other proxies cannot be purged, so they get it for less long. */
export function pictureCaching(campaign: Cached): Record<string, string> {
  const maxAge = whileItLasts(campaign, SECONDS.day);
  return { ...kept(campaign, SECONDS.year), 'Cache-Control': `public, max-age=${maxAge}, immutable` };
}

export function feedCaching(campaign: Cached, lastEntryAt: string): Record<string, string> {
  const isQuiet = Date.now() - Date.parse(lastEntryAt) > QUIET_AFTER_MS;
  return kept(campaign, isQuiet ? SECONDS.day : SECONDS.brief, feedTag(campaign.id));
}

/** Purges these tags, and the erased campaigns that any process has left unpurged. */
async function purge(database: Database, others: string[]): Promise<void> {
  const settledBefore = new Date(Date.now() - LATE_ANSWER_MS);
  const owed = await owedPurges(database);
  const tags = [...others, ...owed.map(campaignTag)];
  if (tags.length === 0) return;
  const { purgeCache } = await import('@netlify/cache');
  await purgeCache({ tags });
  await settlePurges(database, owed, settledBefore);
}

/** What led to a purge is stored already: so this never fails, and never waits long. */
async function attempt(purging: Promise<void>, onFailure?: () => void): Promise<void> {
  const ended = purging.catch((error: unknown) => {
    onFailure?.();
    console.error(`The cache was not purged, and the next write will try again: ${error}`);
  });
  await Promise.race([ended, sleep(PURGE_WAIT_MS, undefined, { ref: false })]);
}

export async function purgeErased(database: Database): Promise<void> {
  if (canPurge()) await attempt(purge(database, []), () => purged.clear());
}

export async function purgeAfterWrite(database: Database, campaign: string): Promise<void> {
  if (!canPurge() || purged.has(campaign)) return;
  purged.set(campaign, true);
  await attempt(purge(database, [feedTag(campaign)]), () => purged.delete(campaign));
}
