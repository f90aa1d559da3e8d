import { capitalised, figure } from '../../../rules/index.ts';
import { rowField } from '../../../rules/rulesets/ose-level0/load-table.ts';
import { TABLE_LIMITS } from '../../../rules/rulesets/ose-level0/ranges.ts';
import {
  BACKGROUND_TABLES,
  NAME_TABLES,
  TABLE_IDS,
  TABLES,
  type TableId,
} from '../../../rules/rulesets/ose-level0/tables/roll-tables.ts';
import { dieOf, type Outcome, type RolledRows } from '../../../rules/rulesets/ose-level0/tables/row.ts';
import type { Grid, Previewed, PreviewField, Purpose } from '../../tables/reader/index.ts';
import {
  type Answers,
  columnsAs,
  type DraftRow,
  fingerprintOf,
  keptRows,
  type TableDraft,
  tableDraftOf,
} from '../../tables/reader/index.ts';
import { BACKGROUND_ROLES, backgroundsOf } from './backgrounds.ts';
import { nameRoles, namesOf, raceIn } from './names.ts';

/** What a loaded table may replace. */
export const TARGETS: Record<string, string> = {
  backgrounds: 'Backgrounds for all hit points',
  ...Object.fromEntries(TABLE_IDS.map((table) => [table, capitalised(TABLES[table].title)])),
  names: 'Names for all races',
};

/** Of several tables in one text, only those of the kind that the DM picked are offered a place. */
function suggestedTarget(picked: string, grids: readonly Grid[], index: number): string {
  const title = `${grids[index]?.name} ${grids[index]?.headings?.cells.join(' ') ?? ''}`;
  const hp = /\b([1-4])\+? ?(?:or more )?(?:hp|hit points?)\b/i.exec(title)?.[1];
  const named = picked.startsWith('names')
    ? NAME_TABLES.find((id) => id === `names-${raceIn(title)}`)
    : hp && `backgrounds-${hp}`;
  if (named) return named.startsWith(picked) ? named : '';
  if (picked === 'backgrounds' && grids.length === BACKGROUND_TABLES.length) return BACKGROUND_TABLES[index] ?? '';
  return index === 0 ? picked : '';
}

/** Rows that count from 1, without the dice where they are one plain die. */
function plainly({ dice = '', rows }: RolledRows): RolledRows {
  const shift = /^1d\d+-1$/.test(dice) ? 1 : 0;
  const shifted = rows
    .map((row) => ({ ...row, min: row.min + shift, max: row.max + shift }))
    .sort((a, b) => a.min - b.min);
  return !dice || shift || dice === `1d${dieOf(rows)}` ? { rows: shifted } : { dice, rows: shifted };
}

function check(row: DraftRow, outcome: Outcome): void {
  const issues = rowField.safeParse({ ...outcome, min: 1, max: 1 }).error?.issues ?? [];
  row.faults.push(...issues.map(({ path, message }) => `cannot be loaded: its ${path.join('’s ')} ${message}.`));
}

function readNames(draft: TableDraft): { table: object; count: number; questions: PreviewField[] } {
  const [names = { rows: [] }, surnames] = [namesOf(draft, 'name'), namesOf(draft, 'surname')];
  for (const row of keptRows(draft)) {
    for (const column of columnsAs(draft, 'name', 'surname')) check(row, { name: row.cells[column] || '-' });
  }
  const table = { ...plainly(names), ...(surnames && { surnames: plainly(surnames) }) };
  if (surnames) draft.notes.push('Each character gets a name and, by a second roll, a surname.');
  return { table, count: Math.max(names.rows.length, surnames?.rows.length ?? 0), questions: [] };
}

function readBackgrounds(draft: TableDraft, answers: Answers): ReturnType<typeof readNames> {
  const { rows, questions } = backgroundsOf(draft, answers);
  const named = columnsAs(draft, 'name').length > 0;
  for (const [index, row] of keptRows(draft).entries()) if (named) check(row, rows[index] as Outcome);
  return { table: plainly({ dice: draft.dice, rows }), count: rows.length, questions };
}

/** The backgrounds and names of a level 0 funnel. */
export const forFunnel: Purpose = (_, grids, answers) => {
  const chosen = (field: string): string | undefined =>
    ['', ...Object.keys(TARGETS)].find((id) => id === answers(field));
  const picked = chosen('table') || 'backgrounds';
  const asked = new Set<string>();
  const read = grids.map((grid, index) => {
    const field = fingerprintOf(picked, index, grid.name);
    const target = grids.length === 1 ? picked : (chosen(field) ?? suggestedTarget(picked, grids, index));
    const names = (target || picked).startsWith('names');
    const roles = names ? nameRoles(target.split('-')[1]) : BACKGROUND_ROLES;
    const draft = tableDraftOf(grid, [index, names && target], roles, answers);
    const { table, count, questions: gear } = names ? readNames(draft) : readBackgrounds(draft, answers);
    if (columnsAs(draft, 'name').length === 0) draft.faults.push(`Set one column to ${roles.titles.name}.`);
    if (count > TABLE_LIMITS.rows) {
      draft.faults.push(`This has ${figure(count)} rows. The most for a funnel is ${figure(TABLE_LIMITS.rows)}.`);
    }
    const place = { field, label: 'It replaces', value: target, options: { '': 'Nothing: leave it out', ...TARGETS } };
    const questions = [
      ...(grids.length > 1 ? [place] : []),
      ...gear.filter((each) => target && !asked.has(each.field)),
    ];
    for (const question of questions) asked.add(question.field);
    const ids: TableId[] = TABLE_IDS.filter((id) => target && id.startsWith(target));
    const title = TARGETS[target] ?? (draft.name || `Table ${index + 1}`);
    const shown: Previewed = { title, draft, roles: roles.titles, questions, used: target !== '' };
    return { shown, loaded: ids.map((id) => ({ table: id, ...table })) };
  });
  return {
    tables: read.map(({ shown }) => shown),
    action: { type: 'load-tables', tables: read.flatMap(({ loaded }) => loaded) },
  };
};
