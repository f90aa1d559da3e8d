import { addedDms, type Campaign, DM, seatOf } from '../../rules/index.ts';
import type { Actor } from '../../server/invites.ts';
import { campaignKeys } from '../../server/keyring.ts';
import { type Log, seqsBefore } from '../../server/outline.ts';
import { problem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import { type BindingRow, readBinding, writeBinding } from '../../server/storage/discord.ts';
import { locked, unlocked } from './box.ts';
import type { Interaction } from './interaction.ts';

/** That a person showed a seat's key, or an added DM's. The key itself is not kept. */
export interface Binding {
  seat: number;
  keyHash: string;
  /** The log's last entry at the time. */
  since: number;
}

type Place = Pick<Interaction, 'channels' | 'person'>;

type Address = Pick<BindingRow, 'channel' | 'person'>;

const purposeOf = ({ channel, person }: Address): string => `binding/${channel}/${person}`;

export async function keepBinding(site: Site, campaign: Campaign, address: Address, binding: Binding): Promise<void> {
  const box = await locked(site.keyring, campaign, purposeOf(address), binding);
  await writeBinding(site.database, { ...address, campaign: campaign.id, box });
}

/** Nothing, unless the binding there is to this campaign. */
export async function keptBinding(site: Site, campaign: Campaign, address: Address): Promise<Binding | undefined> {
  const row = await readBinding(site.database, address.channel, address.person);
  return unlocked<Binding>(site.keyring, campaign, purposeOf(address), row?.box);
}

export function bindingFor({ campaign, seq }: Log, { by, dm }: Actor): Binding {
  const { keyHash } = addedDms(campaign).find(({ name }) => name === dm) ?? seatOf(campaign, by);
  return { seat: by, keyHash, since: seq };
}

/** Whose key was shown, if it still works. The log decides, so no row that is kept or restored can outlive it. */
export function actorOf(campaign: Campaign, { seat, keyHash }: Binding): Actor | undefined {
  if (campaign.seats[seat]?.keyHash === keyHash) return { by: seat };
  const added = addedDms(campaign).find((dm) => dm.keyHash === keyHash);
  return added && { by: DM, dm: added.name };
}

/** The row that counts where a person is typing: a thread's own, or else its channel's. */
export async function bindingRowAt({ database }: Site, { channels, person }: Place): Promise<BindingRow | undefined> {
  const rows = await Promise.all(channels.map((channel) => readBinding(database, channel, person)));
  return rows.find(Boolean);
}

/** The campaign that a person has joined here, if any. Whether the seat is still theirs is for `actorHeld` to say. */
export async function boundAt(site: Site, place: Place): Promise<{ head: Log; binding: Binding } | undefined> {
  const row = await bindingRowAt(site, place);
  if (!row) return undefined;
  const head = await site.logs.load(row.campaign);
  // A site that lacks the campaign's secret says so, and not that the person has no seat.
  campaignKeys(site.keyring, head.campaign);
  const binding = await unlocked<Binding>(site.keyring, head.campaign, purposeOf(row), row.box);
  return binding && { head, binding };
}

function ended(campaign: Campaign, { seat, keyHash }: Binding): never {
  if (campaign.dms?.some((dm) => dm.keyHash === keyHash)) {
    problem(
      401,
      'The first DM has removed the DM link that you joined with. If they send you another, type /join with it.',
    );
  }
  const again = campaign.seats[seat]?.signedUp?.account ? 'Press Sign up again, or type' : 'Type';
  return problem(
    401,
    `The link that you joined with has been replaced. ${again} /join with the new one, which the DM has.`,
  );
}

export function actorHeld({ campaign, outline }: Log, binding: Binding): Actor {
  const { seat, since } = binding;
  const actor = actorOf(campaign, binding) ?? ended(campaign, binding);
  // Every closing is the DM's act, so that seat is in all of them.
  if (seat !== DM && seqsBefore(outline, { type: 'close-seat', seat, after: since }, Infinity, 1).length > 0) {
    const now = seatOf(campaign, seat).closed ? 'If it is reopened,' : 'It has been reopened:';
    problem(401, `The DM closed your seat. ${now} type /join with your invite again.`);
  }
  return actor;
}

/**
 * Binds a person in a channel and its threads. If they play another campaign there and join from a thread, as in a
 * forum of many games, the new seat is for that thread alone. Gives whether it is.
 */
export async function bind(site: Site, place: Place, campaign: Campaign, binding: Binding): Promise<boolean> {
  const { person, channels } = place;
  const [here = '', parent] = channels;
  const before = await bindingRowAt(site, place);
  const isThreadAlone = Boolean(parent && before && (before.channel === here || before.campaign !== campaign.id));
  const channel = parent && !isThreadAlone ? parent : here;
  await keepBinding(site, campaign, { channel, person }, binding);
  return isThreadAlone;
}
