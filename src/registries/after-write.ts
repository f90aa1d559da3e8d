import { tellChannel } from '../features/discord/channel.ts';
import type { HostContext, Site } from '../server/site.ts';

/** What follows a stored entry once its answer has gone. None of it may write the log. */
export function afterWrite(site: Site, campaign: string, context: HostContext): void {
  tellChannel(site, campaign, context);
}
