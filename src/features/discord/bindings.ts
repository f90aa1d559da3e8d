import { DM, seatOf } from '../../rules/index.ts';
import { campaignKeys } from '../../server/keyring.ts';
import { type Log, seqsBefore } from '../../server/outline.ts';
import { problem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import { type BindingRow, readBinding, writeBinding } from '../../server/storage/discord.ts';
import { locked, unlocked } from './box.ts';
import type { Interaction } from './interaction.ts';

/** That a person showed a seat's key. The key itself is not kept. */
export interface Binding {
  seat: number;
  keyHash: string;
  /** The log's last entry at the time. */
  since: number;
}

type Place = Pick<Interaction, 'channels' | 'person'>;

const purposeOf = (channel: string, person: string): string => `binding/${channel}/${person}`;

/** The row that counts where a person is typing: a thread's own, or else its channel's. */
export async function bindingRowAt({ database }: Site, { channels, person }: Place): Promise<BindingRow | undefined> {
  const rows = await Promise.all(channels.map((channel) => readBinding(database, channel, person)));
  return rows.find(Boolean);
}

/** The campaign that a person has joined here, if any. Whether the seat is still theirs is for `seatHeld` to say. */
export async function boundAt(site: Site, place: Place): Promise<{ head: Log; binding: Binding } | undefined> {
  const row = await bindingRowAt(site, place);
  if (!row) return undefined;
  const head = await site.logs.load(row.campaign);
  // A site that lacks the campaign's secret says so, and not that the person has no seat.
  campaignKeys(site.keyring, head.campaign);
  const binding = await unlocked<Binding>(site.keyring, head.campaign, purposeOf(row.channel, row.person), row.box);
  return binding && { head, binding };
}

export function seatHeld({ campaign, outline }: Log, { seat, keyHash, since }: Binding): number {
  if (campaign.seats[seat]?.keyHash !== keyHash) {
    problem(401, 'The link that you joined with has been replaced. Type /join with the new one, which the DM has.');
  }
  // Every closing is the DM's act, so that seat is in all of them.
  if (seat !== DM && seqsBefore(outline, { type: 'close-seat', seat, after: since }, Infinity, 1).length > 0) {
    const now = seatOf(campaign, seat).closed ? 'If it is reopened,' : 'It has been reopened:';
    problem(401, `The DM closed your seat. ${now} type /join with your invite again.`);
  }
  return seat;
}

/**
 * Binds a person in a channel and its threads. If they play another campaign there and join from a thread, as in a
 * forum of many games, the new seat is for that thread alone. Gives whether it is.
 */
export async function bind(site: Site, place: Place, { campaign, seq }: Log, seat: number): Promise<boolean> {
  const { person, channels } = place;
  const [here = '', parent] = channels;
  const before = await bindingRowAt(site, place);
  const isThreadAlone = Boolean(parent && before && (before.channel === here || before.campaign !== campaign.id));
  const channel = parent && !isThreadAlone ? parent : here;
  const binding: Binding = { seat, keyHash: seatOf(campaign, seat).keyHash, since: seq };
  const box = await locked(site.keyring, campaign, purposeOf(channel, person), binding);
  await writeBinding(site.database, { channel, person, campaign: campaign.id, box });
  return isThreadAlone;
}
