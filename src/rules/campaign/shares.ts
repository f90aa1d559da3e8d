import { sum } from '../dice/roller.ts';
import { NEWEST_VERSION } from '../format.ts';
import { figure } from '../phrases.ts';
import { refuse } from '../refusal.ts';
import { isSpare } from '../rulesets/character.ts';
import type { Character } from '../rulesets/ruleset.ts';
import { charactersAtTable, seatOf } from './seats.ts';
import { isPlayable } from './sheet.ts';
import { type Campaign, characterRules } from './state.ts';

export interface Share {
  /** As the share leaves it. */
  character: Character;
  share: number;
  bonus: number;
  /** The part of `bonus` that each of its classes earned. */
  bonuses: number[];
}

/** Whether it is a character that a closed seat never finished. */
export function isAbandoned(campaign: Campaign, character: Character): boolean {
  return character.status === 'alive' && seatOf(campaign, character.holder).closed && !isPlayable(campaign, character);
}

/** The living, less the spares that nobody plays. */
export function survivors(campaign: Campaign, v: number = NEWEST_VERSION): Character[] {
  return charactersAtTable(campaign).filter(
    (each) => each.status === 'alive' && !isSpare(each) && !(v >= 3 && isAbandoned(campaign, each)),
  );
}

/** The survivors whose players are still at the table. From version 3, only those that can be played. */
export function partyOf(campaign: Campaign, v: number = NEWEST_VERSION): Character[] {
  return survivors(campaign, v).filter(
    (each) => !seatOf(campaign, each.holder).closed && (v < 3 || isPlayable(campaign, each)),
  );
}

/** The character with more XP, of which `bonuses` are each class's own. Negative ones take it back. */
export function withXp(campaign: Campaign, character: Character, xp: number, bonuses: readonly number[]): Character {
  const { withBonuses } = characterRules(campaign);
  const data = withBonuses && bonuses.length > 0 ? withBonuses(character.data, bonuses) : character.data;
  return { ...character, xp: Math.max(0, character.xp + xp), data };
}

/** Divides a party's XP, with half a share for a henchman. Shares are rounded down, and each bonus comes on top. */
export function sharesOf(campaign: Campaign, total: number, party: readonly Character[]): Share[] {
  if (party.length === 0) refuse('not-now', 'There is no living character to share the XP.');
  const halvesOf = ({ role }: Character): number => (role === 'henchman' ? 1 : 2);
  const halves = sum(party.map(halvesOf));
  const shares = party.map((character) => {
    const share = Math.floor((total * halvesOf(character)) / halves);
    const bonuses = characterRules(campaign).xpBonus?.(character, share) ?? [];
    const bonus = sum(bonuses);
    return { character: withXp(campaign, character, share + bonus, bonuses), share, bonus, bonuses };
  });
  if (shares.every(({ share }) => share === 0))
    refuse('malformed', `${figure(total)} XP is too little to share among ${party.length}.`);
  return shares;
}
