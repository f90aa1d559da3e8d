import { hashOf } from '../../../ledger/entry.ts';
import { figure } from '../../../rules/index.ts';
import { type Range, TABLE_LIMITS } from '../../../rules/tables/table.ts';
import { widthOf } from './columns.ts';
import { excerpt } from './grids.ts';
import { meaningOf } from './headings.ts';
import type { Line } from './lines.ts';
import { ranged } from './ranged.ts';
import { rollsByWeight, rollsInColumn, shareRoll } from './roll-columns.ts';
import type { Grid } from './sections.ts';

/** What the DM has said in the preview, by the name of its field. */
export type Answers = (field: string) => string | undefined;

export const ROLL = 'roll';
export const WEIGHT = 'weight';
export const LEAVE_OUT = 'leave-out';

/** The meanings that a column may have besides those three, and which to suggest for some headings. */
export interface Roles {
  titles: Record<string, string>;
  suggest(headings: readonly string[]): string[];
  /** Whether a lone word above a list cannot be one of these rows, as “Male” cannot be a name. */
  heads?(word: string): boolean;
}

export interface DraftRow extends Range {
  at: number;
  /** Starts the names of its fields. */
  key: string;
  cells: string[];
  /** Each is the rest of a sentence that starts with the row. */
  faults: string[];
  mended: boolean;
  leftOut: boolean;
}

/** A grid with the DM's answers, and all that is still wrong with it. */
export interface TableDraft {
  key: string;
  name: string;
  dice: string;
  /** The dice that the DM asked for, if any. */
  typedDice: string;
  /** Undefined where the first line cannot be anything else. */
  hasHeadings: boolean | undefined;
  columns: { heading: string; role: string }[];
  rows: DraftRow[];
  faults: string[];
  notes: string[];
  /** What the DM must accept before it loads. */
  doubts: string[];
}

/** A field is named for the text that it is about, so an answer outlives an edit elsewhere and never goes stale. */
export function fingerprintOf(...about: unknown[]): string {
  return hashOf(JSON.stringify(about)).slice(0, 8);
}

const tidy = (cell: string): string =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toWellFormed()
    .normalize('NFC');

function rowOf(
  { at, cells: given, fault }: Line,
  key: string,
  width: number,
  answers: Answers,
): Omit<DraftRow, keyof Range> {
  const found = Array.from({ length: width }, (_, column) => given[column] ?? '');
  const typed = found.map((cell, column) => answers(`${key}.${column}`) ?? cell);
  const cells = typed.map((cell) => (cell.length > 2 * TABLE_LIMITS.cell ? cell : tidy(cell)));
  const mended = answers(`${key}.0`) !== undefined;
  return { at, key, cells, faults: fault && !mended ? [fault] : [], mended, leftOut: answers(`${key}.out`) === 'true' };
}

function columnsOf(
  headings: readonly string[],
  roll: number | undefined,
  roles: Roles,
  answerFor: (column: number) => string | undefined,
): TableDraft['columns'] {
  const rolls = roll === undefined ? [] : shareRoll(headings[roll], headings[roll + 1]) ? [roll, roll + 1] : [roll];
  const suggested = roles.suggest(headings.filter((_, column) => !rolls.includes(column)));
  suggested.splice(roll ?? 0, 0, ...rolls.map(() => ROLL));
  const known = [ROLL, WEIGHT, LEAVE_OUT, ...Object.keys(roles.titles)];
  return headings.map((heading, column) => ({
    heading,
    role: known.find((role) => role === answerFor(column)) ?? suggested[column] ?? LEAVE_OUT,
  }));
}

/** `place` tells this grid from the others in its text. */
export function tableDraftOf(grid: Grid, place: unknown, roles: Roles, answers: Answers): TableDraft {
  const width = widthOf(grid);
  const key = fingerprintOf(place, width, grid.headings?.cells, grid.roll);
  const lines = grid.headings ? [grid.headings, ...grid.rows] : grid.rows;
  const open = grid.roll === undefined && lines.length > 1;
  const likely = grid.headings !== undefined || (open && width === 1 && roles.heads?.(lines[0]?.cells[0] ?? ''));
  const hasHeadings = (open ? answers(`${key}.headings`) : undefined) ?? String(likely);
  const top = hasHeadings === 'true' ? lines[0] : undefined;
  const headings = Array.from({ length: width }, (_, column) => tidy(top?.cells[column]?.slice(0, 500) ?? ''));
  const columns = columnsOf(headings, grid.roll, roles, (column) => answers(`${key}.${column}`));

  const seen = new Map<string, number>();
  const rows = lines.slice(top ? 1 : 0).map((line) => {
    const text = line.cells.join('\t');
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return { ...rowOf(line, fingerprintOf(key, text, seen.get(text)), width, answers), min: 0, max: 0 };
  });
  const kept = rows.filter(({ leftOut }) => !leftOut);
  const [rolled, weighted] = [columnsAs({ columns }, ROLL), columnsAs({ columns }, WEIGHT)];
  const rollCells = (cells: readonly string[]): string[] =>
    [...rolled, ...weighted].map((column) => cells[column] ?? '');
  const cells = kept.map((row) => rollCells(row.cells));
  const rolls =
    weighted.length > 0 ? rollsByWeight(cells.map(([cell = '']) => cell)) : rollsInColumn(rollCells(headings), cells);
  const typed = answers(`${key}.dice`)?.trim().slice(0, 80) ?? '';
  const inOrder = rolled.length + weighted.length === 0;
  const stated = { typed, heading: rolls.heading, title: grid.name, formula: grid.formula };
  const { dice, faults, notes, ...read } = ranged(inOrder ? kept.length : rolls.cells, stated);
  for (const [index, row] of kept.entries()) {
    const range = read.rows[index];
    Object.assign(row, range, { faults: [...row.faults, ...(range?.faults ?? [])] });
    if (row.cells.some((cell, column) => columns[column]?.role !== LEAVE_OUT && [...cell].length > TABLE_LIMITS.cell)) {
      row.faults.push(`has a cell of more than ${figure(TABLE_LIMITS.cell)} characters.`);
    }
  }
  if (read.rows.some((row) => row.faults.length > 0) && !inOrder) {
    notes.push('To number the rows afresh, one face each, set the column of rolls to “Leave out”.');
  }
  if (rolled.length + 2 * weighted.length > 2) faults.push('Set one or two columns to Roll, or one to Weight.');
  if (grid.about) notes.push(`Its description is not used: ${excerpt(grid.about)}.`);
  if (kept.length === 0) faults.push('Every row is left out.');
  for (const [column, { heading, role }] of columns.entries()) {
    const sample = heading || rows.find(({ cells }) => cells[column])?.cells[column] || '';
    if (role === LEAVE_OUT) notes.push(`Column ${column + 1}, ${excerpt(sample)}, is not used.`);
    else if (inOrder && meaningOf(heading) === 'weight') {
      notes.push(`Each row is as likely as the next. If ${excerpt(heading)} gives their chances, set it to Weight.`);
    }
  }
  return {
    key,
    name: tidy(grid.name.slice(0, 500)),
    dice,
    typedDice: typed,
    hasHeadings: open ? top !== undefined : undefined,
    columns,
    rows,
    faults,
    notes,
    doubts: grid.doubts ?? [],
  };
}

export function keptRows({ rows }: TableDraft): DraftRow[] {
  return rows.filter(({ leftOut }) => !leftOut);
}

/** The places of the columns that have one of some roles. */
export function columnsAs({ columns }: Pick<TableDraft, 'columns'>, ...roles: string[]): number[] {
  return [...columns.keys()].filter((column) => roles.includes(columns[column]?.role ?? ''));
}

/** All that stops a draft from being loaded, as sentences. */
export function faultsOf(draft: TableDraft): string[] {
  return [...draft.faults, ...keptRows(draft).flatMap(({ at, faults }) => faults.map((fault) => `Row ${at} ${fault}`))];
}
