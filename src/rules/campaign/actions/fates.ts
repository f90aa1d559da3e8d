import * as z from 'zod';
import { sum } from '../../dice/roller.ts';
import { line, MAX_NOTE, reasonField } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import type { Befallen, Character, CharacterRef } from '../../rulesets/ruleset.ts';
import { withBrought, withoutBrought } from '../brought.ts';
import {
  bareRef,
  characterFields,
  characterOf,
  heldCharacter,
  living,
  refsField,
  titleOf,
  withCharacter,
} from '../characters.ts';
import { replacementsOf, withOwed } from '../replacements.ts';
import { dueOnDeath, withoutReplacement, withReplacement } from '../replacements-v1.ts';
import { type Plan, rule, settled, type Turn } from '../rule.ts';
import { openSeatOf, seatField } from '../seats.ts';
import { type Campaign, DM } from '../state.ts';

interface Fated {
  campaign: Campaign;
  /** How many more the holder may roll. Negative where some were taken back. */
  replacements: number;
  corrected: boolean;
}

/** Gives a character a new fate, and its holder what is then owed. `asFirst` is what version 1 would grant. */
function fated(
  { campaign, entry, v }: Turn,
  character: Character,
  fate: Partial<Character>,
  asFirst: (after: Campaign) => Campaign = (after) => after,
): Fated {
  const after = withCharacter(campaign, character, fate);
  const seats = [...new Set([character.holder, character.replacedFor ?? character.holder])];
  const first = asFirst(after);
  const owed = seats.reduce((now, seat) => withOwed(now, seat, { ...character, ...fate }, entry), after);
  // Version 2 keeps to version 1's grants, and its empty result, wherever the two come to the same number.
  const differs = seats.some((seat) => replacementsOf(first, seat) !== replacementsOf(owed, seat));
  const corrected = v >= 3 || (v === 2 && differs);
  const next = corrected ? owed : first;
  const replacements = sum(seats.map((seat) => replacementsOf(next, seat) - replacementsOf(campaign, seat)));
  return { campaign: next, replacements, corrected };
}

/** Version 1 has no result for these actions, so only a corrected entry has one. */
function planOf({ campaign, replacements, corrected }: Fated): Plan<{ replacements?: number }> {
  return () => ({ campaign, result: corrected ? { replacements } : {} });
}

function died(turn: Turn, character: Character, epitaph: string | undefined): Fated & { confirms: boolean } {
  const { campaign, by, entry } = turn;
  const confirms = by === DM && character.status === 'dead' && character.reported;
  if (!confirms) living(campaign, character);
  const dead = { status: 'dead', note: epitaph ?? character.note, reported: by !== DM } as const;
  if (by !== DM)
    return { campaign: withCharacter(campaign, character, dead), replacements: 0, corrected: false, confirms };
  const replacedFor = campaign.options.replacements === 'each-death' ? character.holder : null;
  const asFirst = (after: Campaign): Campaign =>
    withReplacement(after, character, { cause: 'death', count: dueOnDeath(after, character), reason: '', entry });
  return { ...fated(turn, character, { ...dead, replacedFor }, asFirst), confirms };
}

/** A death by the rules stands as the DM's word would. */
export function withBefallen(turn: Turn, ref: CharacterRef, { epitaph, leastXp }: Befallen): Campaign {
  if (epitaph === undefined && leastXp === undefined) return turn.campaign;
  const before = characterOf(turn.campaign, ref);
  const campaign = withCharacter(turn.campaign, before, { xp: Math.max(before.xp, leastXp ?? 0) });
  return epitaph === undefined
    ? campaign
    : died({ ...turn, campaign, by: DM }, characterOf(campaign, ref), epitaph).campaign;
}

const epitaph = line(MAX_NOTE).optional();

const recordDeath = rule({
  by: 'anyone',
  fields: { ...characterFields, epitaph },
  plan(turn, action) {
    const { campaign, replacements, confirms } = died(
      turn,
      heldCharacter(turn.campaign, turn.by, action),
      action.epitaph,
    );
    return () => ({ campaign, result: { replacements, confirms } });
  },
});

const recordDeaths = rule({
  since: 2,
  by: 'dm',
  fields: { characters: refsField.max(100, 'can hold at most 100'), epitaph },
  plan(turn, action) {
    const fallen = [...new Set(action.characters.map((ref) => characterOf(turn.campaign, ref)))];
    let [campaign, replacements] = [turn.campaign, 0];
    for (const character of fallen) {
      const death = died({ ...turn, campaign }, character, action.epitaph);
      campaign = death.campaign;
      replacements += death.replacements;
    }
    return () => ({ campaign, result: { characters: fallen.map(bareRef), replacements } });
  },
});

const retireCharacter = rule({
  by: 'anyone',
  fields: { ...characterFields, note: line(MAX_NOTE).optional() },
  plan(turn, action) {
    const { campaign, by, v } = turn;
    const character = heldCharacter(campaign, by, action);
    const confirms = by === DM && character.status === 'retired' && character.reported && v >= 2;
    if (!confirms) living(campaign, character);
    const note = action.note ?? character.note;
    return planOf(fated(turn, character, { status: 'retired', note, reported: by !== DM }));
  },
});

const reviveCharacter = rule({
  by: 'dm',
  fields: characterFields,
  plan(turn, action) {
    const character = heldCharacter(turn.campaign, turn.by, action);
    if (character.status === 'alive') refuse('not-now', `${titleOf(turn.campaign, character)} is alive.`);
    if (character.status === 'void') refuse('not-now', 'A voided character cannot be brought back.');
    const alive = { status: 'alive', note: '', reported: false, replacedFor: null } as const;
    return planOf(fated(turn, character, alive, (after) => withoutReplacement(after, character)));
  },
});

const voidCharacter = rule({
  by: 'dm',
  fields: {
    ...characterFields,
    reason: reasonField,
    replace: z.boolean().optional().describe('Whether its player may roll another. True by default.'),
  },
  plan(turn, { reason, replace = true, ...action }) {
    const character = heldCharacter(turn.campaign, turn.by, action);
    if (character.status === 'void') refuse('not-now', `${titleOf(turn.campaign, character)} is voided already.`);
    const replacedFor = replace ? (character.replacedFor ?? character.holder) : null;
    const grant = { cause: 'void', count: Number(replace), reason, entry: turn.entry } as const;
    const voided = { status: 'void', note: reason, reported: false, replacedFor } as const;
    const { campaign, replacements } = fated(turn, character, voided, (after) =>
      withReplacement(after, character, grant),
    );
    return () => ({ campaign, result: { replacements } });
  },
});

const handOver = rule({
  by: 'dm',
  fields: { ...characterFields, to: seatField },
  plan(turn, action) {
    const character = heldCharacter(turn.campaign, turn.by, action);
    const { name } = openSeatOf(turn.campaign, action.to);
    if (character.status === 'void') refuse('not-now', 'A voided character cannot change hands.');
    if (character.holder === action.to) refuse('not-now', `${name} holds that character already.`);
    const campaign = withBrought(withoutBrought(turn.campaign, character), character, action.to);
    return planOf(fated({ ...turn, campaign }, character, { holder: action.to }));
  },
});

const setRole = rule({
  since: 2,
  by: 'dm',
  fields: { ...characterFields, role: z.enum(['player', 'henchman']).describe('A henchman has half a share of XP.') },
  plan: ({ campaign, by }, { role, ...action }) =>
    settled(withCharacter(campaign, living(campaign, heldCharacter(campaign, by, action)), { role })),
});

export const FATE_ACTIONS = {
  'record-death': recordDeath,
  'record-deaths': recordDeaths,
  'retire-character': retireCharacter,
  'revive-character': reviveCharacter,
  'void-character': voidCharacter,
  'hand-over': handOver,
  'set-role': setRole,
};
