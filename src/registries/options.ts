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
};

function optionViews(ruleset: RulesetRef): Record<string, OptionView> {
  return { ...COMMON, ...viewsOf(ruleset).options };
}

/** What a new campaign has unless its DM says otherwise. */
export function defaultOptions(ruleset: RulesetRef): Options {
  const { characters, defaults } = viewsOf(ruleset);
  return { charactersPerPlayer: characters?.perPlayer ?? 1, replacements: 'granted', ...defaults };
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
