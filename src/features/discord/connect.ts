import { plural } from '../../rules/index.ts';
import { campaignKeys } from '../../server/keyring.ts';
import type { Log } from '../../server/outline.ts';
import { problem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import { moveWebhook, type WebhookRow, writeWebhook } from '../../server/storage/discord.ts';
import { asMessage } from './chat.ts';
import { timeIn } from './deadline.ts';
import { testChat } from './messages.ts';
import type { Sent } from './send.ts';
import { type Address, isGone, lockedWebhook, postTo, webhookOf } from './webhook.ts';

const GONE = 'It, or its thread, has been deleted, or the address is cut short. Copy a new one from Discord.';
/** Discord's code for a forum's webhook that names no post. */
const NEEDS_THREAD = 220001;

const inSeconds = (ms: number): string => plural(Math.ceil(ms / 1000), 'second');

function failure(sent: Sent): never {
  if (isGone(sent)) problem(400, `Discord does not know that webhook. ${GONE}`);
  if (sent.body.code === NEEDS_THREAD) {
    problem(400, 'That webhook is a forum’s. Add ?thread_id= and the id of one of its posts to the address.');
  }
  if (sent.outcome === 'refused') problem(400, `Discord refused the test (${sent.why}).`);
  return problem(502, `Discord did not take the test (${sent.why}). Try again in ${inSeconds(sent.pauseMs || 1)}.`);
}

function sendTest(head: Log, origin: string, address: Address): Promise<Sent> {
  return postTo(address, asMessage(testChat(origin, head)));
}

const channelIn = ({ body }: Sent): string | undefined =>
  typeof body.channel_id === 'string' ? body.channel_id : undefined;

/** Sends a test to the webhook that the campaign has. What was waiting to be posted still is. */
export async function testWebhook(site: Site, head: Log, origin: string): Promise<void> {
  const { row, ...webhook } = (await webhookOf(site, head.campaign)) ?? problem(400, 'Paste the webhook’s address.');
  if (row.state === 'stopped') problem(409, `Discord no longer knows this webhook. ${GONE}`);
  const heldMs = Date.parse(row.held) - Date.now();
  if (row.state === 'behind' && heldMs > 0) {
    problem(409, `Discord is not taking messages just now. Try again in ${inSeconds(heldMs)}.`);
  }
  // A message that is under way keeps the row, or its sender could not say how it went.
  const note = async (change: Partial<WebhookRow>): Promise<unknown> =>
    heldMs > 0 || moveWebhook(site.database, row, change);
  const sent = await sendTest(head, origin, webhook);
  if (isGone(sent)) await note({ state: 'stopped' });
  if (sent.outcome === 'later') await note({ state: 'behind', held: timeIn(sent.pauseMs) });
  if (sent.outcome !== 'done') failure(sent);
  const box = await lockedWebhook(site, head.campaign, { ...webhook, origin, channel: channelIn(sent) });
  await note({ box, state: 'posting' });
}

/** Keeps a webhook, in place of any other, once its test has arrived. Posts begin with the next entry. */
export async function connectWebhook(site: Site, head: Log, origin: string, address: Address): Promise<void> {
  const { campaign } = head;
  campaignKeys(site.keyring, campaign);
  const kept = await webhookOf(site, campaign);
  const isKept = kept?.id === address.id && kept.token === address.token && kept.thread === address.thread;
  if (isKept) return testWebhook(site, head, origin);
  const sent = await sendTest(head, origin, address);
  if (sent.outcome !== 'done') failure(sent);
  const box = await lockedWebhook(site, campaign, { ...address, origin, channel: channelIn(sent) });
  const progress = { posted: head.seq, held: timeIn(sent.pauseMs), state: 'posting' } as const;
  await writeWebhook(site.database, { campaign: campaign.id, box, ...progress });
}
