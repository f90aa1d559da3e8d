import { setTimeout as sleep } from 'node:timers/promises';
import { entriesAt } from '../../server/log-view.ts';
import type { Log } from '../../server/outline.ts';
import { problem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import { dropMissed, missedEntries, noteMissed } from '../../server/storage/discord.ts';
import { asMessage } from './chat.ts';
import { entryChat } from './messages.ts';
import { postTo, webhookOf } from './webhook.ts';

/** The DM waits for this, and a function has 60 seconds. What is left stays on the list. */
const BUDGET_MS = 20_000;

/** Sends the entries that the channel may lack, oldest first. */
export async function sendMissed(site: Site, head: Log): Promise<void> {
  const { database } = site;
  const { campaign } = head;
  const webhook = (await webhookOf(site, campaign)) ?? problem(400, 'Paste the webhook’s address.');
  const deadline = Date.now() + BUDGET_MS;
  for await (const entry of entriesAt(site, head, await missedEntries(database, campaign.id))) {
    // Of two taps, one takes the entry off the list.
    if (!(await dropMissed(database, campaign.id, entry.seq))) continue;
    const sent = await postTo(webhook, asMessage(entryChat(webhook.origin, campaign, entry)));
    if (sent.outcome !== 'done') {
      await noteMissed(database, campaign.id, entry.seq);
      problem(502, `Discord did not take entry ${entry.seq} (${sent.why}). It is still on the list.`);
    }
    if (Date.now() + sent.pauseMs > deadline) return;
    await sleep(sent.pauseMs);
  }
}
