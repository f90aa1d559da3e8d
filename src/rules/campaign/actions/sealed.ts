import * as z from 'zod';
import type { Roller } from '../../dice/roller.ts';
import { hashOfJson } from '../../hash.ts';
import { refuse } from '../../refusal.ts';
import type { Values } from '../../rulesets/ruleset.ts';
import { added } from '../../versions.ts';
import { controlFields, planControlled, type Thrown } from '../controls.ts';
import { hashField, saltField } from '../monsters.ts';
import { type Host, rule } from '../rule.ts';
import type { Campaign, Seal } from '../state.ts';
import { planTableRoll, type TableResult, tablesAtSeal } from '../tables.ts';
import { askedFields, rollsField, setNameField } from './roll-dice.ts';
import { tableRollFields } from './tables.ts';

const MAX_BOX = 4096;

/** What a DM can ask for under seal. The hash covers every field. */
export const sealedFields = {
  ...askedFields,
  notation: askedFields.notation.optional(),
  rolls: added(3, rollsField.describe('A set, in place of `notation`.')),
  name: added(3, setNameField.unwrap()),
  ...controlFields,
  ...tableRollFields,
  table: tableRollFields.table.optional().describe('A table to roll on, in place of `notation`.'),
};
export type SealedAsk = Values<typeof sealedFields>;

export type SealedResult = Thrown | { rolls: Thrown[] } | TableResult;

const numberField = z.int().min(1).describe('The sealed roll’s number in the campaign.');

export const sealedSlot = (number: number): string => `seat/0/sealed/${number}`;

/** Fixes what was asked. The salt keeps anyone from finding it by trying likely notations. */
export function sealHash(campaign: string, number: number, salt: string, asked: SealedAsk): string {
  const rolls = asked.rolls?.map(({ notation, label = '' }) => [notation, label]);
  const fields = Object.entries({ ...asked, ...(rolls && { rolls }) }).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return hashOfJson([`rollbook/v2/seal/${campaign}/${number}`, salt, ...fields.flat()]);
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
): (dice: Roller, openRow: Host['openRow']) => SealedResult {
  const { notation, rolls, table, modifier, name, edge, extra, extraDamage, critical } = asked;
  const seal = campaign.seals[number - 1];
  const kinds = [notation, rolls, table].filter((each) => each !== undefined);
  const misplaced = table === undefined ? modifier : (edge ?? extra ?? extraDamage ?? critical);
  if (kinds.length !== 1 || misplaced !== undefined || (name !== undefined && !rolls)) {
    refuse('malformed', 'A sealed roll has either a “notation”, or “rolls”, or a “table” and perhaps a “modifier”.');
  }
  if (table !== undefined) return planTableRoll(tablesAtSeal(campaign, number), table, modifier, seal?.v ?? v);
  const { criticals } = seal ?? campaign.options;
  const throwAll = planControlled(rolls ?? [{ notation: notation ?? '' }], asked, { v, criticals });
  return (dice) => (rolls ? { rolls: throwAll(dice) } : (throwAll(dice)[0] as Thrown));
}

const sealRoll = rule({
  since: 2,
  by: 'dm',
  asked: sealedFields,
  fields: { hash: hashField, box: z.string().regex(new RegExp(`^[\\w.-]{1,${MAX_BOX}}$`)) },
  plan({ campaign, entry, v }, { hash }) {
    const { criticals = 'none' } = campaign.options;
    const seal = { number: campaign.seals.length + 1, entry, v, hash, revealed: null };
    const seals = [...campaign.seals, { ...seal, ...(criticals !== 'none' && { criticals }) }];
    return () => ({ campaign: { ...campaign, seals }, result: { number: seals.length } });
  },
});

const revealRoll = rule({
  since: 2,
  by: 'dm',
  asked: { number: numberField },
  fields: { number: numberField, salt: saltField, ...sealedFields },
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
