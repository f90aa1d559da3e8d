import { setImmediate as nextTurn } from 'node:timers/promises';
import { toProblem } from '../../server/problem.ts';
import type { HostContext, Site } from '../../server/site.ts';
import { readWebhook } from '../../server/storage/discord.ts';

/** Posts what a campaign's channel has not been told, once the request under way has its answer. It never fails. */
export function tellChannel(site: Site, id: string, context: HostContext): void {
  const since = Date.now();
  const telling = nextTurn().then(async () => {
    // Most campaigns have no webhook, and a cold roll should not wait for its code.
    if (await readWebhook(site.database, id)) await (await import('./channel.ts')).postNews(site, id, since);
  });
  const settled = telling.catch(toProblem);
  context.waitUntil?.(settled);
}
