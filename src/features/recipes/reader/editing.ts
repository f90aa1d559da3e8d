import { Refusal, refuse } from '../../../rules/index.ts';
import type { Recipe } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Table } from '../../../rules/tables/table.ts';
import { textOf } from '../../../text/form-fields.ts';
import { PRESETS } from '../presets/index.ts';
import * as commands from './commands.ts';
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

/** The key of what to bring into view, or else a draft to take the place of this one. */
async function obey(draft: RecipeDraft, form: FormData, shelf: readonly Table[]): Promise<string | RecipeDraft> {
  const field = (name: string): string => textOf(form, name) ?? '';
  const [command, list = '', key = ''] = field('do').split(' ');
  const at = draft.keys(list).indexOf(key);
  const preset = PRESETS.find(({ id }) => id === field('start'));
  const file = form.get('file');
  if (command === 'add') return commands.addCard(draft, list, key, field(`before.${list}`));
  if (command === 'item') return commands.addItem(draft, list, Object.fromEntries(new URLSearchParams(key)));
  if (command === 'options') return commands.listOptions(draft, list);
  if (command === 'open') return commands.openItem(draft, list);
  if (command === 'up' || command === 'down') return commands.move(draft, list, key, at + (command === 'up' ? -1 : 1));
  if (command === 'duplicate') return commands.duplicate(draft, list, key);
  if (command === 'table') return commands.copyTable(draft, key, field(`table.${key}`), shelf);
  if (command === 'remove' && at >= 0) commands.remove(draft, list, key);
  if (command === 'way') commands.useWay(draft, field('way'));
  if (command === 'sample') draft.set('seed', (Number(draft.get('seed')) || 0) + 1);
  if (command === 'start') return preset ? draftOf(preset.recipe) : new RecipeDraft();
  if (command === 'undo' || command === 'restore') return RecipeDraft.from(new URLSearchParams(field(`_${command}`)));
  if (command !== 'load') return '';
  if (!(file instanceof File && file.size > 0)) refuse('malformed', 'Choose a file first.');
  return draftOf(commands.recipeIn(await file.text()));
}

/** `start` gives the draft for a visit that brings none. `shelf` is the DM's tables. */
export async function editingOf(
  form: FormData | undefined,
  start: () => RecipeDraft,
  shelf: readonly Table[] = [],
): Promise<Editing> {
  // A finished recipe comes back whole if its campaign's form is refused.
  const refused = form && !form.has('do') && (textOf(form, '_recipe') ?? textOf(form, 'recipe'));
  let draft = refused ? draftOf(commands.recipeIn(refused)) : form?.has('do') ? RecipeDraft.from(form) : start();
  for (const name of CARRIED) if (form?.has(name)) draft.set(name, textOf(form, name));
  const [command = ''] = (form ? (textOf(form, 'do') ?? '') : '').split(' ');
  const before = new RecipeDraft(draft.fields);
  const done = { focus: '', notice: '', undo: '' };
  try {
    const outcome = form ? await obey(draft, form, shelf) : '';
    if (typeof outcome === 'string') done.focus = outcome;
    else draft = outcome;
    for (const name of CARRIED) draft.set(name, before.get(name) || draft.get(name));
    if (Object.hasOwn(UNDOABLE, command)) Object.assign(done, { notice: UNDOABLE[command], undo: `${before}&` });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    [draft, done.notice] = [before, error.message];
  }
  const read = readDraft(draft);
  const finishing = command === 'finish' || Boolean(refused);
  if (finishing && !read.recipe) done.notice = `Not yet. ${read.faults[0]?.message}`;
  return { draft, read, ...done, finished: finishing ? read.recipe : undefined };
}
