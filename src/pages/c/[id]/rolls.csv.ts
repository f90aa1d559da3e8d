import type { APIRoute } from 'astro';
import { download, rollsCsv } from '../../../server/downloads.ts';
import { logPages } from '../../../server/log-pages.ts';
import { campaignView } from '../../../server/view.ts';

export const GET: APIRoute = async (context) => {
  const { site, campaign, seq } = await campaignView(context);
  return download(
    `rollbook-${campaign.id}.csv`,
    'text/csv',
    rollsCsv(context.url.origin, campaign, logPages(site, campaign.id, seq)),
  );
};
