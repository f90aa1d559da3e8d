import type { Character } from '../rulesets/ruleset.ts';
import { bareRef, heldBy, isSame } from './characters.ts';
import { charactersLeft, seatOf, withGrant, withSeat } from './seats.ts';
import { type Campaign, DM, type Grant } from './state.ts';

function isReplaced(campaign: Campaign, character: Character): boolean {
  return campaign.seats.some((seat) => seat.grants.some((grant) => isSame(grant.replaces, character)));
}

function isWipedOut(campaign: Campaign, seat: number): boolean {
  const inDoubt = (character: Character): boolean =>
    character.status === 'alive' || campaign.reportedDeaths.some((ref) => isSame(ref, character));
  return charactersLeft(campaign, seat) === 0 && !heldBy(campaign, seat).some(inDoubt);
}

/** How many characters a confirmed death lets its holder roll. `campaign` already has the death. */
export function dueOnDeath(campaign: Campaign, { holder }: Character): number {
  const { replacements, charactersPerPlayer } = campaign.options;
  if (replacements === 'each-death') return 1;
  return replacements === 'all-dead' && isWipedOut(campaign, holder) ? charactersPerPlayer : 0;
}

/** A character is replaced once at most, however often it dies. Spares are never replaced. */
export function withReplacement(
  campaign: Campaign,
  character: Character,
  grant: Omit<Grant, 'replaces'>,
): { campaign: Campaign; result: { replacements: number } } {
  if (grant.count === 0 || character.holder === DM || isReplaced(campaign, character)) {
    return { campaign, result: { replacements: 0 } };
  }
  const granted = withGrant(campaign, character.holder, { ...grant, replaces: bareRef(character) });
  return { campaign: granted, result: { replacements: grant.count } };
}

/** Takes back the replacement for a character that has returned, unless it has been rolled. */
export function withoutReplacement(campaign: Campaign, character: Character): Campaign {
  const left = charactersLeft(campaign, character.holder);
  const { grants } = seatOf(campaign, character.holder);
  const kept = grants.filter((grant) => !isSame(grant.replaces, character) || grant.count > left);
  return withSeat(campaign, character.holder, { grants: kept });
}
