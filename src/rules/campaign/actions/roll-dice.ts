import * as z from 'zod';
import { criticalField, line, nameField, notationField } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { added } from '../../versions.ts';
import { controlFields, planControlled, type Thrown } from '../controls.ts';
import { LIMITS } from '../limits.ts';
import { rule, settled } from '../rule.ts';
import { seatOf, withSeat } from '../seats.ts';
import type { Asked, Campaign, RollSet } from '../state.ts';

const RECENT_ROLLS = 4;

export const askedFields = {
  notation: notationField,
  label: line(LIMITS.label).optional().describe('What the roll is for.'),
};

export const rollsField = z
  .array(z.strictObject(askedFields))
  .min(1, 'needs at least one roll')
  .max(LIMITS.rollsPerSet, `can hold at most ${LIMITS.rollsPerSet} rolls`);

export const setNameField = line(LIMITS.label).optional().describe('What the whole set is for.');

function setOf(name: string, asked: z.output<typeof rollsField>, critical: number | undefined): RollSet {
  const rolls = asked.map(({ notation, label = '' }): Asked => ({ notation, label }));
  return { name, rolls, ...(critical && { critical }) };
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
  fields: { ...askedFields, ...controlFields },
  plan({ campaign: before, by, v }, asked) {
    const throwDice = planControlled([asked], asked, { v, criticals: before.options.criticals });
    const { campaign, number, slot } = freeRoll(before, by, setOf('', [asked], asked.critical));
    return (host) => ({ campaign, result: { number, ...(throwDice(host.draw(slot))[0] as Thrown) } });
  },
});

const rollSet = rule({
  since: 2,
  by: 'anyone',
  fields: { rolls: rollsField, name: setNameField, ...controlFields },
  plan({ campaign: before, by, v }, { rolls, name = '', ...controls }) {
    const throwAll = planControlled(rolls, controls, { v, criticals: before.options.criticals });
    const { campaign, number, slot } = freeRoll(before, by, setOf(name, rolls, controls.critical));
    return (host) => ({ campaign, result: { number, rolls: throwAll(host.draw(slot)) } });
  },
});

const saveRoll = rule({
  since: 2,
  by: 'anyone',
  fields: {
    name: nameField.describe('A saved roll of this name is replaced.'),
    rolls: rollsField,
    critical: added(3, criticalField),
  },
  plan({ campaign, by, v }, { name, rolls, critical }) {
    planControlled(rolls, { critical }, { v, criticals: 'none' });
    const saved = seatOf(campaign, by).savedRolls;
    const place = saved.findIndex((each) => each.name === name);
    if (place < 0 && saved.length >= LIMITS.savedRolls) {
      refuse('not-now', `A seat can keep ${LIMITS.savedRolls} saved rolls. Forget one first.`);
    }
    const set = setOf(name, rolls, critical);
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
