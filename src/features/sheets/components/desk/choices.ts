import { type Campaign, type Character, titleOf } from '../../../../rules/index.ts';

/** The options of a form's `_character` field. */
export function characterChoices(
  campaign: Campaign,
  characters: readonly Character[],
): { value: string; text: string }[] {
  return characters.map((each) => ({
    value: JSON.stringify({ seat: each.seat, character: each.number }),
    text: titleOf(campaign, each),
  }));
}
