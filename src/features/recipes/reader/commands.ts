// The editor's buttons. Each changes a draft in place, and gives the key of a step to show.

import { refuse } from '../../../rules/index.ts';
import { type Column, RECIPE_LIMITS, type Recipe, recipeField } from '../../../rules/rulesets/recipe/recipe.ts';
import { piecesOfRow } from '../../../rules/tables/cells.ts';
import type { Table } from '../../../rules/tables/table.ts';
import { jsonOr } from '../../../text/form-fields.ts';
import { readTables, tablesCsv } from '../../tables/index.ts';
import { CARD_VIEWS } from '../cards.ts';
import { readPart } from '../policy.ts';
import { SIX, WAYS } from '../presets/ways.ts';
import { CARDS, type RecipeDraft } from './draft.ts';
import { listText, readList } from './formulas.ts';
import { rowsText } from './rows.ts';
import { addStep } from './write-draft.ts';

const SCORE_CARDS = ['scores', 'array', 'pool', 'points'];

function checkRoom(draft: RecipeDraft, list: string): void {
  if (draft.keys(list).length >= RECIPE_LIMITS.steps)
    refuse('malformed', `A list can hold ${RECIPE_LIMITS.steps} at most.`);
}

export function move(draft: RecipeDraft, list: string, key: string, to: number): string {
  const others = draft.keys(list).filter((other) => other !== key);
  if (others.length < draft.keys(list).length) draft.setKeys(list, others.toSpliced(Math.max(0, to), 0, key));
  return key;
}

function scoreNames(draft: RecipeDraft): string {
  return draft.get(`${draft.keys('steps').find((key) => SCORE_CARDS.includes(draft.card(key)))}.names`);
}

export function addOption(draft: RecipeDraft, step: string): string {
  checkRoom(draft, `${step}.options`);
  return draft.add(`${step}.options`, {});
}

export function add(draft: RecipeDraft, list: string, asked: string, before: string): string {
  checkRoom(draft, list);
  const card = CARDS.find((each) => each === asked) ?? 'figure';
  const at = draft.keys(list).indexOf(before);
  const rolled = draft.keys('steps').find((key) => draft.card(key) === 'scores');
  const known =
    card === 'reroll' && rolled
      ? { dice: draft.get(`${rolled}.dice`) }
      : SCORE_CARDS.includes(card) && card !== 'scores'
        ? { names: scoreNames(draft) }
        : {};
  const key = draft.add(list, { card, ...CARD_VIEWS[card].start, ...known });
  if (card === 'choose') for (let count = 0; count < 3; count++) addOption(draft, key);
  return at < 0 ? key : move(draft, list, key, at);
}

function copyFields(draft: RecipeDraft, list: string, key: string): string {
  const own = [...draft.fields].filter(([name]) => name.startsWith(`${key}.`) && name !== `${key}.options`);
  return draft.add(list, Object.fromEntries(own.map(([name, value]) => [name.slice(key.length + 1), value])));
}

export function duplicate(draft: RecipeDraft, list: string, key: string): string {
  checkRoom(draft, list);
  const copy = copyFields(draft, list, key);
  for (const option of draft.keys(`${key}.options`)) copyFields(draft, `${copy}.options`, option);
  return move(draft, list, copy, draft.keys(list).indexOf(key) + 1);
}

export function remove(draft: RecipeDraft, list: string, key: string): void {
  draft.setKeys(
    list,
    draft.keys(list).filter((other) => other !== key),
  );
}

/** Puts a common way in the place of the opening steps that make scores, and keeps the game's own names. */
export function useWay(draft: RecipeDraft, id: string): void {
  const way = WAYS.find((each) => each.id === id) ?? refuse('malformed', 'Pick a way to roll scores first.');
  const names = readList(scoreNames(draft));
  const keys = draft.keys('steps');
  const makesScores = (key: string): boolean =>
    ['swap', 'reroll', 'replace'].includes(draft.card(key)) ||
    ['Method', scoreNames(draft)].includes(draft.get(`${key}.names`) || '?');
  const first = Math.max(0, keys.findIndex(makesScores));
  const run = keys.slice(first).findIndex((key) => !makesScores(key));
  const added = way.steps(names.length > 0 ? names : SIX).map((step) => addStep(draft, 'steps', step));
  draft.setKeys('steps', keys.toSpliced(first, run < 0 ? keys.length : run, ...added));
  if (keys.length === 0 && !draft.get('modifiers')) draft.set('modifiers', way.modifiers?.formula);
}

function linkedFrom(table: Table, shelf: readonly Table[]): Table[] {
  const found = new Set([table]);
  for (const each of found) {
    const pieces = each.rows.flatMap((row) => piecesOfRow(each, row).flat());
    const names = new Set(
      pieces.flatMap((piece) => (typeof piece === 'object' && 'table' in piece ? piece.table : [])),
    );
    for (const other of shelf) if (names.has(other.name)) found.add(other);
  }
  return [...found].slice(1);
}

/** Copies one of the DM's tables into a step, with those that it sends on to. A later change to it leaves the recipe alone. */
export function copyTable(draft: RecipeDraft, key: string, name: string, shelf: readonly Table[]): string {
  const table = shelf.find((each) => each.name === name) ?? refuse('malformed', 'Pick one of your tables first.');
  const names = table.columns.map((heading, index) => heading || (index ? `${table.name} ${index + 1}` : table.name));
  draft.set(`${key}.names`, listText(names));
  draft.set(`${key}.rows`, rowsText(table.rows));
  if (draft.card(key) === 'table') draft.set(`${key}.roll`, table.dice);
  for (const column of table.plain ?? []) draft.set(`${key}.as.${names[column]}`, 'plain' satisfies Column['as']);
  const linked = linkedFrom(table, shelf);
  const kept = draft.get('tables').trim()
    ? readTables(draft.get('tables')).tables.filter((old) => !linked.some(({ name }) => name === old.name))
    : [];
  if (linked.length > 0) draft.set('tables', tablesCsv([...kept, ...linked]));
  return key;
}

/** A downloaded recipe, or an item of the API's list. Its steps are judged in the editor, where they can be mended. */
export function recipeIn(text: string): Recipe {
  const json = jsonOr(text.replace(/^\ufeff/, ''));
  if (typeof json !== 'object' || !json)
    refuse('malformed', 'That is not a recipe. Choose a .json file that was downloaded from Rollbook.');
  return readPart(recipeField, 'recipe' in json ? json.recipe : json);
}
