// The rows of a step. Lines such as "4–5: Elf | −2" are read as they stand, and all else by the tables' reader.
import { plain } from '../../../rules/dice/notation/scanner.ts';
import { quote, refuse } from '../../../rules/index.ts';
import { RECIPE_LIMITS } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Range, Table, TableRow } from '../../../rules/tables/table.ts';
import { readTables } from '../../tables/index.ts';
import { rangeText } from '../words.ts';
import { oneLine } from './typed.ts';

export interface Rows extends Partial<Pick<Table, 'name' | 'dice' | 'columns' | 'plain'>> {
  rows: TableRow[];
  /** For a grid, the range of each run of cells in a row. */
  heads?: Range[];
  /** Undefined where the first line cannot be anything else. */
  hasHeadings?: boolean | undefined;
  /** What was typed and is not used. */
  notes: string[];
}

const OPEN = RECIPE_LIMITS.figure;
const RANGE =
  /^(?<below>up to |<= ?|≤ ?)?(?<min>-?\d{1,7})(?: ?(?:-|to) ?(?<max>-?\d{1,7}))?(?:(?<less> or (?:less|lower|under))|(?<more> ?\+(?!\d)| or (?:more|higher|over)))?/;

/** The range that a text begins with, and what follows it. */
function rangeAt(text: string): { range: Range; rest: string } | undefined {
  const found = RANGE.exec(plain(text));
  const { below, min, max = min, less, more } = found?.groups ?? {};
  const range = { min: below || less ? -OPEN : Number(min) + 0, max: more ? OPEN : Number(max) + 0 };
  return found && range.min <= range.max ? { range, rest: text.slice(found[0].length) } : undefined;
}

function rangeIn(cell: string = ''): Range | undefined {
  const found = rangeAt(cell);
  return found?.rest === '' ? found.range : undefined;
}

const linesOf = (text: string): string[] => text.split(/[\r\n]+/).filter((line) => line.trim());
const cellsOf = (text: string): string[] =>
  text.split(/(?<!\\)\||\t/).map((cell) => oneLine(cell.replaceAll('\\|', '|')));

/** Undefined unless each line is a range and its cells. `spaced` lets a space part the two. */
function bandsIn(lines: string[], spaced: boolean): TableRow[] | undefined {
  const mark = spaced ? /^(?: *[:|\t=]| )/ : /^ *[:|\t]/;
  const rows = lines.flatMap((line, index) => {
    const found = rangeAt(line.trimStart());
    // After other rows, "0" or "00" is the top of a die.
    const isTop = found?.range.max === 0 && (rangeAt(lines[index - 1] ?? '')?.range.min ?? 0) > 0;
    return found && !isTop && mark.test(found.rest)
      ? { ...found.range, cells: cellsOf(found.rest.replace(mark, '')) }
      : [];
  });
  return rows.length === lines.length ? rows : undefined;
}

/** `lookedUp` rows all have numbers, so none can be an item of a plain list. */
export function readRows(text: string, lookedUp: boolean, headings?: boolean): Rows {
  const rows = bandsIn(linesOf(text), lookedUp);
  if (rows) return { rows, notes: [] };
  const { tables, skipped, hasHeadings } = readTables(text, headings);
  const [table = refuse('malformed', 'There is no table in those rows.'), ...others] = tables;
  const split = table.rows.map((row) => (row.cells.length === 1 ? { ...row, cells: cellsOf(row.cells.join()) } : row));
  const unused = others.map(({ name }) => `A step has one table, so ${name ? quote(name) : 'another'} is not used.`);
  return { ...table, rows: split, hasHeadings, notes: [...skipped, ...unused] };
}

/** A first line of the columns' numbers, perhaps after a corner cell, and then a line for each row. */
export function readGrid(text: string): Rows {
  const [first = '', ...lines] = linesOf(text);
  const typed = lines.length > 0 ? bandsIn(lines, false) : undefined;
  const { rows, notes, columns = cellsOf(first) }: Rows = typed ? { rows: typed, notes: [] } : readRows(text, true);
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const heads = columns.slice(columns.length > width && !rangeIn(columns[0]) ? 1 : 0).map(rangeIn);
  if (heads.length < width || !heads.every((head) => head !== undefined))
    refuse(
      'malformed',
      `The first line must have a number or a range over each of the ${width} columns, as in “| 1 | 2 | 3–4”.`,
    );
  return { rows: rows.map((row) => ({ ...row, cells: heads.map((_, at) => row.cells[at] ?? '') })), heads, notes };
}

/** A line for each pair of numbers, which become a grid's row and column. */
export function readPairs(text: string): Rows {
  const lines = linesOf(text).map((line) => line.replace(/^ *\||\| *$/g, (edge) => (line.startsWith('|') ? '' : edge)));
  const kept = lines.filter((line) => !/^[-|: ]+$/.test(line));
  const headings = rangeAt(kept[0]?.trim() ?? '') ? undefined : cellsOf(kept.shift() ?? '');
  const pairs = kept.map((line) => {
    const [row] = bandsIn([line], false) ?? [];
    const head = rangeIn(row?.cells[0]);
    return row && head
      ? { row: { min: row.min, max: row.max }, head, cells: row.cells.slice(1) }
      : refuse('malformed', `${quote(line.slice(0, 60))} must begin with both numbers, as in “1 | 2 | Cook | Ladle”.`);
  });
  const width = Math.max(1, ...pairs.map(({ cells }) => cells.length));
  const heads = [...new Map(pairs.map(({ head }) => [rangeText(head), head])).values()].sort((a, b) => a.min - b.min);
  const notes: string[] = [];
  const rows = [...Map.groupBy(pairs, ({ row }) => rangeText(row))].map(([name, own]) => {
    const cells = heads.slice(0, 21).flatMap((head) => {
      const [pair, twin] = own.filter((each) => rangeText(each.head) === rangeText(head));
      if (twin) refuse('malformed', `Two lines are for ${name} and ${rangeText(head)}.`);
      if (!pair) notes.push(`${name} and ${rangeText(head)}`);
      return Array.from({ length: width }, (_, at) => pair?.cells[at] ?? '');
    });
    return { ...(own[0]?.row as Range), cells };
  });
  const missing =
    notes.length > 0
      ? [`Nothing is given for: ${notes.slice(0, 20).join('; ')}${notes.length > 20 ? ' and more' : ''}.`]
      : [];
  return { rows, heads, notes: missing, ...(headings && { columns: headings.slice(2) }) };
}

export function rowsText(rows: readonly TableRow[]): string {
  return rows
    .map((row) => `${rangeText(row)}: ${row.cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')}`)
    .join('\n');
}

/** The dice whose totals are those of the rows: 2d6 for 2 to 12, 1d10-1 for 0 to 9, and d66 for 11 to 66 with no 17. */
export function diceFor(rows: readonly Range[]): string {
  const top = Math.max(...rows.map(({ min, max }) => (max === OPEN ? min : max)));
  const least = Math.min(...rows.map(({ min }) => min));
  if (least === 11 && top === 66 && !rows.some(({ min, max }) => min <= 17 && max >= 17)) return '1d6*10+1d6';
  if (least === 0) return `1d${top + 1}-1`;
  return least > 1 && top % least === 0 ? `${least}d${top / least}` : `1d${top}`;
}
