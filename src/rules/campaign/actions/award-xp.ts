import { MAX_XP, wholeNumber } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { isListed } from '../../rulesets/character.ts';
import type { Character, CharacterRef } from '../../rulesets/ruleset.ts';
import { bareRef, livingOf, refsField } from '../characters.ts';
import { type Rule, rule } from '../rule.ts';
import { partyOf, sharesOf, survivors } from '../shares.ts';
import type { Campaign } from '../state.ts';

const fields = {
  xp: wholeNumber(1, MAX_XP).describe('For each character, with no bonus.'),
  characters: refsField.optional().describe('By default, all that live, except undealt spares.'),
};

function everyone(campaign: Campaign, v: number): Character[] {
  if (v >= 2) return survivors(campaign);
  // Version 1 pays the spares, and no listed character.
  return campaign.characters.filter((each) => each.status === 'alive' && !isListed(each));
}

function withChanged(campaign: Campaign, changed: Map<Character, Character | undefined>): Campaign {
  return { ...campaign, characters: campaign.characters.map((each) => changed.get(each) ?? each) };
}

function xpChange(
  change: (character: Character, xp: number, entry: string) => Partial<Character>,
): Rule<typeof fields, { characters: CharacterRef[] }> {
  return rule({
    by: 'dm',
    fields,
    plan({ campaign, entry, v }, { xp, characters }) {
      const earners = characters ? livingOf(campaign, characters) : everyone(campaign, v);
      if (earners.length === 0) refuse('not-now', 'There is no living character whose XP could change.');
      const changed = new Map(earners.map((each) => [each, { ...each, ...change(each, xp, entry) }]));
      return () => ({ campaign: withChanged(campaign, changed), result: { characters: earners.map(bareRef) } });
    },
  });
}

const shareXp = rule({
  since: 2,
  by: 'dm',
  fields: {
    total: wholeNumber(1, MAX_XP).describe('For the whole party. A henchman has half a share.'),
    characters: refsField
      .optional()
      .describe('By default, all that live, except undealt spares and those of closed seats.'),
  },
  plan({ campaign }, { total, characters }) {
    const party = characters ? livingOf(campaign, characters) : partyOf(campaign);
    const shares = sharesOf(campaign, total, party);
    const changed = new Map(party.map((each, index) => [each, shares[index]?.character]));
    const result = {
      characters: shares.map(({ character, share, bonus }) => ({ ...bareRef(character), share, bonus })),
    };
    return () => ({ campaign: withChanged(campaign, changed), result });
  },
});

export const XP_ACTIONS = {
  'award-xp': xpChange(({ xp }, more) => ({ xp: xp + more })),
  'share-xp': shareXp,
  'take-back-xp': xpChange(({ xp, shortTakes }, less, entry) =>
    less > xp ? { xp: 0, shortTakes: { ...shortTakes, [entry]: xp } } : { xp: xp - less },
  ),
};
