import type { APIRoute } from 'astro';
import { download, logJson } from '../../../server/downloads.ts';
import { checkReadable, logPages } from '../../../server/log-pages.ts';
import { siteOf } from '../../../server/view.ts';

export const GET: APIRoute = async (context) => {
  const site = await siteOf(context);
  const { id = '' } = context.params;
  await checkReadable(site, id);
  return download(`rollbook-${id}.json`, 'application/json', logJson(logPages(site, id)));
};
