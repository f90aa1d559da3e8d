import * as z from 'zod';
import { nameField } from '../fields.ts';
import { TIME } from '../format.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { checkFieldsSince, checkSince } from '../versions.ts';
import { LIMITS } from './limits.ts';
import { optionsSchema, unsetOptions } from './options.ts';
import { parse } from './parse.ts';
import type { Plan } from './rule.ts';
import { checkNamesDiffer, newSeat } from './seats.ts';
import { DM_NAME } from './state.ts';

export const OPEN_CAMPAIGN = 'open-campaign';

export const playersField = z.array(nameField).max(LIMITS.players, `can hold at most ${LIMITS.players} names`);

const opening = z.strictObject({
  type: z.literal(OPEN_CAMPAIGN),
  name: nameField,
  ruleset: z.strictObject({ id: z.string(), version: z.int() }),
  players: playersField,
  options: z.unknown(),
  keys: z.strictObject({ sign: z.string(), dice: z.string() }),
  expires: z.string().regex(TIME).nullable(),
});
const openingWithRecipe = opening.extend({ recipe: z.unknown() });
export type Opening = z.output<typeof opening> & { recipe?: unknown };

/** Entry 0: the only action that has no campaign before it. */
export function planOpening(id: string, ruleset: Ruleset, action: unknown, v: number): Plan {
  const {
    type: _,
    players,
    recipe,
    ...settings
  } = parse<Opening>(ruleset.fromRecipe ? openingWithRecipe : opening, action);
  const shared = ruleset.fromRecipe?.(recipe, v) ?? ruleset.shared;
  const given = parse(optionsSchema(ruleset), settings.options);
  checkFieldsSince(v, optionsSchema(ruleset), given);
  const options = { ...unsetOptions(ruleset), ...given };
  if (players.length === 0) checkSince(v, 3);
  checkNamesDiffer(players);
  return (host) => {
    const names = [DM_NAME, ...players];
    const keys = names.map((_, seat) => host.issueKey(seat, 1));
    const seats = keys.map(({ seat, hash }) => newSeat(names[seat] as string, hash));
    const empty = {
      characters: [],
      calls: [],
      seals: [],
      tables: [],
      pastTables: [],
      secondTries: [],
      faces: {},
      slots: [],
    };
    return { campaign: { ...settings, ...empty, id, options, seats, shared }, result: { keys } };
  };
}
