import type { APIRoute } from 'astro';
import { rollsCsv } from '../../../features/log/rolls-csv.ts';
import { download } from '../../../server/downloads.ts';
import { campaignView } from '../../../server/view.ts';
import { numberIn } from '../../../text/form-fields.ts';

export const GET: APIRoute = async (context) => {
  const view = await campaignView(context);
  const from = numberIn(context.url.searchParams.get('from')) ?? 0;
  const name = `rollbook-${view.campaign.id}${from > 0 ? `-from-${from}` : ''}.csv`;
  return download(name, 'text/csv', rollsCsv(context.url.origin, view, from));
};
