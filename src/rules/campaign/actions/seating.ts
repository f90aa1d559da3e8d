import * as z from 'zod';
import { nameField, wholeNumber } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { LIMITS } from '../limits.ts';
import { type Host, type IssuedKey, rule, settled } from '../rule.ts';
import {
  checkNameFree,
  checkNotRemoved,
  newSeat,
  nextSeat,
  ONLY_FIRST_DM,
  seatField,
  seatOf,
  withSeat,
} from '../seats.ts';
import { type Campaign, DM } from '../state.ts';

const addSeat = rule({
  by: 'dm',
  fields: {
    name: nameField,
    characters: wholeNumber(0, LIMITS.charactersPerSeat).optional().describe('In place of `charactersPerPlayer`.'),
  },
  plan({ campaign, v }, { name, characters }) {
    const seat = nextSeat(campaign, v);
    checkNameFree(campaign, name);
    return (host) => {
      const key = host.issueKey(seat, 1);
      const seats = [...campaign.seats, newSeat(name, key.hash, characters)];
      return { campaign: { ...campaign, seats }, result: { seat, keys: [key] } };
    };
  },
});

const renameSeat = rule({
  by: 'dm',
  since: 2,
  fields: { seat: seatField, name: nameField },
  plan({ campaign }, { seat, name }) {
    checkNotRemoved(campaign, seat);
    const { name: was, formerly = [] } = seatOf(campaign, seat);
    if (name === was) refuse('not-now', 'That seat has that name already.');
    if (formerly.length >= LIMITS.renamings) refuse('not-now', `A seat can be renamed ${LIMITS.renamings} times.`);
    checkNameFree(campaign, name);
    return () => ({ campaign: withSeat(campaign, seat, { name, formerly: [...formerly, was] }), result: { was } });
  },
});

const closeSeat = rule({
  by: 'dm',
  fields: { seat: seatField },
  plan({ campaign }, { seat }) {
    const { closed, away } = checkNotRemoved(campaign, seat);
    if (away === 'waiting') return settled(withSeat(campaign, seat, { away: 'thanked' }));
    if (closed) refuse('not-now', 'That seat is already closed.');
    return settled(withSeat(campaign, seat, { closed: true }));
  },
});

const reopenSeat = rule({
  by: 'dm',
  fields: { seat: seatField },
  plan({ campaign }, { seat }) {
    const { closed, away } = checkNotRemoved(campaign, seat);
    if (!closed) refuse('not-now', 'That seat is already open.');
    return settled(withSeat(campaign, seat, { closed: false, ...(away && { away: null }) }));
  },
});

/** Whoever had the first DM's key could have added a DM, or read an added DM's key. */
function withoutAddedDms(campaign: Campaign): Campaign {
  return campaign.dms ? { ...campaign, dms: campaign.dms.map((dm) => ({ ...dm, removed: true })) } : campaign;
}

export function withNewKeys(
  campaign: Campaign,
  seats: number[],
  host: Host,
): { campaign: Campaign; keys: IssuedKey[] } {
  const keys = seats.map((each) => host.issueKey(each, seatOf(campaign, each).keyIssue + 1));
  const next = keys.reduce((now, key) => withSeat(now, key.seat, { keyHash: key.hash, keyIssue: key.issue }), campaign);
  return { campaign: next, keys };
}

const reissueKey = rule({
  by: 'dm',
  fields: {
    seat: seatField,
    invitesToo: z.boolean().optional().describe('With seat 0: replace every invite, and remove every added DM.'),
  },
  plan({ campaign, dm }, { seat, invitesToo }) {
    seatOf(campaign, seat);
    if (seat === DM && dm !== undefined) refuse('forbidden', ONLY_FIRST_DM);
    if (invitesToo && seat !== DM) refuse('malformed', '“invitesToo” goes with seat 0, the DM link.');
    const seats = invitesToo ? [...campaign.seats.keys()] : [seat];
    return (host) => {
      const { campaign: next, keys } = withNewKeys(invitesToo ? withoutAddedDms(campaign) : campaign, seats, host);
      return { campaign: next, result: { keys } };
    };
  },
});

export const SEAT_ACTIONS = {
  'add-seat': addSeat,
  'rename-seat': renameSeat,
  'close-seat': closeSeat,
  'reopen-seat': reopenSeat,
  'reissue-key': reissueKey,
};
