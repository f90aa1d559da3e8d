import { sum } from '../dice/roller.ts';
import { figure } from '../phrases.ts';
import { refuse } from '../refusal.ts';
import { isSpare } from '../rulesets/character.ts';
import type { Character } from '../rulesets/ruleset.ts';
import { charactersAtTable, seatOf } from './seats.ts';
import { type Campaign, characterRules } from './state.ts';

export interface Share {
  /** As the share leaves it. */
  character: Character;
  share: number;
  bonus: number;
}

/** The living, less the spares that nobody plays. */
export function survivors(campaign: Campaign): Character[] {
  return charactersAtTable(campaign).filter((each) => each.status === 'alive' && !isSpare(each));
}

/** The survivors whose players are still at the table. */
export function partyOf(campaign: Campaign): Character[] {
  return survivors(campaign).filter(({ holder }) => !seatOf(campaign, holder).closed);
}

/** Divides a party's XP, with half a share for a henchman. Shares are rounded down, and each bonus comes on top. */
export function sharesOf(campaign: Campaign, total: number, party: readonly Character[]): Share[] {
  if (party.length === 0) refuse('not-now', 'There is no living character to share the XP.');
  const halvesOf = ({ role }: Character): number => (role === 'henchman' ? 1 : 2);
  const halves = sum(party.map(halvesOf));
  const shares = party.map((character) => {
    const share = Math.floor((total * halvesOf(character)) / halves);
    const { bonus, data } = characterRules(campaign).xpBonus?.(character, share) ?? { bonus: 0, data: character.data };
    return { character: { ...character, xp: character.xp + share + bonus, data }, share, bonus };
  });
  if (shares.every(({ share }) => share === 0))
    refuse('malformed', `${figure(total)} XP is too little to share among ${party.length}.`);
  return shares;
}
