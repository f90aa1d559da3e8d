// docs/record-format.md: "Dice". docs/record/play.md: "Sets and saved rolls".
import { type Rules, rule, type Turn } from '../campaign.ts';
import { CONTROLS, prepare, throwControlled } from '../controls.ts';
import type { Stream } from '../crypto.ts';
import * as is from '../shapes.ts';
import { must } from '../verdict.ts';

export function freeRoll(turn: Turn): { number: number; stream: Stream } {
  const number = ++turn.by.freeRolls;
  return { number, stream: turn.draw(`seat/${turn.by.number}/roll/${number}`) };
}

const ROLL = { notation: is.notation, label: is.optional(is.label) };
export const SET = is.list(is.object(ROLL), 1, 20);
export const notations = (rolls: { notation: string }[]): string[] => rolls.map(({ notation }) => notation);

export const ROLLS: Rules = {
  'roll-dice': rule({}, { ...ROLL, ...CONTROLS }, (turn, action) => {
    const { number, stream } = freeRoll(turn);
    return { number, ...throwControlled(turn, [action.notation], action, stream)[0] };
  }),

  'roll-set': rule({ since: 2 }, { rolls: SET, name: is.optional(is.label), ...CONTROLS }, (turn, action) => {
    const { number, stream } = freeRoll(turn);
    return { number, rolls: throwControlled(turn, notations(action.rolls), action, stream) };
  }),

  'save-roll': rule(
    { since: 2 },
    { name: is.name, rolls: SET, critical: CONTROLS.critical },
    (turn, { name, rolls, critical }) => {
      prepare(turn, notations(rolls), { critical });
      must(turn.by.savedRolls.add(name).size <= 30, 'too many saved rolls');
    },
  ),

  'forget-roll': rule({ since: 2 }, { name: is.name }, ({ by }, { name }) => {
    must(by.savedRolls.delete(name), 'no such saved roll');
  }),
};
