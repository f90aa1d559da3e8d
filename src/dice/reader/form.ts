import * as z from 'zod';
import { parseNotation } from '../../rules/dice/notation/parse.ts';
import { type Action, type Asked, refuse, type Target, withTarget } from '../../rules/index.ts';
import { type Fields, jsonOr, textOf } from '../../text/form-fields.ts';
import { bare, rollAction } from '../roll-sets.ts';
import type { Figures } from './cursor.ts';
import { readDice } from './read.ts';

const setSchema = z.object({
  name: z.string(),
  rolls: z.array(z.object({ notation: z.string(), label: z.string() })),
  sheet: z.object({ seat: z.number(), character: z.number(), roll: z.string() }).optional(),
});

/** What a call's menu of rolls sends where the DM types the dice. */
export const OTHER_DICE = '*';

/** The line that a form sent: a reading's button, or what was typed. A die's button takes what was typed as its rest. */
export function lineIn(form: Fields, figures?: Figures): string {
  const [typed = '', die, reading] = ['dice', '_die', '_reading'].map((name) => textOf(form, name));
  if (reading || !die) return reading ?? typed;
  return readDice(typed, figures).kind === 'refused' ? `${die} ${typed}`.trim() : die;
}

export function isSealed(form: Fields): boolean {
  return form.getAll('_sealed').includes('true');
}

function rollsIn(form: Fields, figures?: Figures): Asked[] {
  const read = readDice(lineIn(form, figures), figures);
  if (read.kind === 'rolls') return read.rolls;
  // A refusal travels in an address, so it must not quote a secret. The page reads the line again, and says why.
  return refuse('malformed', isSealed(form) ? 'Nothing was sealed. The reason is under the dice.' : read.message);
}

function only(rolls: Asked[], what: string): Asked {
  const [roll] = rolls;
  return roll && rolls.length === 1
    ? roll
    : refuse('malformed', `${what} is one roll, and this is ${rolls.length}. Make them one at a time.`);
}

/** The dice box. A button for a saved roll holds the whole set, and `_for` names the character whose page it is on. */
function rolled(form: Fields, figures: Figures | undefined): Action {
  const button = setSchema.safeParse(jsonOr(textOf(form, '_set') ?? '')).data;
  const set = button ?? { name: textOf(form, '_for') ?? '', rolls: rollsIn(form, figures) };
  if (!isSealed(form)) return rollAction(set);
  only(set.rolls, 'A sealed roll');
  return { ...rollAction({ ...set, sheet: undefined }), type: 'seal-roll' };
}

/** A call's form has a field for its target, and ticks for both seats and characters, of which it uses one lot. */
function called({ seats, characters, label, roll: key }: Action, form: Fields): Action {
  const target = targetIn(form);
  const whom = textOf(form, '_whom') === 'characters' ? { characters } : { seats };
  if (key && key !== OTHER_DICE) return { type: 'call-roll', roll: key, ...(target && { target }), ...whom };
  const roll = only(rollsIn(form), 'A call');
  if (target && parseNotation(roll.notation).target)
    refuse('malformed', 'The dice have a target already. Leave out one of the two.');
  const whole = [label, roll.label].filter(Boolean).join(': ');
  return { type: 'call-roll', notation: withTarget(roll.notation, target), label: whole, ...whom };
}

function targetIn(form: Fields): Target | undefined {
  const target = textOf(form, 'target')?.trim();
  if (!target) return undefined;
  if (!/^[-−]?\d+$/.test(target)) refuse('malformed', 'The target must be a whole number, such as 15.');
  return { compare: textOf(form, 'compare') === '<=' ? '<=' : '>=', value: Number(target.replace('−', '-')) };
}

/** A form's action, with the dice that were typed into it put through the reader. A roll may name `figures`. */
export function withTypedDice(action: Action, form: Fields, figures?: Figures): Action {
  if (action.type === 'roll-table' && isSealed(form)) return { ...action, type: 'seal-roll' };
  if (!form.has('dice')) return action;
  if (action.type === 'roll-dice') return rolled(form, figures);
  if (action.type === 'call-roll') return called(action, form);
  return action.type === 'save-roll' ? { ...action, rolls: rollsIn(form).map(bare) } : action;
}
