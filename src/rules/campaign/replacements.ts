import { sum } from '../dice/roller.ts';
import type { Character, CharacterRef } from '../rulesets/ruleset.ts';
import { bareRef, heldBy } from './characters.ts';
import { baseAllowance, charactersLeft, seatOf, withGrant, withSeat } from './seats.ts';
import { type Campaign, DM, type Grant } from './state.ts';

const refKey = ({ seat, number }: CharacterRef): string => `${seat}.${number}`;
const countOf = (grants: readonly Grant[]): number => sum(grants.map(({ count }) => count));

/** A player's word earns no replacement, or a poor character could be traded for another roll. */
export function inPlay({ status, reported }: Character): boolean {
  return status === 'alive' || (status === 'dead' && reported);
}

/** The characters that a seat holds and that no fresh set follows yet. */
export function unfollowed(campaign: Campaign, seat: number): Character[] {
  const followed = new Set(seatOf(campaign, seat).grants.flatMap(({ follows = [] }) => follows.map(refKey)));
  return heldBy(campaign, seat).filter((each) => !followed.has(refKey(each)));
}

/** How many replacements a seat has been granted, rolled or not. */
export function replacementsOf(campaign: Campaign, seat: number): number {
  return countOf(seatOf(campaign, seat).grants.filter(({ cause }) => cause !== 'granted'));
}

/** What the fates of a seat's characters earn, and which of them would be followed by a new set. */
function owedTo(campaign: Campaign, seat: number): { owed: number; follows: Character[] } {
  const { grants, charactersRolled } = seatOf(campaign, seat);
  const { replacements, charactersPerPlayer } = campaign.options;
  const singly = campaign.characters.filter(({ replacedFor }) => replacedFor === seat);
  const held = new Map(heldBy(campaign, seat).map((each) => [refKey(each), each]));
  let [dead, earned] = [0, 0];
  // Only the dead are replaced, or a player could retire three poor characters and get four for one death.
  const earn = (set: Character[], most: number): void => {
    dead += set.filter(({ status, replacedFor }) => status === 'dead' && replacedFor === null).length;
    earned = Math.min(dead, earned + Math.max(most, charactersPerPlayer));
  };
  for (const { follows = [], count } of grants.filter((grant) => grant.follows?.length)) {
    const set = follows.flatMap((ref) => held.get(refKey(ref)) ?? []);
    if (set.some(inPlay)) return { owed: singly.length + earned, follows: [] };
    earn(set, count);
  }
  const last = unfollowed(campaign, seat);
  const given = countOf(grants.filter(({ cause }) => cause === 'granted'));
  const toRoll =
    baseAllowance(campaign, seat) + given + earned + singly.filter(({ status }) => status === 'dead').length;
  const isWipedOut = replacements === 'all-dead' && last.length > 0 && charactersRolled >= toRoll && !last.some(inPlay);
  if (isWipedOut) earn(last, 0);
  return { owed: singly.length + earned, follows: isWipedOut ? last : [] };
}

/** Takes back up to `excess` replacements that have not been rolled. Grants are rolled in the order they were made. */
function takenBack(campaign: Campaign, seat: number, excess: number): Campaign {
  let [left, owing] = [charactersLeft(campaign, seat), excess];
  const grants = seatOf(campaign, seat)
    .grants.toReversed()
    .flatMap((grant) => {
      const unrolled = Math.min(left, grant.count);
      const taken = grant.cause === 'granted' ? 0 : Math.min(unrolled, owing);
      left -= unrolled;
      owing -= taken;
      return taken === grant.count ? [] : { ...grant, count: grant.count - taken };
    });
  return withSeat(campaign, seat, { grants: grants.reverse() });
}

/** Brings a seat's replacements to what its characters' fates earn, now that `changed` has met a new one. */
export function withOwed(campaign: Campaign, seat: number, changed: Character, entry: string): Campaign {
  if (seat === DM) return campaign;
  const { owed, follows } = owedTo(campaign, seat);
  const due = owed - replacementsOf(campaign, seat);
  if (due <= 0) return takenBack(campaign, seat, -due);
  const forVoid = Number(changed.status === 'void' && changed.replacedFor === seat);
  const grants: Pick<Grant, 'cause' | 'count' | 'reason' | 'follows'>[] = [
    { cause: 'void', count: forVoid, reason: changed.note },
    { cause: 'death', count: due - forVoid, reason: '', follows: follows.map(bareRef) },
  ];
  return grants
    .filter(({ count }) => count > 0)
    .reduce((now, grant) => withGrant(now, seat, { ...grant, replaces: bareRef(changed), entry }), campaign);
}
