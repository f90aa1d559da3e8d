import type { APIRoute } from 'astro';
import { download, logJson, MOST_STREAMED } from '../../../server/downloads.ts';
import { readableLog, storedLog } from '../../../server/log-pages.ts';
import { logBytes } from '../../../server/outline.ts';
import { auditPath } from '../../../server/paths.ts';
import { problem } from '../../../server/problem.ts';
import { storedBytes } from '../../../server/storage/entries.ts';
import { siteOf } from '../../../server/view.ts';

export const GET: APIRoute = async (context) => {
  const site = await siteOf(context);
  const { id = '' } = context.params;
  const log = await readableLog(site, id);
  const bytes = log ? logBytes(log.outline) : await storedBytes(site.database, id);
  if (context.locals.netlify?.context.deploy && bytes > MOST_STREAMED) {
    const ways = `Save it from ${auditPath(id)} with JavaScript on, or read /api/campaigns/${id}/log a page at a time.`;
    problem(409, `This log is more than Netlify sends in one answer. ${ways}`);
  }
  return download(`rollbook-${id}.json`, 'application/json', logJson(storedLog(site, id)));
};
