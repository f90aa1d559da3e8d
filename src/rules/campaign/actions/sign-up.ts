import * as z from 'zod';
import { nameField, wholeNumber } from '../../fields.ts';
import { quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { LIMITS } from '../limits.ts';
import { rule, settled } from '../rule.ts';
import { checkNameFree, checkNotRemoved, isNameTaken, newSeat, nextSeat, seatField, seatName } from '../seats.ts';
import type { Campaign, Seat, SignUp } from '../state.ts';

const seatList = z.array(seatField).max(LIMITS.seats);
const someSeats = seatList.min(1, 'needs at least one seat');

export function nameTaken(name: string): never {
  return refuse(
    'not-now',
    `${quote(name)} is taken here, and so is any name that looks like it. If you signed up before, open your private link, or ask the DM for a new one. If someone else took your name, tell the DM, who can free it.`,
  );
}

/** The link's terms, if it can be used now. */
export function openSignUpOf({ signUp }: Campaign): SignUp {
  if (!signUp?.open) refuse('not-now', 'The DM has closed sign-up. Ask them whether it will open again.');
  if (signUp.seats === 0) refuse('not-now', 'Every seat has been taken. Ask the DM whether there will be more.');
  return signUp;
}

/** Changes each of some players' seats, and gives their numbers without repeats. */
function withSeats(
  campaign: Campaign,
  listed: number[],
  change: (seat: Seat, number: number) => Partial<Seat>,
): { campaign: Campaign; seats: number[] } {
  const numbers = [...new Set(listed)];
  const seats = [...campaign.seats];
  for (const number of numbers) {
    const seat = checkNotRemoved(campaign, number);
    seats[number] = { ...seat, ...change(seat, number) };
  }
  return { campaign: { ...campaign, seats }, seats: numbers };
}

function withSignUp(campaign: Campaign, change: (signUp: SignUp) => Partial<SignUp>): Campaign {
  const { signUp } = campaign;
  return signUp ? { ...campaign, signUp: { ...signUp, ...change(signUp) } } : campaign;
}

const openSignUp = rule({
  since: 3,
  by: 'dm',
  fields: {
    seats: wholeNumber(1, LIMITS.seats).describe('How many more may be taken.'),
    approval: z.boolean().optional().describe('Whether each seat can do nothing until it is admitted.'),
    dmName: nameField.optional().describe('The first DM’s name, which applicants see and cannot take.'),
    sameLink: z.boolean().optional().describe('Keeps the last link, in place of replacing it.'),
  },
  plan({ campaign }, { seats, approval = false, dmName, sameLink }) {
    if (dmName !== undefined && dmName !== campaign.dmName) checkNameFree(campaign, dmName);
    const earlier = campaign.signUp?.keyHashes ?? [];
    if (sameLink && earlier.length === 0) refuse('not-now', 'There is no sign-up link to keep.');
    return (host) => {
      const keyHashes = sameLink ? earlier : [...earlier, host.issueLink('sign-up', earlier.length + 1)];
      return {
        campaign: { ...campaign, ...(dmName && { dmName }), signUp: { keyHashes, open: true, seats, approval } },
        result: { issue: keyHashes.length, hash: keyHashes.at(-1) as string },
      };
    };
  },
});

const signUp = rule({
  since: 3,
  by: 'newcomer',
  asked: { name: nameField },
  fields: {
    name: nameField,
    account: z
      .string()
      .regex(/^[\w-]{32}$/)
      .optional(),
  },
  plan({ campaign, entry, v }, { name, account }) {
    const terms = openSignUpOf(campaign);
    const seat = nextSeat(campaign, v);
    if (account && campaign.seats.some(({ signedUp }) => signedUp?.account === account)) {
      refuse('not-now', 'That account has signed up already, and each gets one seat.');
    }
    if (isNameTaken(campaign, name)) nameTaken(name);
    const calls = campaign.calls.map((call) =>
      call.newcomers && !call.closed ? { ...call, seats: [...call.seats, seat] } : call,
    );
    return (host) => {
      const key = host.issueKey(seat, 1);
      const taken: Seat = {
        ...newSeat(name, key.hash),
        ...(terms.approval && { closed: true, away: 'waiting' }),
        signedUp: { entry, issue: terms.keyHashes.length, account: account ?? null, isApplicant: true },
      };
      return {
        campaign: {
          ...campaign,
          calls,
          seats: [...campaign.seats, taken],
          signUp: { ...terms, seats: terms.seats - 1 },
        },
        result: { seat, keys: [key] },
      };
    };
  },
});

const closeSignUp = rule({
  since: 3,
  by: 'dm',
  fields: {},
  plan({ campaign }) {
    if (!campaign.signUp?.open) refuse('not-now', 'Sign-up is not open.');
    return settled(withSignUp(campaign, () => ({ open: false })));
  },
});

const ADMITTED = { closed: false, away: null } as const;

const admitSeats = rule({
  since: 3,
  by: 'dm',
  fields: { seats: someSeats },
  plan({ campaign }, action) {
    const { campaign: next, seats } = withSeats(campaign, action.seats, ({ away }, seat) =>
      away === 'waiting' ? ADMITTED : refuse('not-now', `${seatName(campaign, seat)} is not waiting to be admitted.`),
    );
    return () => ({ campaign: next, result: { seats } });
  },
});

const choosePlayers = rule({
  since: 3,
  by: 'dm',
  fields: {
    keep: seatList.describe('These play on. Any that wait are admitted.'),
    thank: seatList.describe('These are closed, and leave the campaign’s lists. `reopen-seat` brings one back.'),
  },
  plan({ campaign }, { keep, thank }) {
    const kept = new Set(keep);
    if (thank.some((seat) => kept.has(seat))) refuse('malformed', 'A seat cannot be both kept and thanked.');
    if (keep.length + thank.length === 0) refuse('malformed', 'Name a seat to keep or to thank.');
    const { campaign: next } = withSeats(campaign, [...keep, ...thank], ({ signedUp }, seat) => ({
      ...(kept.has(seat) ? ADMITTED : { closed: true, away: 'thanked' }),
      ...(signedUp && { signedUp: { ...signedUp, isApplicant: false } }),
    }));
    const result = { seats: [...kept], thanked: [...new Set(thank)] };
    return () => ({ campaign: withSignUp(next, () => ({ open: false })), result });
  },
});

const removeSeats = rule({
  since: 3,
  by: 'dm',
  fields: {
    seats: someSeats.describe('Seats that signed up. Each is closed for good, and gives up its name.'),
    approval: z.boolean().optional().describe('True makes each later seat wait to be admitted.'),
  },
  plan({ campaign }, action) {
    const { campaign: next, seats } = withSeats(campaign, action.seats, ({ name, formerly = [], signedUp }, seat) => {
      if (!signedUp) refuse('not-now', `${seatName(campaign, seat)} did not sign up. Close that seat instead.`);
      const removedNames = [...formerly, name];
      return { closed: true, away: 'removed', name: `Removed seat ${seat}`, formerly: [], removedNames };
    });
    const freed = withSignUp(next, ({ keyHashes, seats: left, approval }) => ({
      seats: left + seats.filter((seat) => campaign.seats[seat]?.signedUp?.issue === keyHashes.length).length,
      approval: approval || action.approval === true,
    }));
    return () => ({ campaign: freed, result: { seats } });
  },
});

export const SIGN_UP_ACTIONS = {
  'open-sign-up': openSignUp,
  'sign-up': signUp,
  'close-sign-up': closeSignUp,
  'admit-seats': admitSeats,
  'choose-players': choosePlayers,
  'remove-seats': removeSeats,
};
