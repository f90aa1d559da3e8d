import { hashOf } from '../ledger/entry.ts';
import type { SiteKeys } from '../ledger/write.ts';
import { type Campaign, DM, players } from '../rules/index.ts';
import { joinPath } from './paths.ts';
import { problem } from './problem.ts';

export interface Invite {
  seat: number;
  name: string;
  key: string;
  url: string;
}

/**
 * Keys follow from the site's secret, so that invites can be shown again though only their hashes are stored.
 * A DM's key follows from the one before it as well, so that the secret alone does not give it.
 */
export function keyMaker(
  keys: SiteKeys,
  campaign: string,
  formerDmKey: string,
): (seat: number, issue: number) => string {
  return (seat, issue) => keys.seatKey(`${campaign}/${seat}/${issue}/${seat === DM ? formerDmKey : ''}`);
}

export function inviteOf(origin: string, campaign: Campaign, seat: number, key: string): Invite {
  return { seat, name: campaign.seats[seat]?.name ?? '', key, url: origin + joinPath(campaign.id, key) };
}

/** The invites of the open seats. */
export function invitesOf(origin: string, keys: SiteKeys, campaign: Campaign): Invite[] {
  const keyFor = keyMaker(keys, campaign.id, '');
  const open = players(campaign).filter(({ closed }) => !closed);
  return open.map(({ seat, keyIssue }) => inviteOf(origin, campaign, seat, keyFor(seat, keyIssue)));
}

export function findSeat(campaign: Campaign, key: string | undefined): number | undefined {
  const hash = hashOf(key ?? '');
  const seat = campaign.seats.findIndex(({ keyHash }) => keyHash === hash);
  return seat < 0 ? undefined : seat;
}

function wrongKey(key: string | undefined): never {
  return key
    ? problem(401, 'That key opens no seat in this campaign. It may be cut short, or the DM may have replaced it.')
    : problem(401, 'This needs a seat’s key. Open your invite again, or send the key as “Authorization: Bearer”.');
}

export function seatWithKey(campaign: Campaign, key: string | undefined): number {
  return findSeat(campaign, key) ?? wrongKey(key);
}
