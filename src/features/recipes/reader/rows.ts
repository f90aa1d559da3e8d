// The rows of a step: bands such as "4–5: −2", or any table that the tables' reader takes.
import { quote, refuse } from '../../../rules/index.ts';
import { RECIPE_LIMITS } from '../../../rules/rulesets/recipe/recipe.ts';
import { type Range, span, type Table, type TableRow } from '../../../rules/tables/table.ts';
import { rangesIn, readTables } from '../../tables/index.ts';
import { oneLine } from './formulas.ts';

export interface RecipeRows extends Partial<Pick<Table, 'name' | 'dice' | 'columns' | 'plain'>> {
  rows: TableRow[];
  /** What was typed and is not used. */
  notes: string[];
}

const OPEN = RECIPE_LIMITS.figure;
const RANGE = String.raw`(?:[<>]=? ?|[≤≥] ?|up to |under |over )?[-−]?\d{1,4}(?:(?: ?(?:[-–—−]|to) ?[-−]?\d{1,4}(?= ?[:=|\t]))|[-–—]\d{1,4}|\+| or \w+(?=[:=\t ]))?`;
const BAND = new RegExp(String.raw`^(${RANGE})(?: ?[:=|\t→]|[.)] | )(.*)$`, 'i');
const NEXT_BAND = new RegExp(`[,;] *(?=${RANGE} ?[:=])`, 'i');

function cellsIn(text: string, wanted: number): string[] {
  const marked = text.split(/(?<!\\)\||\t/);
  const listed = [';', ','].map((mark) => text.split(mark)).find(({ length }) => length === wanted);
  return (marked.length === 1 && wanted > 1 ? (listed ?? marked) : marked).map((cell) =>
    oneLine(cell.replaceAll('\\|', '|')),
  );
}

function bandsIn(lines: string[], wanted: number): TableRow[] | undefined {
  const found = lines.map((line) => BAND.exec(line));
  const symbols = (text: string): string =>
    text
      .replace(/up to /i, '<=')
      .replace(/^under /i, '<')
      .replace(/^over /i, '>');
  const ranges = rangesIn(found.map((match) => symbols(match?.[1] ?? '')));
  if (!ranges.every((range) => range !== undefined)) return undefined;
  return ranges.map(({ min, max, open }, index) => ({
    min: open === 'low' ? -OPEN : min,
    max: open === 'high' ? OPEN : max,
    cells: cellsIn(found[index]?.[2] ?? '', wanted),
  }));
}

/** `wanted` is how many cells a row should have, if that is known. */
export function readRows(text: string, wanted: number): RecipeRows {
  const [first = '', ...more] = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (!first) refuse('malformed', 'Type the rows, one on each line, such as “1–3: Dagger”.');
  const rows = bandsIn(more.length > 0 ? [first, ...more] : first.split(NEXT_BAND), wanted);
  if (rows) return { rows, notes: [] };
  const { tables, skipped } = readTables(
    more.length > 0 || /^[{[]/.test(first) ? text : first.replace(/[,;] */g, '\n'),
  );
  const [table = refuse('malformed', 'There is no table in those rows.'), ...others] = tables;
  const split = table.rows.map((row) =>
    row.cells.length === 1 ? { ...row, cells: cellsIn(row.cells.join(), wanted) } : row,
  );
  const unused = others.map(({ name }) => `A step has one table, so ${name ? quote(name) : 'another'} is not used.`);
  return { ...table, rows: split, notes: [...skipped, ...unused] };
}

export function rangeText({ min, max }: Range): string {
  if (min === -OPEN) return `${max} or less`;
  if (max === OPEN) return `${min} or more`;
  return min < 0 && min !== max ? `${min} to ${max}` : span(min, max);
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
