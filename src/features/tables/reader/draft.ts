import { hashOf } from '../../../ledger/entry.ts';
import { figure } from '../../../rules/index.ts';
import { type Range, TABLE_LIMITS } from '../../../rules/tables/table.ts';
import { widthOf } from './columns.ts';
import { excerpt } from './grids.ts';
import { meaningOf } from './headings.ts';
import type { Line } from './lines.ts';
import { setRanges } from './ranged.ts';
import { type Rolls, rollsByWeight, rollsInColumn, shareRoll } from './roll-columns.ts';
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

function rowOf({ at, cells: given, fault }: Line, key: string, width: number, answers: Answers): DraftRow {
  const found = Array.from({ length: width }, (_, column) => given[column] ?? '');
  const typed = found.map((cell, column) => answers(`${key}.${column}`) ?? cell);
  const cells = typed.map((cell) => (cell.length > 2 * TABLE_LIMITS.cell ? cell : tidy(cell)));
  const mended = answers(`${key}.0`) !== undefined;
  const leftOut = answers(`${key}.out`) === 'true';
  return { at, key, cells, faults: fault && !mended ? [fault] : [], mended, leftOut, min: 0, max: 0 };
}

/** The role that each column seems to have. */
function suggestedRoles(headings: readonly string[], roll: number | undefined, roles: Roles): string[] {
  const rolls = roll === undefined ? [] : shareRoll(headings[roll], headings[roll + 1]) ? [roll, roll + 1] : [roll];
  const suggested = roles.suggest(headings.filter((_, column) => !rolls.includes(column)));
  return suggested.toSpliced(roll ?? 0, 0, ...rolls.map(() => ROLL));
}

function rollsOf(draft: TableDraft): Rolls | undefined {
  const [rolled, weighted] = [columnsAs(draft, ROLL), columnsAs(draft, WEIGHT)];
  if (rolled.length + 2 * weighted.length > 2) draft.faults.push('Set one or two columns to Roll, or one to Weight.');
  const cells = keptRows(draft).map((row) => [...rolled, ...weighted].map((column) => row.cells[column] ?? ''));
  if (weighted.length > 0) return rollsByWeight(cells.map(([cell = '']) => cell));
  const headings = rolled.map((column) => draft.columns[column]?.heading ?? '');
  return rolled.length > 0 ? rollsInColumn(headings, cells) : undefined;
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
  const suggested = suggestedRoles(headings, grid.roll, roles);
  const known = [ROLL, WEIGHT, LEAVE_OUT, ...Object.keys(roles.titles)];
  const columns = headings.map((heading, column) => ({
    heading,
    role: known.find((role) => role === answers(`${key}.${column}`)) ?? suggested[column] ?? LEAVE_OUT,
  }));
  const seen = new Map<string, number>();
  const rows = lines.slice(top ? 1 : 0).map((line) => {
    const text = line.cells.join('\t');
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return rowOf(line, fingerprintOf(key, text, seen.get(text)), width, answers);
  });
  const draft: TableDraft = {
    key,
    name: tidy(grid.name.slice(0, 500)),
    dice: '',
    typedDice: answers(`${key}.dice`)?.trim().slice(0, 80) ?? '',
    hasHeadings: open ? top !== undefined : undefined,
    columns,
    rows,
    faults: [],
    notes: [],
    doubts: grid.doubts ?? [],
  };
  const [rolls, kept, { faults, notes }] = [rollsOf(draft), keptRows(draft), draft];
  setRanges(draft, rolls, grid);
  for (const row of kept) {
    if (row.cells.some((cell, column) => columns[column]?.role !== LEAVE_OUT && [...cell].length > TABLE_LIMITS.cell))
      row.faults.push(`has a cell of more than ${figure(TABLE_LIMITS.cell)} characters.`);
  }
  if (grid.about) notes.push(`Its description is not used: ${excerpt(grid.about)}.`);
  if (kept.length === 0) faults.push('Every row is left out.');
  for (const [column, { heading, role }] of columns.entries()) {
    const sample = heading || rows.find(({ cells }) => cells[column])?.cells[column] || '';
    if (role === LEAVE_OUT) notes.push(`Column ${column + 1}, ${excerpt(sample)}, is not used.`);
    else if (!rolls && meaningOf(heading) === 'weight') {
      notes.push(`Each row is as likely as the next. If ${excerpt(heading)} gives their chances, set it to Weight.`);
    }
  }
  return draft;
}

export function keptRows({ rows }: TableDraft): DraftRow[] {
  return rows.filter(({ leftOut }) => !leftOut);
}

/** The places of the columns that have one of some roles. */
export function columnsAs({ columns }: TableDraft, ...roles: string[]): number[] {
  return [...columns.keys()].filter((column) => roles.includes(columns[column]?.role ?? ''));
}

/** All that stops a draft from being loaded, as sentences. */
export function faultsOf(draft: TableDraft): string[] {
  return [...draft.faults, ...keptRows(draft).flatMap(({ at, faults }) => faults.map((fault) => `Row ${at} ${fault}`))];
}
