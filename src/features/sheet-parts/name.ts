import { type Campaign, type Character, characterRules, placeOf } from '../../rules/index.ts';

export function nameOf(campaign: Campaign, character: Character): string {
  return characterRules(campaign).name(character.data) ?? placeOf(campaign, character);
}
