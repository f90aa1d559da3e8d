import { sha256 } from '@noble/hashes/sha2.js';
import * as z from 'zod';
import type { Roller } from '../../dice/roller.ts';
import { refuse } from '../../refusal.ts';
import type { Values } from '../../rulesets/ruleset.ts';
import { planThrow, type Totals } from '../notation.ts';
import { type Host, rule } from '../rule.ts';
import type { Campaign, Seal } from '../state.ts';
import { planTableRoll, type TableResult, tablesAtSeal } from '../tables.ts';
import { askedFields } from './roll-dice.ts';
import { tableRollFields } from './tables.ts';

const MAX_BOX = 4096;

/** What a DM can ask for under seal. Each field is text or a whole number, and the hash covers them all. */
export const sealedFields = {
  ...askedFields,
  notation: askedFields.notation.optional(),
  ...tableRollFields,
  table: tableRollFields.table.optional().describe('A table to roll on, in place of `notation`.'),
};
export type SealedAsk = Values<typeof sealedFields>;

const numberField = z.int().min(1).describe('The sealed roll’s number in the campaign.');

export const sealedSlot = (number: number): string => `seat/0/sealed/${number}`;

/** Fixes what was asked. The salt keeps anyone from finding it by trying likely notations. */
export function sealHash(campaign: string, number: number, salt: string, asked: SealedAsk): string {
  const fields = Object.entries(asked).toSorted(([a], [b]) => (a < b ? -1 : 1));
  const text = JSON.stringify([`rollbook/v2/seal/${campaign}/${number}`, salt, ...fields.flat()]);
  return Array.from(sha256(new TextEncoder().encode(text)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function sealOf(campaign: Campaign, number: number): Seal {
  return campaign.seals[number - 1] ?? refuse('not-found', `The DM has sealed no roll ${number}.`);
}

/**
 * What a sealed request means. The server asks before it seals, and again for the DM's own look; a replay asks at the
 * reveal. So the answer must not hang on anything that can change after the entry that seals it.
 */
export function planSealed(
  campaign: Campaign,
  number: number,
  asked: SealedAsk,
  v: number,
): (dice: Roller, openRow: Host['openRow']) => Totals | TableResult {
  const { notation, table, modifier } = asked;
  if (table !== undefined && notation === undefined)
    return planTableRoll(tablesAtSeal(campaign, number), table, modifier, campaign.seals[number - 1]?.v ?? v);
  if (notation === undefined || table !== undefined || modifier !== undefined) {
    refuse('malformed', 'A sealed roll has either a “notation”, or a “table” and perhaps a “modifier”.');
  }
  return planThrow(notation, v);
}

const sealRoll = rule({
  since: 2,
  by: 'dm',
  asked: sealedFields,
  fields: { hash: z.string().regex(/^[0-9a-f]{64}$/), box: z.string().regex(new RegExp(`^[\\w.-]{1,${MAX_BOX}}$`)) },
  plan({ campaign, entry, v }, { hash }) {
    const seals = [...campaign.seals, { number: campaign.seals.length + 1, entry, v, hash, revealed: null }];
    return () => ({ campaign: { ...campaign, seals }, result: { number: seals.length } });
  },
});

const revealRoll = rule({
  since: 2,
  by: 'dm',
  asked: { number: numberField },
  fields: { number: numberField, salt: z.string().regex(/^[\w-]{22}$/), ...sealedFields },
  plan({ campaign, entry, v }, action) {
    const { type: _, number, salt, ...asked } = action as typeof action & { type: string };
    const seal = sealOf(campaign, number);
    if (seal.revealed) refuse('not-now', `Sealed roll ${number} has been revealed already.`);
    if (sealHash(campaign.id, number, salt, asked) !== seal.hash) {
      refuse('malformed', `That is not what was sealed as roll ${number}.`);
    }
    const throwDice = planSealed(campaign, number, asked, v);
    const seals = campaign.seals.with(number - 1, { ...seal, revealed: entry });
    return (host) => ({
      campaign: { ...campaign, seals },
      result: throwDice(host.draw(sealedSlot(number)), host.openRow),
    });
  },
});

export const SEALED_ACTIONS = { 'seal-roll': sealRoll, 'reveal-roll': revealRoll };
