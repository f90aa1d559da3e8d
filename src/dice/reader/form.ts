import * as z from 'zod';
import { parseNotation } from '../../rules/dice/notation/parse.ts';
import { type Action, type Asked, refuse } from '../../rules/index.ts';
import { type Fields, jsonOr, textOf } from '../../text/form-fields.ts';
import { bare, rollAction } from '../roll-sets.ts';
import { readDice } from './read.ts';
import { spelled } from './spell.ts';

const setSchema = z.object({ name: z.string(), rolls: z.array(z.object({ notation: z.string(), label: z.string() })) });

/** The line that a form sent: a reading's button, or what was typed. A die's button takes what was typed as its rest. */
export function lineIn(form: Fields): string {
  const [typed = '', die, reading] = ['dice', '_die', '_reading'].map((name) => textOf(form, name));
  if (reading || !die) return reading ?? typed;
  return readDice(typed).kind === 'refused' ? `${die} ${typed}`.trim() : die;
}

export function isSealed(form: Fields): boolean {
  return form.getAll('_sealed').includes('true');
}

function rollsIn(form: Fields): Asked[] {
  const read = readDice(lineIn(form));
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
function rolled(form: Fields): Action {
  const set = setSchema.safeParse(jsonOr(textOf(form, '_set') ?? '')).data;
  const action = rollAction(set ?? { name: textOf(form, '_for') ?? '', rolls: rollsIn(form) });
  if (!isSealed(form)) return action;
  only(Array.isArray(action.rolls) ? action.rolls : [action], 'A sealed roll');
  return { ...action, type: 'seal-roll' };
}

/** A call's form has a field for its target, and ticks for both seats and characters, of which it uses one lot. */
function called({ seats, characters, label }: Action, form: Fields): Action {
  const roll = only(rollsIn(form), 'A call');
  const target = textOf(form, 'target')?.trim();
  const notation = target
    ? withTarget(roll.notation, textOf(form, 'compare') === '<=' ? '<=' : '>=', target)
    : roll.notation;
  const whom = textOf(form, '_whom') === 'characters' ? { characters } : { seats };
  return { type: 'call-roll', notation, label: [label, roll.label].filter(Boolean).join(': '), ...whom };
}

function withTarget(notation: string, compare: '<=' | '>=', target: string): string {
  if (!/^[-−]?\d+$/.test(target)) refuse('malformed', 'The target must be a whole number, such as 15.');
  const parsed = parseNotation(notation);
  if (parsed.target) refuse('malformed', 'The dice have a target already. Leave out one of the two.');
  return spelled({ ...parsed, target: { compare, value: Number(target.replace('−', '-')) } });
}

/** A form's action, with the dice that were typed into it put through the reader. */
export function withTypedDice(action: Action, form: Fields): Action {
  if (action.type === 'roll-table' && isSealed(form)) return { ...action, type: 'seal-roll' };
  if (!form.has('dice')) return action;
  if (action.type === 'roll-dice') return rolled(form);
  if (action.type === 'call-roll') return called(action, form);
  return action.type === 'save-roll' ? { ...action, rolls: rollsIn(form).map(bare) } : action;
}
