import { meaningOf } from './headings.ts';
import { filled, type Line } from './lines.ts';
import { rangeIn, rollsAfter } from './rolls.ts';
import type { Grid } from './sections.ts';

/** What may part the columns of rows that came as one run of text. Never inside brackets. */
export const GAPS = {
  tab: /\t/,
  comma: /,(?![^(]{0,80}\))/,
  semicolon: /;(?![^(]{0,80}\))/,
  bar: /\|/,
  spaces: /\s{2,}|\t/,
  dash: / \p{Pd} /u,
  colon: /: /,
  line: /\n+/,
  capital: / (?=[\p{Lu}\d])(?![^(]{0,80}\))/u,
};
export type Gap = keyof typeof GAPS;

export function widthOf({ headings, rows }: Grid): number {
  return Math.max(
    1,
    (headings?.cells.findLastIndex(Boolean) ?? 0) + 1,
    ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1),
  );
}

function reshaped(grid: Grid, change: (cells: string[]) => string[]): Grid {
  const changed = (line: Line): Line => ({ ...line, cells: change(line.cells) });
  return { ...grid, headings: grid.headings && changed(grid.headings), rows: grid.rows.map(changed) };
}

/** Drops the columns that are empty from top to bottom. */
export function compact(grid: Grid): Grid {
  const { headings, rows, roll } = grid;
  const lines = headings ? [headings, ...rows] : rows;
  const used = new Set(lines.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  const kept = [...used].sort((a, b) => a - b);
  const narrow = reshaped(grid, (cells) => kept.map((column) => cells[column] ?? ''));
  return { ...narrow, roll: roll === undefined ? roll : kept.indexOf(roll) };
}

/** Parts a grid's one column of text: at `chosen`, or else at a gap that every row and the headings agree on. */
export function parted(grid: Grid, chosen: Gap | undefined): Grid {
  const at = grid.roll === 0 ? 1 : 0;
  if (widthOf(grid) !== at + 1) return grid;
  const words = grid.headings?.cells[at];
  const partsOf = (text: string | undefined, gap: Gap): string[] => (text ?? '').split(GAPS[gap], 50);
  const agreed = (gap: Gap): boolean => {
    const count = partsOf(words ?? grid.rows[0]?.cells[at], gap).length;
    const sure = gap === 'capital' ? partsOf(words, gap).every(meaningOf) : words || gap === 'spaces' || gap === 'bar';
    const even = grid.rows.every(({ cells }) => partsOf(cells[at], gap).length === count);
    return count > 1 && even && Boolean(sure || (gap === 'semicolon' && count > 2 && grid.rows.length > 1));
  };
  const gap =
    chosen ?? (grid.isList ? (['spaces', 'bar', 'semicolon', 'comma', 'capital'] as const).find(agreed) : undefined);
  const split = (cells: string[]): string[] => (cells[at] ?? '').split(GAPS[gap as Gap]).map((cell) => cell.trim());
  return gap ? reshaped(grid, (cells) => [...cells.slice(0, at), ...split(cells)]) : grid;
}

const INNER_ROLL = /\s(\d{1,4}(?: ?\p{Pd} ?\d{1,4})?)[.):]?(?=\s+\S)/gu;

/** Cuts the row that starts at a roll off the end of a line: "Baker 3 Miner". */
function cutAt(line: Line, start: number | undefined): [Line, Line] | undefined {
  const [roll = '', text = ''] = line.cells;
  const found = [...text.matchAll(INNER_ROLL)].find(([, inner]) => (rangeIn(inner)?.min || 100) === start);
  if (!found) return undefined;
  const rest = [found[1] ?? '', text.slice(found.index + found[0].length).trim()];
  return [
    { ...line, cells: [roll, text.slice(0, found.index)] },
    { ...line, cells: rest },
  ];
}

/** The rows of a list that was printed in columns, whether its rolls run down them or across. */
function unfoldedList(rows: readonly Line[]): Line[] {
  const d66 = rangeIn(rows[0]?.cells[0])?.min === 11;
  const after = (line: Line | undefined): number | undefined => rollsAfter(rangeIn(line?.cells[0])).at(d66 ? -1 : 0);
  const across = rows.length > 1 && rangeIn(rows[1]?.cells[0])?.min !== after(rows[0]);
  const left: Line[] = [];
  const right: Line[] = [];
  for (const row of rows) {
    const cut = cutAt(row, after(across ? row : (right.at(-1) ?? rows.at(-1))));
    // Only the foot of the last column may be short.
    if (!cut && right.length < Math.max(2, rows.length / 2)) return [...rows];
    left.push(cut?.[0] ?? row);
    if (cut) right.push(cut[1]);
  }
  return right.length > 1 ? [...left, ...unfoldedList(right)] : [...rows];
}

/** A d66 may be printed as a square, with one die down its side and the other along its top. */
function unsquared(grid: Grid): Grid | undefined {
  const { headings, rows } = grid;
  const counts = (cells: readonly (string | undefined)[]): boolean => cells.join('') === '123456';
  if (!counts(headings?.cells.slice(1) ?? []) || !counts(rows.map(({ cells }) => cells[0])) || widthOf(grid) > 7)
    return undefined;
  const singly = rows.flatMap(({ at, cells: [tens, ...cells] }) =>
    cells.map((cell, index) => ({ at, cells: [`${tens}${index + 1}`, cell] })),
  );
  return { ...grid, formula: '', headings: undefined, rows: singly };
}

/** Books print a long table as halves side by side, and short tables beside each other. */
export function unfolded(grid: Grid): Grid[] {
  const { headings, rows, roll } = grid;
  if (roll !== 0) return [grid];
  if (grid.isList) {
    const all = unfoldedList(rows);
    const once = all.length > rows.length && headings?.cells[1]?.split(` ${headings.cells[0]} `)[0];
    return [
      { ...grid, rows: all, headings: once ? { ...headings, cells: [headings.cells[0] ?? '', once] } : headings },
    ];
  }
  const square = unsquared(grid);
  if (square) return [square];
  const width = widthOf(grid);
  const ends = new Set(rows.flatMap(({ cells }) => cells.map((cell) => rangeIn(cell)?.max)));
  const firsts = new Set(rows.map(({ cells }) => rangeIn(cells[0])?.min));
  const startsPart = (column: number): boolean => {
    const rolls = filled(rows.map(({ cells }) => cells[column] ?? ''));
    const heading = headings?.cells[column];
    if (column < 2 || column === width - 1 || rolls.length === 0 || !rolls.some(rangeIn)) return false;
    if (headings) return heading === headings.cells[0] || (!!heading && meaningOf(heading) === 'roll');
    const follows = (cell: string): boolean => ends.has((rangeIn(cell)?.min ?? 0) - 1) || /^[2-6]1\b/.test(cell);
    const fresh = new Set(rolls.map((cell) => rangeIn(cell)?.min).filter((min) => !firsts.has(min)));
    return (
      (width % column) % 2 === 0 &&
      fresh.size === rolls.length &&
      rolls.every((cell) => follows(cell) || /^0+$/.test(cell))
    );
  };
  const starts = [0, ...[...Array(width).keys()].filter(startsPart)];
  const grids: Grid[] = [];
  for (const [index, start] of starts.entries()) {
    const part = reshaped(grid, (cells) => cells.slice(start, starts[index + 1]));
    const own = part.rows.filter(({ cells }) => cells.some(Boolean));
    const last = grids.at(-1);
    const startOf = (lines: Line[] = []): number => rangeIn(lines[0]?.cells[0])?.min ?? 0;
    const sameDice = part.headings?.cells[0] === last?.headings?.cells[0];
    if (last && sameDice && startOf(own) > startOf(last.rows)) last.rows.push(...own);
    else grids.push({ ...part, rows: own, ...(index > 0 && { name: '', formula: '' }) });
  }
  return grids;
}
