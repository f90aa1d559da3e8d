import * as z from 'zod';
import { byAbility } from '../../rules/index.ts';

// The parts of the answers, as the OpenAPI document gives them. A test holds the real answers to these.

const text = z.string();
const figure = z.int().nullable();

export const jwsShape = text.describe('A compact JWS, whose payload is an Entry.');
export const invitesShape = z.array(z.object({ seat: z.int(), name: text, key: text, url: text }));
export const rollsShape = z.array(z.object({ notation: text, label: text }));

export const warningShape = text.optional().describe('Present if the site cannot vouch for this campaign.');
export const problemShape = z.object({
  type: text,
  title: text,
  status: z.int(),
  detail: text,
  readings: z
    .array(z.object({ words: text, line: text, rolls: rollsShape }))
    .optional()
    .describe('Where a line of dice can be read in several ways.'),
});

export const characterShape = z.looseObject({
  seat: z.int(),
  number: z.int(),
  holder: z.int(),
  status: z.enum(['alive', 'dead', 'retired', 'void']),
  url: text,
  name: text.nullable(),
  level: figure,
  currentHp: figure,
  gold: figure,
  weapons: text,
  gear: text,
  notes: text,
  written: z
    .record(text, z.object({ by: z.int(), entry: text }))
    .describe('Who last wrote each field that was written.'),
  figures: z.array(
    z.object({
      name: text,
      value: z.int(),
      current: z.int().optional().describe('For hit points, and for any figure that has been counted.'),
      rolled: z.int().optional().describe('What it would be but for the DM’s change.'),
      reason: text.optional(),
      writtenBy: z.int().optional().describe('Where no rule has it: the seat whose word it is.'),
    }),
  ),
  rolls: z.array(
    z.looseObject({
      key: text.describe('For `roll-sheet` and `call-roll`.'),
      name: text,
      group: text,
      dice: text,
      target: z.object({ compare: z.enum(['>=', '<=']), value: z.int() }).optional(),
      damage: text.optional(),
    }),
  ),
  arms: z.array(z.looseObject({ name: text })),
  // Where the ruleset has them.
  abilities: z.object(byAbility(() => figure)).optional(),
  hp: figure.optional(),
  ac: figure.optional(),
  thac0: figure.optional(),
  values: z
    .record(text, z.union([z.int(), text]))
    .optional()
    .describe('Under a recipe: every figure and text that is settled, by its name.'),
});

export const campaignShape = z.object({
  id: text,
  name: text,
  ruleset: z.object({ id: text, version: z.int() }),
  options: z.looseObject({}),
  expires: text.nullable(),
  seats: z.array(
    z.object({
      seat: z.int(),
      name: text,
      closed: z.boolean(),
      away: z.enum(['waiting', 'thanked', 'removed']).optional().describe('Why a closed seat is not at the table.'),
    }),
  ),
  signUp: z
    .object({ open: z.boolean(), seats: z.int(), approval: z.boolean() })
    .optional()
    .describe('Once there has been a sign-up link. `seats` is how many more may be taken.'),
  dms: z.array(text).optional().describe('The names of the added DMs, once there has been one.'),
  sealed: z.object({ made: z.int(), unrevealed: z.int() }).optional().describe('Once the DM has sealed a roll.'),
  seq: z.int(),
  hash: text,
  warning: warningShape,
});
