import * as z from 'zod';
import { wholeNumber } from '../fields.ts';
import type { Ruleset, Values } from '../rulesets/ruleset.ts';
import { ADDED, added } from '../versions.ts';
import { LIMITS } from './limits.ts';

/** What a critical does to the damage dice: nothing, or it throws them twice, doubles their total or adds their maximum. */
const criticalRule = z.enum(['none', 'dice', 'total', 'maximum']);
export type CriticalRule = z.output<typeof criticalRule>;

const COMMON = {
  charactersPerPlayer: wholeNumber(1, LIMITS.charactersPerSeat),
  replacements: z.enum(['granted', 'each-death', 'all-dead']),
  criticals: added(3, criticalRule, 'none'),
};

/** The options of every campaign. A ruleset's own lie beside them. */
export type Options = Values<typeof COMMON>;

export function optionsSchema(ruleset: Ruleset): z.ZodObject<typeof COMMON> {
  return z.strictObject({ ...COMMON, ...ruleset.options });
}

/** The options that were added after a ruleset's release, as they stand in a log that never set them. */
export function unsetOptions(ruleset: Ruleset): Record<string, unknown> {
  const additions = Object.entries(optionsSchema(ruleset).shape).filter(([, field]) => ADDED.get(field));
  return Object.fromEntries(additions.map(([name, field]) => [name, ADDED.get(field)?.before]));
}
