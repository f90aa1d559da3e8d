import * as z from 'zod';
import { MAX_XP, wholeNumber } from '../../rulesets/fields.ts';
import { refuse } from '../../rulesets/refusal.ts';
import { figure, listed, plural } from '../../rulesets/words.ts';
import { bareRef, characterOf, living, refField, titleOf } from '../characters.ts';
import { LIMITS } from '../limits.ts';
import { rule } from '../rule.ts';

export const awardXp = rule({
  title: 'Award XP',
  by: 'dm',
  fields: {
    xp: wholeNumber(1, MAX_XP).describe('For each character.'),
    characters: z.array(refField).min(1).max(LIMITS.characters).optional().describe('By default, all that live.'),
  },
  plan({ campaign }, { xp, characters: listedRefs }) {
    const earners = new Set(
      listedRefs?.map((ref) => living(campaign, characterOf(campaign, ref))) ??
        campaign.characters.filter((character) => character.status === 'alive'),
    );
    if (earners.size === 0) refuse('not-now', 'There is no living character to award XP to.');
    const characters = campaign.characters.map((each) => (earners.has(each) ? { ...each, xp: each.xp + xp } : each));
    return () => ({ campaign: { ...campaign, characters }, result: { characters: [...earners].map(bareRef) } });
  },
  describe(campaign, { action, result: { characters } }) {
    const whom =
      characters.length > 3
        ? `each of ${plural(characters.length, 'character')}`
        : listed(characters.map((ref) => titleOf(campaign, ref)));
    return `The DM awarded ${figure(action.xp)} XP to ${whom}`;
  },
});
