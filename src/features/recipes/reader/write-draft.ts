// A recipe as the editor's fields, which read back as the same recipe.
import type { Column, Recipe, Step, StepOf } from '../../../rules/rulesets/recipe/recipe.ts';
import { tablesCsv } from '../../tables/index.ts';
import { conditionText } from '../words.ts';
import { type Card, type List, RecipeDraft } from './draft.ts';
import { listText, SIGNED } from './formulas.ts';
import { effectsText } from './option-effects.ts';
import { readDraft } from './read-draft.ts';
import { rowsText } from './rows.ts';

type Fields = { card: Card } & Record<string, string | number | boolean | undefined>;

function columnFields(columns: readonly Column[]): Record<string, string> {
  return Object.fromEntries(
    columns.flatMap(({ name, as, add }) => [
      [`as.${name}`, as],
      [`add.${name}`, add ? 'add' : 'replace'],
    ]),
  );
}

function changeFields({ how, among = [], which, values, min, max, must }: StepOf<'change'>): Fields {
  const common = { among: listText(among), which, min, max, must };
  const [dice = ''] = values;
  if (how === 'swap') return { card: 'swap', ...common };
  if (how === 'add') return { card: 'raise', values: listText(values), ...common };
  if (!/d\d/.test(dice) || values.some((value) => value !== dice))
    return { card: 'replace', values: listText(values), better: how === 'better', ...common };
  return { card: 'reroll', dice, keep: how === 'set' && 'new', picks: values.length > 1 && values.length, ...common };
}

function fieldsOf(step: Step): Fields {
  const names = 'names' in step ? listText(step.names) : undefined;
  switch (step.kind) {
    case 'scores': {
      const { dice, arrange, extra, sets, again, shared, add } = step;
      return {
        card: 'scores',
        names,
        dice,
        arrange,
        extra,
        sets,
        again: conditionText(again?.when),
        may: again?.may,
        shared,
        add,
      };
    }
    case 'array':
      return { card: 'array', names, numbers: listText(step.numbers), add: step.add };
    case 'pool': {
      const { dice, count, each, from, max, add } = step;
      return { card: 'pool', names, dice, count, each, from, max, add };
    }
    case 'points': {
      const { points, from, min, max, costs, trade, skills } = step;
      return { card: 'points', names, points, from, min, max, costs: costs?.join(', '), trade, skills: skills || 'no' };
    }
    case 'change':
      return changeFields(step);
    case 'figure': {
      const { value, as, add, min, max } = step;
      if (as === 'text' || as === 'plain') return { card: 'text', names, value, plain: as === 'plain', replace: !add };
      return { card: 'figure', names, value, kept: as === 'dice', add: add || (SIGNED.test(value) && 'no'), min, max };
    }
    case 'choose':
      return { card: 'choose', names: step.name, count: step.count, ...columnFields(step.columns) };
    case 'table': {
      const { roll, instead, across, columns, rows } = step;
      const card = /\bd\d|\dd/i.test(roll) || instead ? 'table' : 'lookup';
      const inert =
        columns.length === 1 &&
        /text|plain/.test(columns[0]?.as ?? '') &&
        rows.some(({ cells }) => /[-+−] ?\d/.test(cells.join()));
      const other = { if: conditionText(instead?.when), instead: instead?.roll, across, inert };
      return {
        card,
        names: listText(columns.map(({ name }) => name)),
        roll,
        rows: rowsText(rows),
        ...other,
        ...columnFields(columns),
      };
    }
  }
}

export function addStep(draft: RecipeDraft, list: List, step: Step): string {
  const key = draft.add(list, { ...fieldsOf(step), when: conditionText(step.when), times: step.times, off: step.off });
  if (step.kind !== 'choose') return key;
  for (const { name, needs, cells } of step.options) {
    const option = {
      name: /[,;]/.test(name) ? `"${name}"` : name,
      needs: conditionText(needs),
      gives: effectsText(step.columns, cells),
    };
    draft.add(`${key}.options`, option);
  }
  return key;
}

export function draftOf({ title, credit, batch, modifiers, steps, levels, tables, sheet = [] }: Recipe): RecipeDraft {
  const draft = new RecipeDraft();
  const bands = modifiers?.bands?.map(({ value, ...range }) => ({
    ...range,
    cells: [value > 0 ? `+${value}` : `${value}`],
  }));
  const xp = levels?.tracks
    .map(({ when, xp }) => `${when?.length ? `${conditionText(when)}: ` : ''}${xp.join(', ')}`)
    .join('\n');
  const fields = {
    title,
    credit,
    batch,
    xp,
    called: modifiers?.called,
    only: modifiers?.only,
    tables: tables && tablesCsv(tables),
  };
  for (const [name, value] of Object.entries(fields)) draft.set(name, value);
  draft.set('modifiers', bands ? rowsText(bands) : modifiers?.formula);
  for (const step of steps) addStep(draft, 'steps', step);
  for (const step of levels?.steps ?? []) addStep(draft, 'levels', step);
  const read = readDraft(draft);
  for (const { field, name } of read.places) draft.set(field, sheet.find((each) => each.name === name)?.as ?? 'shown');
  // What would be guessed anyway is left blank, so that the guess can follow the DM's changes.
  for (const { field, value } of [
    ...read.places,
    ...[...read.steps, ...read.levels].flatMap(({ guesses }) => guesses),
  ]) {
    if (draft.get(field) === value) draft.set(field, '');
  }
  return draft;
}
