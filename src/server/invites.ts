import { hashOf } from '../ledger/entry.ts';
import type { NewEntry, SiteKeys } from '../ledger/write.ts';
import { addedDms, type Campaign, DM, players, type Turn } from '../rules/index.ts';
import { idFrom } from './ids.ts';
import { joinPath, signUpPath } from './paths.ts';
import { problem } from './problem.ts';

export interface Link {
  key: string;
  url: string;
}

export interface Invite extends Link {
  seat: number;
  name: string;
}

/** Who acts: a seat and, for seat 0, which DM. A newcomer acts as the seat that is about to be made. */
export type Actor = Pick<Turn, 'by' | 'dm'>;

/**
 * Keys follow from the site's secret, so that invites can be shown again though only their hashes are stored.
 * A DM's key follows from the first DM's key before it as well, so that the secret alone does not give it.
 */
export function keyMaker(keys: SiteKeys, campaign: string, dmKey: string): NewEntry['keyFor'] {
  return (holder, issue) => {
    const key = keys.seatKey(`${campaign}/${holder}/${issue}/${holder === DM || holder === 'dm' ? dmKey : ''}`);
    // This one is posted in public, where a chat or a forum may spoil a `_` or a `-`.
    return holder === 'sign-up' ? idFrom(key) : key;
  };
}

export function inviteOf(origin: string, campaign: Campaign, seat: number, key: string): Invite {
  return { seat, name: campaign.seats[seat]?.name ?? '', key, url: origin + joinPath(campaign.id, key) };
}

/** The invites of the open seats. */
export function invitesOf(
  origin: string,
  keys: SiteKeys,
  campaign: Campaign,
  seats: ReturnType<typeof players> = players(campaign),
): Invite[] {
  const keyFor = keyMaker(keys, campaign.id, '');
  const open = seats.filter(({ closed }) => !closed);
  return open.map(({ seat, keyIssue }) => inviteOf(origin, campaign, seat, keyFor(seat, keyIssue)));
}

/** The latest sign-up link, if there has been one. */
export function signUpLink(origin: string, keys: SiteKeys, { id, signUp }: Campaign): Link | undefined {
  const key = signUp && keyMaker(keys, id, '')('sign-up', signUp.keyHashes.length);
  return key ? { key, url: origin + signUpPath(id, key) } : undefined;
}

/** An added DM's link. Only the key that added them gives it. */
export function addedDmLink(
  origin: string,
  keys: SiteKeys,
  campaign: Campaign,
  issue: number,
  dmKey: string,
): Link | undefined {
  const key = keyMaker(keys, campaign.id, dmKey)('dm', issue);
  return findActor(campaign, key) && { key, url: origin + joinPath(campaign.id, key) };
}

/** Whose key this is, if it is a seat's or an added DM's. */
export function findActor(campaign: Campaign, key: string | undefined): Actor | undefined {
  const hash = hashOf(key ?? '');
  const by = campaign.seats.findIndex(({ keyHash }) => keyHash === hash);
  if (by >= 0) return { by };
  const added = addedDms(campaign).find(({ keyHash }) => keyHash === hash);
  return added && { by: DM, dm: added.name };
}

export function findSeat(campaign: Campaign, key: string | undefined): number | undefined {
  return findActor(campaign, key)?.by;
}

export function isSignUpKey({ signUp }: Campaign, key: string | undefined): boolean {
  return signUp?.keyHashes.at(-1) === hashOf(key ?? '');
}

export const ONLY_SIGNS_UP = 'That is the public sign-up link, which can do nothing but sign up.';
export const SIGN_UP_REPLACED = 'The DM has replaced this sign-up link. Look for their new one, or ask them for it.';

export function wrongKey(campaign: Campaign, key: string | undefined): never {
  if (!key)
    problem(401, 'This needs a seat’s key. Open your invite again, or send the key as “Authorization: Bearer”.');
  if (isSignUpKey(campaign, key)) problem(403, ONLY_SIGNS_UP);
  const hash = hashOf(key);
  if (campaign.signUp?.keyHashes.includes(hash)) problem(401, SIGN_UP_REPLACED);
  if (campaign.dms?.some(({ keyHash }) => keyHash === hash)) {
    problem(401, 'This DM link no longer works: the first DM has removed it.');
  }
  return problem(
    401,
    'This link does not work. It may be cut short, or the DM may have replaced it: ask them for it again.',
  );
}

export function actorWithKey(campaign: Campaign, key: string | undefined): Actor {
  return findActor(campaign, key) ?? wrongKey(campaign, key);
}
