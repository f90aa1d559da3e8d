import * as z from 'zod';
import { type Options, optionsSchema, type RulesetRef } from '../rules/index.ts';
import type { OptionView } from './ruleset-views.ts';
import { viewsOf } from './rulesets.ts';

const COMMON: Record<keyof Options, OptionView> = {
  charactersPerPlayer: {
    title: 'Characters for each player',
    description: 'Nobody can roll more until you grant them.',
  },
  replacements: {
    title: 'A replacement is due',
    description: 'A death counts once you have recorded or confirmed it.',
    'x-labels': {
      granted: 'When the DM grants it',
      'each-death': 'On each death',
      'all-dead': 'When all of a player’s characters are dead',
    },
  },
  criticals: {
    title: 'On a critical hit',
    description: 'The damage follows the attack’s die in the same roll. Modifiers count once.',
    'x-labels': {
      dice: 'Roll every damage die twice',
      total: 'Double the dice’s total',
      maximum: 'Add the dice’s maximum',
      none: 'The damage is as usual',
    },
  },
};

function optionViews(ruleset: RulesetRef): Record<string, OptionView> {
  return { ...COMMON, ...viewsOf(ruleset).options };
}

/** What a new campaign has unless its DM says otherwise. */
export function defaultOptions(ruleset: RulesetRef): Options {
  const { characters, defaults, criticals = 'dice' } = viewsOf(ruleset);
  return { charactersPerPlayer: characters?.perPlayer ?? 1, replacements: 'granted', criticals, ...defaults };
}

/** The options with their wording, for forms and the API reference. */
export function describedOptions(ruleset: RulesetRef): z.ZodObject {
  const views = optionViews(ruleset);
  const fields = Object.entries(optionsSchema(viewsOf(ruleset).rules).shape);
  return z.strictObject(Object.fromEntries(fields.map(([name, field]) => [name, field.meta({ ...views[name] })])));
}

/** An option and its value in words: "Characters for each player: 4". */
export function describeOptions(ruleset: RulesetRef, options: object): string[] {
  const views = optionViews(ruleset);
  return Object.entries(options).map(([name, value]) => {
    const plain = typeof value === 'boolean' ? (value ? 'yes' : 'no') : value;
    return `${views[name]?.title ?? name}: ${views[name]?.['x-labels']?.[value] ?? plain}`;
  });
}
