// Turns the fight's forms into actions. A refusal travels in an address, so none here quotes a monster's figures.
import { readDice } from '../../dice/reader/read.ts';
import { type Action, capitalised, isRecord, LIMITS, refuse } from '../../rules/index.ts';
import { type Fields, jsonOr, numberIn, textOf } from '../../text/form-fields.ts';

/** Each of "4 goblins" is a "Goblin". A plural that could end another way, as "wolves" does, is left as typed. */
const PLAIN_PLURAL = /(?<=[bcdfgklmnrt])s$/;

const typedIn = (form: Fields, name: string): string => (textOf(form, name) ?? '').normalize('NFKC').trim();

function diceIn(line: string, what: string): string {
  const read = readDice(line);
  const [roll, other] = read.kind === 'rolls' ? read.rolls : [];
  return roll && !other && !roll.label
    ? roll.notation
    : refuse('malformed', `${what} must be one plain roll, such as 1d20+4 or 1d6+2, with no words.`);
}

function attacksIn(form: Fields): object[] {
  return Array.from({ length: LIMITS.attacks }, (_, row) => row).flatMap((row) => {
    const [name, toHit = '', damage] = ['name', 'toHit', 'damage'].map((part) =>
      typedIn(form, `attacks.${row}.${part}`),
    );
    if (!name && !damage && ['', '+0'].includes(toHit)) return [];
    const bonus = /^[-+−–]? ?\d+$/.test(toHit) && Number(toHit.replace(/[−–]/, '-').replace(' ', ''));
    const hitDice = bonus === false ? toHit : `1d20${bonus > 0 ? '+' : ''}${bonus || ''}`;
    return {
      name: name || 'Attack',
      ...(hitDice && { toHit: diceIn(hitDice, `The roll to hit of attack ${row + 1}`) }),
      ...(damage && { damage: /^\d+$/.test(damage) ? damage : diceIn(damage, `The damage of attack ${row + 1}`) }),
    };
  });
}

function hitPointsIn(form: Fields): number[] | undefined {
  const typed = typedIn(form, 'hp');
  if (typed === '') return undefined;
  const each = typed.split(/[,;/ ]+/).filter(Boolean);
  if (/\d,\d{3}/.test(typed) || each.some((part) => numberIn(part) === undefined))
    refuse(
      'malformed',
      'Hit points are one number such as 7, or one for each monster: 4, 6, 3, 5. Roll any hit dice first.',
    );
  return each.map(Number);
}

/** "4 goblins" is a number and a name. */
function monsters({ keep, hp: _, attacks: __, ...action }: Action, form: Fields): Action {
  const kept = jsonOr(textOf(form, '_kept') ?? '');
  if (isRecord(kept)) return { ...action, ...kept, type: action.type };
  const isAdding = action.type === 'add-monsters';
  const [, many, name] = (isAdding && /^(\d+) ?[x×]? +(.+)$/.exec(typedIn(form, 'name'))) || [];
  if (many && Number(many) !== (action.count ?? Number(many)))
    refuse('malformed', 'The name has one number, and “How many” has another. Leave out one of the two.');
  const count = many ? Number(many) : action.count;
  const [hp, attacks] = [hitPointsIn(form), attacksIn(form)];
  if (isAdding && hp && hp.length > 1 && hp.length !== (count ?? 1))
    refuse('malformed', 'Give one number of hit points for all, or as many numbers as there are monsters.');
  return {
    ...action,
    ...(name && { name: capitalised(name.replace(PLAIN_PLURAL, '')), count }),
    ...(hp && { hp }),
    ...(attacks.length > 0 && { attacks }),
    ...(keep === true && { keep }),
  };
}

/** A typed amount comes before the one that is picked. Half is rounded down. */
function blow(action: Action, form: Fields): Action {
  const amount =
    numberIn(typedIn(form, 'amount') || typedIn(form, '_rolled')) ??
    refuse('malformed', 'Roll the damage first, or type the amount as a whole number.');
  const how = textOf(form, '_how');
  return {
    ...action,
    ...(how === 'healing' ? { healing: amount } : { damage: how === 'half' ? amount >> 1 : amount }),
  };
}

export function withFightFields(action: Action, form: Fields): Action {
  if (action.type === 'keep-monster' || action.type === 'add-monsters') return monsters(action, form);
  if (action.type === 'apply-damage' && form.has('_how')) return blow(action, form);
  // A blank note clears the one that is there, unless the button was for something else.
  return action.type === 'mark-fighter' && !('out' in action) ? { note: '', ...action } : action;
}
