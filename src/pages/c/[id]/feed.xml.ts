import type { APIRoute } from 'astro';
import { atomFeed } from '../../../features/log/feed.ts';
import { feedCaching } from '../../../server/cdn-cache.ts';
import { Damaged, FLAWS } from '../../../server/damage.ts';
import { unlessUnchanged, withHeaders } from '../../../server/http/headers.ts';
import { unvouchedWarning } from '../../../server/keyring.ts';
import { atTable, latestEntries } from '../../../server/log-view.ts';
import { campaignView } from '../../../server/view.ts';

export const GET: APIRoute = async (context) => {
  const view = await campaignView(context);
  const response = await unlessUnchanged(context.request, view.hash, async () => {
    const entries = await latestEntries(view, atTable(view), 50);
    // A reader has nowhere to say that an entry is missing.
    if (view.damaged[0] !== undefined) throw new Damaged(view.campaign.id, view.damaged[0], FLAWS.unsigned);
    const warning = unvouchedWarning(view.site.keyring, view.campaign);
    const feed = await atomFeed(context.url.origin, view.campaign, entries, warning);
    return new Response(feed, { headers: { 'Content-Type': 'application/atom+xml; charset=utf-8' } });
  });
  const [last] = await latestEntries(view, {}, 1);
  return withHeaders(response, feedCaching(view.campaign, last?.at ?? ''));
};
