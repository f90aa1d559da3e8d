import { Roller } from '../../dice/roller.ts';
import type { Character, Ruling, Step } from '../../rulesets/ruleset.ts';
import { withoutBrought } from '../brought.ts';
import { bareRef, characterFields, heldCharacter, isSame, living, withCharacter } from '../characters.ts';
import { type Rule, rule } from '../rule.ts';
import { onBehalf } from '../seats.ts';
import type { Campaign } from '../state.ts';
import { DM } from '../state.ts';
import { withBefallen } from './fates.ts';
import { characterSlot } from './roll-character.ts';

export function noDice(): never {
  throw new Error('An action that names no slot tried to throw a die.');
}

/** Makes an action of a ruleset's step: finds the character, checks the seat, and names the slot. */
export function stepRule(step: Step): Rule {
  return rule({
    since: step.since,
    by: step.by === 'dm' ? 'dm' : 'anyone',
    fields: { ...characterFields, ...step.fields },
    plan({ campaign, by, entry, v }, action) {
      const character = living(campaign, heldCharacter(campaign, by, action));
      const plan = step.plan({ game: campaign, character, entry, v }, action);
      const granted = plan.secondTry ? [{ ...plan.secondTry, character: bareRef(character), entry }] : [];
      return (host) => {
        const dice = plan.slot ? host.draw(characterSlot(character, plan.slot)) : new Roller(noDice);
        const { data, result, role = character.role, ...befallen } = plan.resolve(dice);
        const after = {
          ...withCharacter(campaign, character, { data, role }),
          secondTries: [...campaign.secondTries, ...granted],
        };
        return {
          campaign: withBefallen({ campaign: after, by, entry, v }, character, befallen),
          result: { ...result, ...(step.by === 'holder' && onBehalf(by, character.holder)) },
        };
      };
    },
  });
}

function withChanged(campaign: Campaign, character: Character): Campaign {
  const known = campaign.characters.some((each) => isSame(each, character));
  if (!known) return { ...campaign, characters: [...campaign.characters, character] };
  const next = withCharacter(campaign, character, {});
  return character.status === 'void' ? withoutBrought(next, character) : next;
}

export function rulingRule(ruling: Ruling): Rule {
  return rule({
    since: ruling.since,
    by: 'dm',
    fields: ruling.fields,
    plan({ campaign, entry, v }, action) {
      const plan = ruling.plan({ game: campaign, entry, v }, action);
      return (host) => {
        const {
          shared,
          result,
          changed = [],
        } = plan.resolve(plan.slot ? host.draw(`seat/${DM}/ruling/${plan.slot}`) : new Roller(noDice));
        return { campaign: { ...changed.reduce(withChanged, campaign), shared }, result };
      };
    },
  });
}
