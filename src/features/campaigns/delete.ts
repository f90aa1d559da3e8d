import { ONLY_FIRST_DM } from '../../rules/index.ts';
import { deletionOf, eraseDue } from '../../server/erasure.ts';
import { macOf } from '../../server/keyring.ts';
import { problem } from '../../server/problem.ts';
import { checkDmKey, isFirstDm } from '../../server/seat-keys.ts';
import type { Site } from '../../server/site.ts';
import { markDeleted } from '../../server/storage/erasure.ts';
import { sameName } from '../seats/index.ts';

export async function deleteCampaign(site: Site, id: string, key: string | undefined, name: string): Promise<void> {
  // A mark that no secret vouches for would only damage the log.
  if (!site.keyring.current) problem(503, site.keyring.lack);
  for (;;) {
    const { campaign, seq } = await site.logs.load(id);
    if (!isFirstDm(await checkDmKey(site, campaign, key))) problem(403, ONLY_FIRST_DM);
    if (!sameName(name, campaign.name)) problem(400, `Nothing was deleted. Type the campaign’s name: ${campaign.name}`);
    const mac = macOf(site.keyring, campaign)(deletionOf(id));
    if (await markDeleted(site.database, id, seq + 1, mac)) break;
  }
  await eraseDue(site.database, site.keyring);
}
