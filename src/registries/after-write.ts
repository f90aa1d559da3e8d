import { tellChannel } from '../features/discord/after-write.ts';
import type { Acted } from '../server/act.ts';
import { findKeys } from '../server/keyring.ts';
import { toProblem } from '../server/problem.ts';
import { proveAhead } from '../server/proofs-ahead.ts';
import type { HostContext, Site } from '../server/site.ts';

/** What follows a stored entry once its answer has gone. None of it may write the log. */
export function afterWrite(site: Site, campaign: string, context: HostContext, acted?: Acted): void {
  tellChannel(site, campaign, context);
  const keys = acted && findKeys(site.keyring, acted.campaign);
  if (keys) context.waitUntil?.(proveAhead(keys, acted.campaign, acted.entry).catch(toProblem));
}
