import { checkDmKey } from './invites.ts';
import { sameName } from './joined.ts';
import { problem } from './problem.ts';
import type { Site } from './site.ts';
import { eraseDue, markDeleted } from './storage/erasure.ts';

export async function deleteCampaign(site: Site, id: string, key: string | undefined, name: string): Promise<void> {
  for (;;) {
    const { campaign, seq } = await site.logs.load(id);
    checkDmKey(campaign, key);
    if (!sameName(name, campaign.name)) problem(400, `Nothing was deleted. Type the campaign’s name: ${campaign.name}`);
    if (await markDeleted(site.database, id, seq + 1)) return eraseDue(site.database);
  }
}
