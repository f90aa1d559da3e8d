// A monster's figures. A log holds their hash, and a box that only the server can open, until the DM shows them.
import * as z from 'zod';
import { criticalField, nameField, notationField, wholeNumber } from '../fields.ts';
import { hashOfJson } from '../hash.ts';
import type { Values } from '../rulesets/ruleset.ts';
import { LIMITS } from './limits.ts';

const attackField = z.strictObject({
  name: nameField,
  toHit: notationField.optional().describe('Such as `1d20+4`. Without it, the attack rolls damage alone.'),
  damage: notationField.optional(),
  critical: criticalField.optional(),
});

export const figureFields = {
  hp: z
    .array(wholeNumber(1, LIMITS.damage))
    .min(1, 'cannot be empty')
    .max(LIMITS.rollsPerSet)
    .optional()
    .describe('Each monster takes the next, and the list starts again if it runs out.'),
  ac: wholeNumber(-99, 99).optional(),
  attacks: z.array(attackField).max(LIMITS.attacks, `can hold at most ${LIMITS.attacks}`).optional(),
};
export type MonsterFigures = Values<typeof figureFields>;
export type MonsterAttack = z.output<typeof attackField>;

export const hashField = z.string().regex(/^[0-9a-f]{64}$/);
export const saltField = z.string().regex(/^[\w-]{22}$/);
export const boxField = z.string().regex(/^[\w.-]{1,12000}$/);

export function figuresHash(salt: string, { hp = [], ac, attacks = [] }: MonsterFigures): string {
  const rows = attacks.map(({ name, toHit, damage, critical }) => [
    name,
    toHit ?? null,
    damage ?? null,
    critical ?? null,
  ]);
  return hashOfJson(['rollbook/v3/monster', salt, hp, ac ?? null, rows]);
}
