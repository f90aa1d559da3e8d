import type { Campaign } from '../../rules/index.ts';
import { campaignKeys } from '../../server/keyring.ts';
import type { Site } from '../../server/site.ts';
import { type Binding, keepBinding, keptBinding } from './bindings.ts';

/** Stands for a person in one campaign's public log. Without the site's secret, it cannot be traced to them. */
export function accountOf({ keyring }: Site, campaign: Campaign, person: string): string {
  return campaignKeys(keyring, campaign).seatKey(`discord-account/${campaign.id}/${person}`);
}

// The log knows the accounts that signed up, but not those that came with an invite. For those, one more binding is
// kept, under the campaign in place of a channel, where /leave does not reach it.

export function noteJoined(site: Site, campaign: Campaign, person: string, binding: Binding): Promise<void> {
  return keepBinding(site, campaign, { channel: campaign.id, person: accountOf(site, campaign, person) }, binding);
}

/** The last player's invite to this campaign that a person joined with, anywhere. */
export function lastJoined(site: Site, campaign: Campaign, person: string): Promise<Binding | undefined> {
  return keptBinding(site, campaign, { channel: campaign.id, person: accountOf(site, campaign, person) });
}
