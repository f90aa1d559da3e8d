import { dequal } from 'dequal';
import type { Entry } from '../ledger/entry.ts';
import type { Action } from '../rules/index.ts';
import { latestEntries } from './log-view.ts';
import { problem } from './problem.ts';
import { charactersIn } from './subjects.ts';
import type { View } from './view.ts';

const MOST_RIVALS = 50;
/** The message travels in an address. */
const MOST_DETAIL = 150;

/** Actions that add to what is there, or whose rule knows a stale one, and so undo nothing however old their form is. */
const CUMULATIVE = new Set([
  'add-dm',
  'add-monsters',
  'add-seat',
  'answer-call',
  'apply-damage',
  'award-xp',
  'call-roll',
  'join-fight',
  'keep-monster',
  'mark-fighter',
  'pass-turn',
  'propose-member',
  'record-deaths',
  'roll-dice',
  'roll-set',
  'roll-sheet',
  'roll-table',
  'save-roll',
  'seal-roll',
  'take-back-xp',
]);

const PROGRESS = ['gain-level', 'award-xp', 'share-xp', 'take-back-xp', 'undo-award'];

/** An action's rivals are those of its own type, and these. */
const ALSO = new Map([
  ['roll-details', ['build']],
  ['write-sheet', ['apply-damage']],
  ['update-levels', PROGRESS],
  ['list-member', [...PROGRESS, 'change-armour']],
]);

/** A form as its page showed it. */
export interface ShownForm {
  by: number;
  /** The part of its action that no field sets: the type, and perhaps a character, a seat or a table. */
  subject: Action;
  /** The log's last entry when the page was drawn. */
  seen: number;
}

/** Whether a page is used up by sending a form of this type. A sheet is written on again and again. */
export function actsOnce(type: string): boolean {
  return !CUMULATIVE.has(type) && type !== 'write-sheet';
}

/** The fields that a writing sets, and each thing that it sets by name. `moved` has those that it only adds to as well. */
function setBy(action: Action, moved: boolean): string[] {
  const { type: _, seat: __, character: ___, reason: ____, damage, healing, ...fields } = action;
  const parts = Object.entries(fields).flatMap(([field, value]) => {
    if (!Array.isArray(value)) return field;
    return value.flatMap((item) => {
      const { name, add, current, value: whole } = Object(item);
      const thing = `${field}/${String(name).toLowerCase()}`;
      const isCounted = current !== undefined || (moved && add !== undefined);
      return field === 'figures'
        ? [...(whole === undefined ? [] : [thing]), ...(isCounted ? [`${thing}/now`] : [])]
        : thing;
    });
  });
  return moved && (damage ?? healing) ? [...parts, 'currentHp'] : parts;
}

/** Whether one writing on a sheet would undo another. Damage, healing and counting only add to what is there. */
function overwrites(action: Action, earlier: Action): boolean {
  const touched = setBy(earlier, true);
  return setBy(action, false).some((name) => touched.includes(name));
}

/** The latest entry since a form's page was drawn that did what the form would do, or set what it would set. */
export async function rivalOf(
  view: View,
  { by, subject, seen }: ShownForm,
  action: Action = subject,
): Promise<Entry | undefined> {
  if (seen >= view.seq || CUMULATIVE.has(subject.type)) return undefined;
  const { type, ...named } = subject;
  const [character] = charactersIn({ by, action: subject, result: {} });
  const { seat: _, character: __, member: ___, status: ____, ...rest } = named;
  const isRival = (entry: Entry): boolean =>
    type === 'write-sheet'
      ? overwrites(action, entry.action)
      : Object.entries(character ? rest : named).every(([name, value]) => dequal(entry.action[name], value));
  for (const each of [type, ...((character && ALSO.get(type)) ?? [])]) {
    const filter = { type: each, after: seen, ...(character ? { character } : { by }) };
    const rival = (await latestEntries(view, filter, MOST_RIVALS)).find(isRival);
    if (rival) return rival;
  }
  return undefined;
}

export async function checkFresh(view: View, form: ShownForm, action: Action): Promise<void> {
  const rival = await rivalOf(view, form, action);
  if (!rival) return;
  // It brings every feature's wording, which a cold roll should not wait for.
  const { describeAction } = await import('../registries/entries.ts');
  const { headline, detail } = describeAction(view.campaign, rival);
  const since = (detail && detail.length <= MOST_DETAIL ? `${headline}: ${detail}` : headline).slice(
    0,
    2 * MOST_DETAIL,
  );
  problem(
    409,
    `This page was out of date. Since it was opened: ${since}. Look it over, and send it again if you still mean it.`,
  );
}
