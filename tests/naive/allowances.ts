// docs/record-format.md: "Allowances". docs/record/sheets.md: "Replacements".
import {
  broughtBy,
  type Campaign,
  type Character,
  type Grant,
  rolledBy,
  type Seat,
  seatAt,
  type Turn,
} from './campaign.ts';

const total = (grants: Grant[]): number => grants.reduce((sum, { count }) => sum + count, 0);
const replacements = ({ grants }: Seat): number => total(grants.filter(({ why }) => why !== 'gift'));
const inPlay = ({ fate }: Character): boolean => fate === 'alive' || fate === 'reported dead';
export const ownNumber = (campaign: Campaign, seat: Seat): number =>
  (seat.base ?? campaign.options.charactersPerPlayer) + seat.excused - broughtBy(campaign, seat);
const heldBy = ({ characters }: Campaign, seat: Seat): Character[] =>
  characters.filter((c) => c.holder === seat.number);

const lastSet = (campaign: Campaign, seat: Seat): Character[] =>
  heldBy(campaign, seat).filter((character) => !seat.grants.some(({ follows }) => follows?.includes(character)));

export function leftToRoll(campaign: Campaign, seat: Seat): number {
  const allowance = seat.number === 0 ? 200 : Math.min(ownNumber(campaign, seat) + total(seat.grants), 200);
  return Math.max(0, allowance - rolledBy(campaign, seat));
}

export function give(seat: Seat, grant: Grant): void {
  if (seat.number !== 0 && grant.count > 0) seat.grants = [...seat.grants, grant];
}

/** Version 1's grant for a death. */
export function grantForDeath(campaign: Campaign, character: Character): void {
  const holder = seatAt(campaign, character.holder);
  const { replacements: option, charactersPerPlayer } = campaign.options;
  if (option === 'each-death' && !campaign.seats.some(({ grants }) => grants.some(({ of }) => of === character))) {
    give(holder, { count: 1, why: 'death', of: character });
  }
  const held = heldBy(campaign, holder);
  if (option === 'all-dead' && leftToRoll(campaign, holder) === 0 && !held.some(inPlay)) {
    const due = held.filter(({ fate }) => fate === 'dead').length - total(holder.grants.filter(({ of }) => of));
    const count = Math.min(due, charactersPerPlayer);
    give(holder, { count, why: 'death', of: character, follows: lastSet(campaign, holder) });
  }
}

/** Version 1's answer to a revival. */
export function takeBackGrant(campaign: Campaign, character: Character, wasDead: boolean): void {
  const holder = seatAt(campaign, character.holder);
  const anyDeath = campaign.options.replacements === 'all-dead' && wasDead;
  const latest = holder.grants.findLast(({ of }) => (anyDeath ? of : of === character));
  if (latest && leftToRoll(campaign, holder) >= latest.count) holder.grants = holder.grants.filter((g) => g !== latest);
}

function owed(campaign: Campaign, seat: Seat): { count: number; wipedOut: boolean } {
  const credits = campaign.characters.filter(({ creditor }) => creditor === seat.number);
  let [dead, earned] = [0, 0];
  const countSet = (set: Character[], granted: number): void => {
    dead += set.filter(({ fate, creditor }) => fate === 'dead' && creditor === undefined).length;
    earned = Math.min(dead, earned + Math.max(granted, campaign.options.charactersPerPlayer));
  };
  for (const { follows, count } of seat.grants) {
    if (!follows?.length) continue;
    const set = follows.filter(({ holder }) => holder === seat.number);
    if (set.some(inPlay)) return { count: credits.length + earned, wipedOut: false };
    countSet(set, count);
  }
  const last = lastSet(campaign, seat);
  const gifts = total(seat.grants) - replacements(seat);
  const due = ownNumber(campaign, seat) + gifts + earned + credits.filter(({ fate }) => fate === 'dead').length;
  const allGone = campaign.options.replacements === 'all-dead' && last.length > 0 && !last.some(inPlay);
  const wipedOut = allGone && rolledBy(campaign, seat) >= due;
  if (wipedOut) countSet(last, 0);
  return { count: credits.length + earned, wipedOut };
}

function settle(campaign: Campaign, seat: Seat, character: Character): void {
  const { count, wipedOut } = owed(campaign, seat);
  const short = count - replacements(seat);
  if (short > 0) {
    const forVoid = character.fate === 'void' && character.creditor === seat.number ? 1 : 0;
    const follows = wipedOut ? lastSet(campaign, seat) : undefined;
    give(seat, { count: forVoid, why: 'void' });
    give(seat, { count: short - forVoid, why: 'death', of: character, follows });
    return;
  }
  let [excess, left] = [-short, leftToRoll(campaign, seat)];
  const latestFirst = seat.grants.toReversed().map((grant) => {
    const unrolled = Math.min(grant.count, left);
    const taken = grant.why === 'gift' ? 0 : Math.min(unrolled, excess);
    left -= unrolled;
    excess -= taken;
    return { ...grant, count: grant.count - taken };
  });
  seat.grants = latestFirst.reverse().filter((grant) => grant.count > 0);
}

/** Changes a character, then grants by the old rule or by the corrected one: always from version 3, and in 2 where it differs. */
export function changeFate(
  turn: Turn,
  character: Character,
  change: Partial<Character>,
  oldRule?: () => void,
): { replacements: number; corrected: boolean } {
  const { campaign } = turn;
  const seats = [...new Set([character.holder, character.creditor ?? 0])]
    .filter(Boolean)
    .map((n) => seatAt(campaign, n));
  const save = (): Seat[] => seats.map((seat) => ({ ...seat }));
  const restore = (saved: Seat[]): void => {
    for (const { number, grants } of saved) seatAt(campaign, number).grants = grants;
  };

  const before = save();
  Object.assign(character, change);
  oldRule?.();
  const old = save();
  if (turn.version >= 2) {
    restore(before);
    for (const seat of seats) settle(campaign, seat, character);
  }
  const corrected = turn.version >= 3 || seats.map(replacements).join() !== old.map(replacements).join();
  if (corrected) turn.needs(2);
  else restore(old);
  const sum = (of: Seat[]): number => of.reduce((all, seat) => all + replacements(seat), 0);
  return { replacements: sum(seats) - sum(before), corrected };
}
