import { figure, quote, refuse } from '../../../rules/index.ts';
import { TABLE_LIMITS } from '../../../rules/tables/table.ts';
import { compact, type Gap, parted, unfolded, widthOf } from './columns.ts';
import { foundryGrids } from './foundry-table.ts';
import { areHeadings } from './headings.ts';
import { blocksOf, DELIMITERS, filled, type Line } from './lines.ts';
import { type Grid, type Sections, sectionsOf } from './sections.ts';

export const TEXT_LIMITS = { bytes: 400_000, lines: 10_000, columns: 100, tables: 100 } as const;

/** What parts the columns, where the DM says. */
export type Separator = Gap | 'nothing';

const DELIMITER_OF: Partial<Record<Separator, string>> = { tab: '\t', comma: ',', semicolon: ';', bar: '|' };
/** A line of this many cells is past some limit however it is read, and would be slow to read. */
const CROWDED = 5000;
const INVISIBLE = /[\ufeff\u200b\u00ad\u202a-\u202e\u2066-\u2069]/g;
const JSON_START = /^\s*(?:(?:\[\s*)?\{\s*["}]|\[\s*")/;
const PAGE_SOURCE = /^\s*(?:<(?:!doctype|html|table)\b|\[table\])/i;
const QUOTED_MARKDOWN = /^(?:> ?)+(?=[|*-]|\d+\. |$)/;
const EXCEL_HINT = /^"?sep=([\t|;,])"?[\t;, ]*$/i;
const CODE_FENCE = /^```\w*$/;

export function excerpt(text: string): string {
  return quote(text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text);
}

function atMost(limit: number, count: number, what: string): void {
  if (count > limit) refuse('malformed', `This has ${figure(count)} ${what}. The most is ${figure(limit)}.`);
}

function textLines(text: string): string[] {
  if (new TextEncoder().encode(text).length > TEXT_LIMITS.bytes) {
    refuse(
      'malformed',
      `This is more than ${TEXT_LIMITS.bytes / 1000} kB of text, the most that can be loaded at once.`,
    );
  }
  const lines = text
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .split(/\r\n?|[\n\f]/);
  const garbled = lines.findIndex((line) => line.includes('\ufffd') || line.includes('\0'));
  if (garbled >= 0) {
    const fix = 'Save it as CSV with the character set UTF-8, or copy the cells and paste them here.';
    refuse('malformed', `Line ${garbled + 1} has a character that cannot be read: the file is not UTF-8 text. ${fix}`);
  }
  return lines;
}

function sectionsIn(lines: readonly string[], separator: Separator | undefined): Sections {
  const text = lines.join('\n');
  if (JSON_START.test(text)) return { grids: foundryGrids(text), unused: [], joined: [] };
  if (PAGE_SOURCE.test(text))
    refuse('malformed', 'This is a page’s source. Copy the table from the page as it is shown.');
  atMost(TEXT_LIMITS.lines, lines.findLastIndex(Boolean) + 1, 'lines');
  const [open, close] = [...lines.keys()].filter((index) => CODE_FENCE.test(lines[index] ?? ''));
  const fenced = open === undefined ? '' : lines.slice(open + 1, close).join('\n');
  if (JSON_START.test(fenced) && fenced.includes('"results"')) {
    const outside = (index: number): boolean => index < (open ?? 0) || index > (close ?? lines.length);
    const unused = lines.flatMap((line, index) =>
      line.trim() && outside(index) ? { at: index + 1, cells: [line] } : [],
    );
    return { grids: foundryGrids(fenced), unused, joined: [] };
  }
  const crowded = lines.findIndex((line) => line.split(/[\t|;,]/, CROWDED + 1).length > CROWDED);
  if (crowded >= 0)
    refuse('malformed', `Line ${crowded + 1} has over ${figure(CROWDED)} cells, more than a table can hold.`);
  const delimiter = separator ? DELIMITER_OF[separator] : EXCEL_HINT.exec(lines[0] ?? '')?.[1];
  const body = lines.map((line) =>
    EXCEL_HINT.test(line) || CODE_FENCE.test(line) ? '' : line.replace(QUOTED_MARKDOWN, ''),
  );
  return sectionsOf(blocksOf(body, delimiter ? [delimiter] : separator ? [] : DELIMITERS));
}

/** "Ada, Bram, Col" on one line is a list. */
function upright(grid: Grid): Grid {
  const [only, second] = grid.rows;
  if (!only || second || grid.headings || grid.roll !== undefined) return grid;
  if (only.cells.length > 1 && areHeadings(only.cells)) return { ...grid, rows: [] };
  return { ...grid, rows: filled(only.cells).map((cell) => ({ at: only.at, cells: [cell] })) };
}

function bounded(grid: Grid): Grid {
  atMost(TABLE_LIMITS.rows, grid.rows.length, 'rows in one table');
  atMost(TEXT_LIMITS.columns, widthOf(grid), 'columns in one table');
  return grid;
}

/** Every table in a text, and a sentence for each line that is in none of them. */
export function readGrids(text: string, separator?: Separator): { grids: Grid[]; skipped: string[] } {
  const { grids: found, unused, joined } = sectionsIn(textLines(text), separator);
  atMost(TEXT_LIMITS.tables, found.length, 'tables');
  const trimmed = (grid: Grid): Grid => compact(bounded(upright(grid)));
  const shaped = (grid: Grid): Grid[] =>
    separator === 'nothing' ? [grid] : unfolded(grid).map((part) => bounded(parted(compact(part), separator)));
  const all = found.map(trimmed).flatMap(shaped);
  const grids = all.filter(({ rows }) => rows.length > 0);
  if (grids.length === 0)
    refuse('malformed', 'There is no table here. Paste its rows, one to a line, or choose a file.');
  atMost(TEXT_LIMITS.tables, grids.length, 'tables');
  const sentence = (what: string) => (line: Line) => ({ at: line.at, what, text: filled(line.cells).join(', ') });
  const skipped = [
    ...[...unused, ...all.flatMap(({ rows, headings }) => (rows.length === 0 && headings) || [])].map(
      sentence('is not used'),
    ),
    ...joined.map(sentence('has no roll, so it was joined to the row above')),
  ];
  return {
    grids,
    skipped: skipped.sort((a, b) => a.at - b.at).map(({ at, what, text }) => `Line ${at} ${what}: ${excerpt(text)}.`),
  };
}
