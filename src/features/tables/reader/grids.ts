import { figure, quote, refuse } from '../../../rules/index.ts';
import { TABLE_LIMITS } from '../../../rules/tables/table.ts';
import { compact, parted, SEPARATORS, type Separator, unfolded, widthOf } from './columns.ts';
import { foundryGrids } from './foundry-table.ts';
import { areHeadings, meaningOf } from './headings.ts';
import { pageText } from './html-text.ts';
import { DELIMITERS, filled, type Line, textOf } from './lines.ts';
import { parseHtml } from './markup.ts';
import { blockOf, piecesIn } from './pieces.ts';
import { type Grid, sectionsOf } from './sections.ts';
import type { Joins } from './wrapped.ts';

export const TEXT_LIMITS = { bytes: 400_000, lines: 10_000, columns: 100, tables: 100 } as const;

/** A line of this many cells is past some limit however it is read, and would be slow to read. */
const CROWDED = 5000;
const INVISIBLE = /[\ufeff\u200b\u00ad\u202a-\u202e\u2066-\u2069]/g;
const JSON_START = /^\s*(?:(?:\[\s*)?\{\s*["}]|\[\s*")/;
const HTML = /(?:^\s*<(?:!doctype|html|meta|body|div|[ou]l|h[1-6]|p|table|tr|google-sheets)|\n<table)\b/i;
const QUOTED_MARKDOWN = /^(?:> ?)+(?=[|*-]|\d+\. |$)/gm;
const EXCEL_HINT = /^"?sep=([\t|;,])"?[\t;, ]*$/im;

/** A line that is no row of its own. */
export interface Aside {
  sentence: string;
  /** Whether it was joined to the row above, where it could be. */
  joined?: boolean | undefined;
  line: Line;
}

export function excerpt(text: string): string {
  return quote(text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text);
}

function atMost(limit: number, count: number, what: string): void {
  if (count > limit) refuse('malformed', `This has ${figure(count)} ${what}. The most is ${figure(limit)}.`);
}

/** The text with one kind of space and of line end. */
function cleaned(given: string): string {
  if (new TextEncoder().encode(given).length > TEXT_LIMITS.bytes)
    refuse('malformed', `This is more than ${TEXT_LIMITS.bytes / 1000} kB of text. Load it a part at a time.`);
  const text = given
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/\r\n?|\f/g, '\n');
  const garbled = text.split('\n').findIndex((line) => line.includes('\ufffd') || line.includes('\0'));
  if (garbled >= 0) {
    const fix = 'Save it as CSV with the character set UTF-8, or copy the cells and paste them here.';
    refuse('malformed', `Line ${garbled + 1} has a character that cannot be read: the file is not UTF-8 text. ${fix}`);
  }
  if (/^\s*\[table\]/i.test(text))
    refuse('malformed', 'This is a post’s source. Copy the table from the post as it is shown.');
  return text;
}

function sectionsIn(text: string, separator: Separator | undefined, joins: Joins): ReturnType<typeof sectionsOf> {
  if (JSON_START.test(text)) return { grids: foundryGrids(text), unused: [] };
  const lines = text.trimEnd().split('\n');
  atMost(TEXT_LIMITS.lines, lines.length, 'lines');
  const crowded = lines.findIndex((line) => line.split(/[\t|;,]/, CROWDED + 1).length > CROWDED);
  if (crowded >= 0)
    refuse('malformed', `Line ${crowded + 1} has over ${figure(CROWDED)} cells, more than a table can hold.`);
  const delimiter = separator ? SEPARATORS[separator].delimiter : EXCEL_HINT.exec(lines[0] ?? '')?.[1];
  const pieces = piecesIn(text.replace(EXCEL_HINT, '').replace(QUOTED_MARKDOWN, ''));
  const exported = pieces.filter((piece) => JSON_START.test(piece.text) && piece.text.includes('"results"'));
  const blocks = pieces
    .filter((piece) => !exported.includes(piece))
    .map((piece) => blockOf(piece, delimiter ? [delimiter] : separator ? [] : DELIMITERS));
  if (exported.length === 0) return sectionsOf(blocks, joins);
  return { grids: exported.flatMap(({ text }) => foundryGrids(text)), unused: blocks.flatMap(({ lines }) => lines) };
}

/** "Ada, Bram, Col" on one line is a list. */
function upright(grid: Grid): Grid {
  const [only, second] = grid.rows;
  if (!only || second || grid.headings || grid.roll !== undefined) return grid;
  if (meaningOf(only.cells[0]) === 'roll' && areHeadings(only.cells)) return { ...grid, headings: only, rows: [] };
  return { ...grid, rows: filled(only.cells).map((cell) => ({ at: only.at, cells: [cell] })) };
}

function bounded(grid: Grid): Grid {
  atMost(TABLE_LIMITS.rows, grid.rows.length, 'rows in one table');
  atMost(TEXT_LIMITS.columns, widthOf(grid), 'columns in one table');
  return grid;
}

/** Every table in a text, and each line that is no row or heading. `joining` is what the DM has said of such a line. */
export function readGrids(
  text: string,
  separator?: Separator,
  joining?: (line: Line) => boolean | undefined,
): { grids: Grid[]; asides: Aside[] } {
  const plain = cleaned(text);
  const joinable = new Map<Line, boolean>();
  const joins: Joins = (line, likely) => joinable.set(line, joining?.(line) ?? likely).get(line) as boolean;
  const source = HTML.test(plain) ? cleaned(pageText(parseHtml(plain))) : plain;
  const { grids: found, unused } = sectionsIn(source, separator, joins);
  atMost(TEXT_LIMITS.tables, found.length, 'tables');
  const shaped = (grid: Grid): Grid[] =>
    separator === 'nothing' ? [grid] : unfolded(grid).map((part) => bounded(parted(compact(part), separator)));
  const all = found.flatMap((grid) => shaped(compact(bounded(upright(grid)))));
  const grids = all.filter(({ rows }) => rows.length > 0);
  if (grids.length === 0)
    refuse('malformed', 'There is no table here. Paste its rows, one to a line, or choose a file.');
  atMost(TEXT_LIMITS.tables, grids.length, 'tables');
  const empty = all.flatMap(({ name, rows, headings }) =>
    rows[0] ? [] : { at: headings?.at ?? 0, cells: [name, textOf(headings)] },
  );
  const lines = [...unused, ...empty, ...[...joinable.keys()].filter((line) => joinable.get(line))];
  const asides = lines
    .sort((a, b) => a.at - b.at)
    .map((line) => {
      const joined = joinable.get(line);
      const what = joined ? 'has no roll, so it was joined to the row above' : 'is not used';
      return { line, joined, sentence: `Line ${line.at} ${what}: ${excerpt(textOf(line))}.` };
    });
  return { grids, asides };
}
