import type { Database } from '../../server/storage/database.ts';
import { bindingsOf, readBinding, readWebhook, writeBinding, writeWebhook } from '../../server/storage/discord.ts';
import type { SavedDiscord, SavedLog } from './file.ts';

/** A campaign's bindings and webhook, still locked under its secret. */
export async function savedDiscord(database: Database, campaign: string): Promise<{ discord?: SavedDiscord }> {
  const bindings = await bindingsOf(database, campaign);
  const row = await readWebhook(database, campaign);
  const webhook = row && { box: row.box, stopped: row.state === 'stopped' };
  return webhook || bindings.length > 0 ? { discord: { bindings, ...(webhook && { webhook }) } } : {};
}

/** A person who has joined another campaign in that channel since stays there. No restored entry is posted again. */
export async function restoreDiscord(database: Database, { campaign, length, discord }: SavedLog): Promise<void> {
  for (const binding of discord?.bindings ?? []) {
    const isTaken = await readBinding(database, binding.channel, binding.person);
    if (!isTaken) await writeBinding(database, { ...binding, campaign });
  }
  if (!discord?.webhook) return;
  const { box, stopped } = discord.webhook;
  const state = stopped ? 'stopped' : 'posting';
  await writeWebhook(database, { campaign, box, posted: length - 1, held: '', state });
}
