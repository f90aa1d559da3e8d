import * as z from 'zod';
import { line, nameField, notationField } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { LIMITS } from '../limits.ts';
import { planThrow } from '../notation.ts';
import { rule, settled } from '../rule.ts';
import { seatOf, withSeat } from '../seats.ts';
import type { Asked, Campaign, RollSet } from '../state.ts';
import { planThrows } from '../throws.ts';

const RECENT_ROLLS = 4;

export const askedFields = {
  notation: notationField,
  label: line(LIMITS.label).optional().describe('What the roll is for.'),
};

const rollsField = z
  .array(z.strictObject(askedFields))
  .min(1, 'needs at least one roll')
  .max(LIMITS.rollsPerSet, `can hold at most ${LIMITS.rollsPerSet} rolls`);

function setOf(name: string, rolls: z.output<typeof rollsField>): RollSet {
  return { name, rolls: rolls.map(({ notation, label = '' }): Asked => ({ notation, label })) };
}

/** Takes the seat's next free slot. A `set` is kept among its recent rolls. */
export function freeRoll(
  campaign: Campaign,
  by: number,
  set?: RollSet,
): { campaign: Campaign; number: number; slot: string } {
  const seat = seatOf(campaign, by);
  const number = seat.freeRolls + 1;
  const others = seat.recentRolls.filter((other) => JSON.stringify(other) !== JSON.stringify(set));
  const recentRolls = set ? [set, ...others].slice(0, RECENT_ROLLS) : seat.recentRolls;
  return {
    campaign: withSeat(campaign, by, { freeRolls: number, recentRolls }),
    number,
    slot: `seat/${by}/roll/${number}`,
  };
}

const rollDice = rule({
  by: 'anyone',
  fields: askedFields,
  plan({ campaign: before, by, v }, asked) {
    const throwDice = planThrow(asked.notation, v);
    const { campaign, number, slot } = freeRoll(before, by, setOf('', [asked]));
    return (host) => ({ campaign, result: { number, ...throwDice(host.draw(slot)) } });
  },
});

const rollSet = rule({
  since: 2,
  by: 'anyone',
  fields: { rolls: rollsField, name: line(LIMITS.label).optional().describe('What the whole set is for.') },
  plan({ campaign: before, by, v }, { rolls, name = '' }) {
    const throwAll = planThrows(rolls, v);
    const { campaign, number, slot } = freeRoll(before, by, setOf(name, rolls));
    return (host) => ({ campaign, result: { number, rolls: throwAll(host.draw(slot)) } });
  },
});

const saveRoll = rule({
  since: 2,
  by: 'anyone',
  fields: { name: nameField.describe('A saved roll of this name is replaced.'), rolls: rollsField },
  plan({ campaign, by, v }, { name, rolls }) {
    planThrows(rolls, v);
    const saved = seatOf(campaign, by).savedRolls;
    const place = saved.findIndex((each) => each.name === name);
    if (place < 0 && saved.length >= LIMITS.savedRolls) {
      refuse('not-now', `A seat can keep ${LIMITS.savedRolls} saved rolls. Forget one first.`);
    }
    const set = setOf(name, rolls);
    return settled(withSeat(campaign, by, { savedRolls: place < 0 ? [...saved, set] : saved.with(place, set) }));
  },
});

const forgetRoll = rule({
  since: 2,
  by: 'anyone',
  fields: { name: nameField },
  plan({ campaign, by }, { name }) {
    const saved = seatOf(campaign, by).savedRolls;
    const savedRolls = saved.filter((each) => each.name !== name);
    if (savedRolls.length === saved.length) refuse('not-found', 'This seat has no saved roll of that name.');
    return settled(withSeat(campaign, by, { savedRolls }));
  },
});

export const DICE_ACTIONS = {
  'roll-dice': rollDice,
  'roll-set': rollSet,
  'save-roll': saveRoll,
  'forget-roll': forgetRoll,
};
