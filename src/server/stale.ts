import { dequal } from 'dequal';
import type { Entry } from '../ledger/entry.ts';
import { describeAction } from '../registries/entries.ts';
import { type Action, type NamesCharacter, refOf } from '../rules/index.ts';
import { latestEntries } from './log-view.ts';
import { problem } from './problem.ts';
import type { View } from './view.ts';

const MOST_RIVALS = 50;
/** The message travels in an address. */
const MOST_DETAIL = 150;

/** Actions that add to what is there, and so undo nothing however old their form is. */
const CUMULATIVE = new Set([
  'add-dm',
  'add-seat',
  'answer-call',
  'award-xp',
  'call-roll',
  'record-deaths',
  'roll-dice',
  'roll-set',
  'roll-table',
  'save-roll',
  'seal-roll',
  'take-back-xp',
]);

/** An action's rivals are those of its own type, and these. */
const ALSO = new Map([
  ['roll-details', ['build']],
  ['update-levels', ['gain-level', 'award-xp', 'share-xp', 'take-back-xp']],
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

/** Whether one writing on a sheet would undo another. Damage and healing only add to what is there. */
function overwrites(action: Action, earlier: Action): boolean {
  const touched = ['damage', 'healing'].some((name) => name in earlier) ? { ...earlier, currentHp: true } : earlier;
  return Object.keys(action).some(
    (name) => !['type', 'seat', 'character', 'damage', 'healing'].includes(name) && name in touched,
  );
}

/** The latest entry since a form's page was drawn that did what the form would do, or set what it would set. */
export async function rivalOf(
  view: View,
  { by, subject, seen }: ShownForm,
  action: Action = subject,
): Promise<Entry | undefined> {
  if (seen >= view.seq || CUMULATIVE.has(subject.type)) return undefined;
  const { type, ...named } = subject;
  const character = 'character' in named ? refOf(by, subject as Action & NamesCharacter) : undefined;
  const { seat: _, character: __, ...rest } = named;
  const isRival = (entry: Entry): boolean =>
    type === 'write-sheet'
      ? overwrites(action, entry.action)
      : Object.entries(character ? rest : named).every(([name, value]) => dequal(entry.action[name], value));
  for (const each of [type, ...(ALSO.get(type) ?? [])]) {
    const filter = { type: each, after: seen, ...(character ? { character } : { by }) };
    const rival = (await latestEntries(view, filter, MOST_RIVALS)).find(isRival);
    if (rival) return rival;
  }
  return undefined;
}

export async function checkFresh(view: View, form: ShownForm, action: Action): Promise<void> {
  const rival = await rivalOf(view, form, action);
  if (!rival) return;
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
