import { Refusal, refuse } from '../../../rules/index.ts';
import type { Recipe } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Table } from '../../../rules/tables/table.ts';
import { textOf } from '../../../text/form-fields.ts';
import { PRESETS } from '../presets/index.ts';
import {
  addCard,
  addItem,
  copyTable,
  duplicate,
  listOptions,
  move,
  openItem,
  recipeIn,
  remove,
  useWay,
} from './commands.ts';
import { RecipeDraft } from './draft.ts';
import { type DraftRead, readDraft } from './read-draft.ts';
import { draftOf } from './write-draft.ts';

/** The editor after one request. It keeps nothing between requests: the form carries the whole draft. */
export interface Editing {
  draft: RecipeDraft;
  read: DraftRead;
  /** The step or the option to bring into view. */
  focus: string;
  /** What was just done or refused. */
  notice: string;
  /** The draft as it was before something was taken out of it. */
  undo: string;
  /** Set once the DM asks to use a recipe that has no fault. */
  finished: Recipe | undefined;
}

/** What was typed in the form for a new campaign. It is no part of the recipe, and outlasts a change of it. */
export const CARRIED = ['name', 'players', 'recipe.charactersPerPlayer', 'recipe.replacements'];

const UNDOABLE: Record<string, string> = {
  remove: 'It is removed.',
  way: 'The way to roll scores is replaced.',
  start: 'You have a fresh start.',
  load: 'The recipe is loaded.',
  table: 'The table is copied into the step.',
  restore: 'These are the changes that you last made on this device.',
};

function replace(draft: RecipeDraft, next: RecipeDraft): void {
  for (const name of CARRIED) next.set(name, draft.get(name) || next.get(name));
  draft.fields.clear();
  for (const [name, value] of next.fields) draft.set(name, value);
}

async function obey(draft: RecipeDraft, form: FormData, shelf: readonly Table[]): Promise<string> {
  const [command, list = '', key = ''] = (textOf(form, 'do') ?? '').split(' ');
  const field = (name: string): string => textOf(form, name) ?? '';
  const at = draft.keys(list).indexOf(key);
  const preset = PRESETS.find(({ id }) => id === field('start'));
  const file = form.get('file');
  if (command === 'add') return addCard(draft, list, key, field(`before.${list}`));
  if (command === 'item') return addItem(draft, list, key);
  if (command === 'options') return listOptions(draft, list);
  if (command === 'open') return openItem(draft, list);
  if (command === 'up' || command === 'down') return move(draft, list, key, at + (command === 'up' ? -1 : 1));
  if (command === 'duplicate') return duplicate(draft, list, key);
  if (command === 'table') return copyTable(draft, key, field(`table.${key}`), shelf);
  if (command === 'remove') remove(draft, list, key);
  if (command === 'way') useWay(draft, field('way'));
  if (command === 'sample') draft.set('seed', (Number(draft.get('seed')) || 0) + 1);
  if (command === 'start') replace(draft, preset ? draftOf(preset.recipe) : new RecipeDraft());
  if (command === 'undo' || command === 'restore')
    replace(draft, RecipeDraft.from(new URLSearchParams(field(`_${command}`))));
  if (command === 'load') {
    if (!(file instanceof File && file.size > 0)) refuse('malformed', 'Choose a file first.');
    replace(draft, draftOf(recipeIn(await file.text())));
  }
  return '';
}

/** `start` gives the draft for a visit that brings none. `shelf` is the DM's tables. */
export async function editingOf(
  form: FormData | undefined,
  start: () => RecipeDraft,
  shelf: readonly Table[] = [],
): Promise<Editing> {
  // A finished recipe comes back whole if its campaign's form is refused.
  const refused = form && !form.has('do') && (textOf(form, '_recipe') ?? textOf(form, 'recipe'));
  const draft = refused ? draftOf(recipeIn(refused)) : form?.has('do') ? RecipeDraft.from(form) : start();
  for (const name of CARRIED) if (form?.has(name)) draft.set(name, textOf(form, name));
  const [command = ''] = (form ? (textOf(form, 'do') ?? '') : '').split(' ');
  const before = String(draft);
  const done = { focus: '', notice: '', undo: '' };
  try {
    if (form) done.focus = await obey(draft, form, shelf);
    if (Object.hasOwn(UNDOABLE, command)) Object.assign(done, { notice: UNDOABLE[command], undo: `${before}&` });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    done.notice = error.message;
  }
  const read = readDraft(draft);
  const finishing = command === 'finish' || Boolean(refused);
  if (finishing && !read.recipe) done.notice = `Not yet. ${read.faults[0]?.message}`;
  return { draft, read, ...done, finished: finishing ? read.recipe : undefined };
}
