import { line } from '../../fields.ts';
import { throwsOf } from '../../sheets/rolls.ts';
import { characterFields, heldCharacter, living } from '../characters.ts';
import { rule } from '../rule.ts';
import { sheetRoll } from '../sheet.ts';
import type { Asked } from '../state.ts';
import { planThrows } from '../throws.ts';
import { freeRoll } from './roll-dice.ts';

export const rollKeyField = line(200).min(1, 'cannot be empty');

const rollSheet = rule({
  since: 3,
  by: 'anyone',
  fields: { ...characterFields, roll: rollKeyField.describe('The `key` of one of the sheet’s `rolls`.') },
  plan({ campaign: before, by, v }, action) {
    const roll = sheetRoll(before, living(before, heldCharacter(before, by, action)), action.roll);
    const throws = throwsOf(roll);
    const throwAll = planThrows(throws, v);
    const { campaign, number, slot } = freeRoll(before, by);
    return (host) => {
      const rolls = throwAll(host.draw(slot)).map((totals, index) => ({ ...(throws[index] as Asked), ...totals }));
      return { campaign, result: { number, name: roll.name, rolls } };
    };
  },
});

export const SHEET_ROLL_ACTIONS = { 'roll-sheet': rollSheet };
