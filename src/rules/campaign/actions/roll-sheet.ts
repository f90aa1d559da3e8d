import { line } from '../../fields.ts';
import { criticalOf, throwsOf } from '../../sheets/rolls.ts';
import { characterFields, heldCharacter, living } from '../characters.ts';
import { controlFields, planControlled } from '../controls.ts';
import { rule } from '../rule.ts';
import { sheetRoll } from '../sheet.ts';
import type { Asked } from '../state.ts';
import { freeRoll } from './roll-dice.ts';

export const rollKeyField = line(200).min(1, 'cannot be empty');

const rollSheet = rule({
  since: 3,
  by: 'anyone',
  fields: {
    ...characterFields,
    roll: rollKeyField.describe('The `key` of one of the sheet’s `rolls`.'),
    ...controlFields,
  },
  plan({ campaign: before, by, v }, action) {
    const roll = sheetRoll(before, living(before, heldCharacter(before, by, action)), action.roll);
    const throws = throwsOf(roll);
    const throwAll = planControlled(
      throws,
      { critical: criticalOf(roll), ...action },
      { v, criticals: before.options.criticals },
    );
    const { campaign, number, slot } = freeRoll(before, by);
    return (host) => {
      const rolls = throwAll(host.draw(slot)).map((totals, index) => ({ ...(throws[index] as Asked), ...totals }));
      return { campaign, result: { number, name: roll.name, rolls } };
    };
  },
});

export const SHEET_ROLL_ACTIONS = { 'roll-sheet': rollSheet };
