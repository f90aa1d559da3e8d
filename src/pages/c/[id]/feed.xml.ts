import type { APIRoute } from 'astro';
import { atomFeed } from '../../../components/share/feed.ts';
import { CACHED_BRIEFLY, unlessUnchanged, withHeaders } from '../../../server/http/headers.ts';
import { latestEntries } from '../../../server/log-view.ts';
import { campaignView } from '../../../server/view.ts';

export const GET: APIRoute = async (context) => {
  const view = await campaignView(context);
  const response = await unlessUnchanged(context.request, view.hash, async () => {
    const feed = atomFeed(context.url.origin, view.campaign, await latestEntries(view, {}, 50));
    return new Response(feed, { headers: { 'Content-Type': 'application/atom+xml; charset=utf-8' } });
  });
  return withHeaders(response, CACHED_BRIEFLY);
};
