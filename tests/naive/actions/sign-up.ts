// docs/record/sign-up.md.
import { type Campaign, type Rules, rule, type Seat, type Turn } from '../campaign.ts';
import * as is from '../shapes.ts';
import { must } from '../verdict.ts';
import { seatLine } from './calls.ts';
import { addSeat, issueKeys, mustBeFree, presentSeat, setAway } from './seats.ts';

const DM = { dm: true, since: 3 };
const FLAG = is.optional(is.boolean);
const seatList = (min: number) => is.list(is.whole(1), min, 1000);

const seatsOf = (campaign: Campaign, listed: number[]): Seat[] =>
  [...new Set(listed)].map((seat) => presentSeat(campaign, seat));
const numbers = (seats: Seat[]): number[] => seats.map(({ number }) => number);

function signedHash({ signed }: Turn): string {
  must(is.hashed(signed.hash), 'a key’s hash of the wrong form');
  return signed.hash;
}

const mustBeFirstDm = ({ dm }: Turn): void => must(dm === undefined, 'an action that is only the first DM’s');

export const SIGN_UP: Rules = {
  'open-sign-up': rule(
    DM,
    { seats: is.whole(1, 1000), approval: FLAG, dmName: is.optional(is.name), sameLink: FLAG },
    (turn, { seats, approval = false, dmName, sameLink }) => {
      const { campaign } = turn;
      if (dmName !== undefined && dmName !== campaign.dmName) mustBeFree(campaign, dmName);
      campaign.dmName = dmName ?? campaign.dmName;
      const link = sameLink ? campaign.signUp : { links: (campaign.signUp?.links ?? 0) + 1, hash: signedHash(turn) };
      must(link, 'no earlier link');
      campaign.signUp = { ...link, open: true, left: seats, approval };
      return { issue: link.links, hash: link.hash };
    },
  ),

  'sign-up': rule(
    { since: 3 },
    { name: is.name, account: is.optional(is.matching(/^[\w-]{32}$/)) },
    (turn, { name, account }) => {
      const { signUp, seats, calls } = turn.campaign;
      must(signUp?.open && signUp.left-- > 0, 'sign-up is closed, or full');
      must(turn.by.number === seats.length, 'a sign-up that is not by the next seat');
      must(!account || seats.every((seat) => seat.account !== account), 'two seats of one account');
      const seat = Object.assign(addSeat(turn, name), { account, link: signUp.links });
      if (signUp.approval) setAway(seat, 'waiting');
      for (const call of calls) if (call.open && call.newcomers) call.called.push(seatLine(seat));
      return { seat: seat.number, keys: issueKeys(turn, [seat]) };
    },
  ),

  'close-sign-up': rule(DM, {}, ({ campaign: { signUp } }) => {
    must(signUp?.open, 'sign-up is closed');
    signUp.open = false;
  }),

  'admit-seats': rule(DM, { seats: seatList(1) }, ({ campaign }, action) => {
    const seats = seatsOf(campaign, action.seats);
    for (const seat of seats) {
      must(seat.away === 'waiting', 'a seat that is not waiting');
      setAway(seat, undefined);
    }
    return { seats: numbers(seats) };
  }),

  'choose-players': rule(DM, { keep: seatList(0), thank: seatList(0) }, ({ campaign }, action) => {
    const [kept, thanked] = [seatsOf(campaign, action.keep), seatsOf(campaign, action.thank)];
    must(
      kept.length + thanked.length > 0 && !kept.some((seat) => thanked.includes(seat)),
      'no seat, or one in both lists',
    );
    for (const seat of kept) setAway(seat, undefined);
    for (const seat of thanked) setAway(seat, 'thanked');
    if (campaign.signUp) campaign.signUp.open = false;
    return { seats: numbers(kept), thanked: numbers(thanked) };
  }),

  'remove-seats': rule(DM, { seats: seatList(1), approval: FLAG }, ({ campaign }, action) => {
    const { signUp } = campaign;
    const seats = seatsOf(campaign, action.seats);
    must(signUp && seats.every(({ link }) => link), 'a seat that did not sign up');
    for (const seat of seats) setAway(seat, 'removed');
    signUp.left += seats.filter(({ link }) => link === signUp.links).length;
    if (action.approval) signUp.approval = true;
    return { seats: numbers(seats) };
  }),

  'add-dm': rule(DM, { name: is.name }, (turn, { name }) => {
    const { campaign } = turn;
    mustBeFirstDm(turn);
    mustBeFree(campaign, name);
    must(campaign.dms.add(name).size <= 50, 'too many DMs');
    return { issue: ++campaign.dmsEverAdded, hash: signedHash(turn) };
  }),

  'remove-dm': rule(DM, { name: is.name, invitesToo: FLAG }, (turn, { name, invitesToo }) => {
    mustBeFirstDm(turn);
    must(turn.campaign.dms.delete(name), 'no such added DM');
    return invitesToo ? { keys: issueKeys(turn, turn.campaign.seats.slice(1)) } : {};
  }),
};
