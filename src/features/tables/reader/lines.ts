import Papa from 'papaparse';
import { areHeadings } from './headings.ts';
import { withoutFoundry, withoutMarkdown } from './markup.ts';
import { leadingRoll, rangeIn, rollsAfter } from './rolls.ts';

/** A line of the DM's text that is not blank. `at` is its number there. */
export interface Line {
  at: number;
  cells: string[];
  afterBlank?: boolean;
  /** What its markup makes it. A rule under a line makes that line a heading. */
  mark?: 'title' | 'heading' | 'bullet';
  /** Why it could not be parted into cells, as the rest of a sentence. */
  fault?: string;
}

/** Lines that are parted into cells in one way. In a list, a line is one cell, or a roll and one cell. */
export interface Block {
  lines: Line[];
  isList: boolean;
}

type Lead = ReturnType<typeof leadingRoll>;

/** The likelier ones last, since they also turn up inside cells. */
export const DELIMITERS = ['\t', '|', ';', ','];
const TITLE = /^#{1,6} +[^\t,;| ][^\t]*$/;
const RULE = /^[\s|:+]*[-=–—_*][-=–—_*\s|:+]*$/;
const BULLET = /^(?:[-*+–—] +(?:\[[ x]\] )?|-(?=[\p{L}`*_])|[•◦▪‣·●]\s*)/u;

export function filled(cells: readonly string[]): string[] {
  return cells.filter(Boolean);
}

/** Drops blank lines and rules, and notes them on their neighbours. */
function marked(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  let afterBlank = false;
  for (const line of lines) {
    const text = line.cells.join('');
    const ruled = text.length < 2000 && RULE.test(text);
    const last = kept.at(-1);
    if (ruled && last && !afterBlank && !last.mark) last.mark = 'heading';
    if (text && !ruled) kept.push({ ...line, afterBlank });
    afterBlank = !text;
  }
  return kept;
}

function delimited(texts: readonly string[], first: number, delimiter: string): Line[] {
  const text = texts.join('\n');
  // A quotation mark opens a cell only where it comes first, so padding before it has to go.
  const opening = `(^|[\n${delimiter}]) *((?:"[^"]*")+)`;
  const unpadded = text.replace(new RegExp(opening, 'g'), '$1$2');
  const parse = (csv: string): Papa.ParseResult<string[]> => Papa.parse<string[]>(csv, { delimiter, newline: '\n' });
  const { data, errors } = parse(unpadded);
  // People type “"Lucky" Jim”, and spreadsheets paste it, with the marks as they are.
  const alone = (line: string): string[] => {
    const {
      data: [cells = []],
      errors: [error],
    } = parse(line);
    return error ? line.split(delimiter) : cells;
  };
  let next = first;
  return (errors.length > 0 ? texts.map(alone) : data).map((cells) => {
    const at = next;
    next += cells.join('').split('\n').length;
    const unclosed = errors.length > 0 && delimiter !== '\t' && cells.some((cell) => /^"[^"]*$/.test(cell));
    return { at, cells, ...(unclosed && { fault: 'has a quotation mark that is never closed.' }) };
  });
}

/** Takes off the apostrophe that keeps a spreadsheet from running a cell as a formula. */
function trimmed(line: Line, unmark: (text: string) => string): Line {
  return { ...line, cells: line.cells.map((cell) => unmark(cell.trim().replace(/^'(?=[=+@-])/, ''))) };
}

/** Whether a list's leading numbers are rolls, and not quantities as in "10 feet of rope". */
function countNumbered(texts: readonly string[]): number {
  const leads = texts.flatMap((text) => leadingRoll(text) ?? []);
  const ranges = leads.map(({ roll }) => rangeIn(roll));
  const starts = new Set(ranges.map((range) => range?.min));
  const sure = leads.filter(
    ({ mark }, index) => mark || rollsAfter(ranges[index]).some((roll) => starts.has(roll)),
  ).length;
  if (leads.length === texts.length && starts.has(1) && starts.size === leads.length) return leads.length;
  return sure * 3 >= leads.length && (leads.length > 2 || leads.length * 3 > texts.length) ? leads.length : 0;
}

/** A web page or a PDF may paste each roll on a line of its own, above its text. */
function rejoined(items: readonly Line[]): Line[] {
  const isBare = (index: number): boolean => rangeIn(items[index]?.cells[0]) !== undefined;
  const heads = new Set([...items.keys()].filter((index) => isBare(index) && items[index + 1] && !isBare(index + 1)));
  if (heads.size < 2 || heads.size * 5 < items.length) return [...items];
  return items.flatMap((line, index) => {
    if (heads.has(index - 1)) return [];
    return heads.has(index) ? { ...line, cells: [`${line.cells[0]} ${items[index + 1]?.cells[0]}`] } : line;
  });
}

/** A title may start with a number: "20 things in a pouch". It is out of step with the rows above, and row 1 follows. */
function withoutTitles(leads: readonly Lead[]): Lead[] {
  const rolled = leads.filter((lead) => lead !== undefined);
  const ranges = rolled.map(({ roll }) => rangeIn(roll));
  const isTitle = ({ mark }: NonNullable<Lead>, index: number): boolean => {
    const [before, own, after] = [ranges[index - 1], ranges[index], ranges[index + 1]];
    const inStep = before && own && (own.min === before.max + 1 || own.max === before.min - 1 || own.min === 0);
    return !mark && after?.min === 1 && !inStep && own?.min !== 0 && own?.min === own?.max;
  };
  const titles = new Set(rolled.filter(isTitle));
  return leads.map((lead) => (lead && titles.has(lead) ? undefined : lead));
}

function listed(texts: readonly string[], first: number): { lines: Line[]; numbered: number } {
  // A spreadsheet's one column has quotation marks around any cell with a comma in it.
  const found = marked(
    delimited(texts, first, '\0').map(({ at, cells: [cell = ''] }): Line => {
      const text = cell.trim();
      const bullet = BULLET.test(text) && !RULE.test(text.slice(0, 2000));
      return {
        at,
        cells: [withoutMarkdown(bullet ? text.replace(BULLET, '') : text)],
        ...(bullet && { mark: 'bullet' }),
      };
    }),
  );
  const items = rejoined(found);
  const numbered = countNumbered(items.map(({ cells }) => cells.join()));
  const leads = withoutTitles(items.map(({ cells }) => (numbered ? leadingRoll(cells.join()) : undefined)));
  // Markdown numbers a list itself, so its items may all say "1."
  const allOnes = leads.every((lead) => !lead || (lead.roll === '1' && lead.mark === '.'));
  let count = 0;
  const lines = items.map((line, index) => {
    const lead = leads[index];
    return lead ? { ...line, cells: [allOnes ? `${++count}` : lead.roll, lead.rest] } : line;
  });
  return { lines, numbered };
}

function isPunctuation([before = '', after = '']: readonly string[]): boolean {
  return after.startsWith(' ') || (/\d$/.test(before) && /^\d{3}\b/.test(after));
}

/** Whether a delimiter parts columns, or is only the punctuation of sentences and of "1,000". */
function partsColumns(lines: readonly Line[], delimiter: string): boolean {
  const parted = lines.filter(({ cells }) => cells.length > 1);
  if (parted.length * 2 <= lines.length) return false;
  const spaced = parted.filter(({ cells }) => isPunctuation(cells)).length * 2 > parted.length;
  const width = parted[0]?.cells.length ?? 0;
  const even = (width > 2 || lines.length === 1) && lines.every(({ cells }) => cells.length === width);
  return !spaced || even || !',;'.includes(delimiter) || areHeadings(parted[0]?.cells ?? []);
}

/** A typed row may have a comma of its own, as in `1,Ink, quill`. Any other row that outruns its headings is at fault. */
function evened(lines: readonly Line[], delimiter: string): Line[] {
  const top = lines.find(({ cells }) => cells.length > 1 && (areHeadings(cells) || rangeIn(cells[0]?.trim())));
  const hasHeadings = top && areHeadings(top.cells);
  let width = hasHeadings ? top.cells.length : Math.min(...lines.map(({ cells }) => (cells[1] ? cells.length : 99)));
  return lines.map((line) => {
    if (line.cells.length > 1 && areHeadings(line.cells)) width = line.cells.length;
    if (!',;'.includes(delimiter) || line.cells.slice(width).join('').trim() === '') return line;
    const [roll = '', ...others] = line.cells;
    const runOn = hasHeadings && width === 2 && rangeIn(roll.trim()) ? [roll, others.join(delimiter)] : undefined;
    const cells = runOn ?? line.cells.join('\0').replaceAll('\0 ', `${delimiter} `).split('\0');
    if (cells.length === width) return { ...line, cells };
    return hasHeadings ? { ...line, fault: 'has more cells than there are headings.' } : line;
  });
}

function blockOf(texts: readonly string[], first: number, delimiters: readonly string[]): Block {
  const list = listed(texts, first);
  const tried = delimiters
    .filter((delimiter) => texts.some((text) => text.includes(delimiter)))
    .map((delimiter) => {
      const lines = marked(
        delimited(texts, first, delimiter).map((line) => (line.cells.join('').trim() ? line : { ...line, cells: [] })),
      );
      const rolls = lines.map(({ cells }) => filled(cells.map((cell) => cell.trim().replaceAll('*', ''))));
      return {
        delimiter,
        lines,
        rolled: rolls.filter((cells) => cells[1] && rangeIn(cells[0]) && !/^000\b/.test(cells[1])).length,
        parted: lines.filter(({ cells }) => cells.length > 1).length,
      };
    })
    .toSorted((a, b) => b.rolled - a.rolled || b.parted - a.parted);
  const best = tried.find(({ delimiter, lines, rolled }) =>
    rolled > 2 || rolled * 2 >= lines.length
      ? rolled * 2 >= list.numbered
      : !list.numbered && (delimiters.length === 1 || partsColumns(lines, delimiter)),
  );
  if (!best) return { lines: list.lines, isList: true };
  const unmark = best.delimiter === '|' ? withoutMarkdown : withoutFoundry;
  return { lines: evened(best.lines, best.delimiter).map((line) => trimmed(line, unmark)), isList: false };
}

function markdownTable(texts: readonly string[], first: number): Block {
  const lines = texts.map((text, index) => {
    const inner = text.trim().replace(/^\||(?<!\\)\|$/g, '');
    return trimmed({ at: first + index, cells: inner.split(/(?<!\\)\|/) }, withoutMarkdown);
  });
  return { lines: marked(lines), isList: false };
}

/** Cuts a text at Markdown's titles and tables. Each piece has its own delimiter, out of those given. */
export function blocksOf(texts: readonly string[], delimiters: readonly string[]): Block[] {
  const pieces: { kind: 'title' | 'table' | 'text'; first: number; texts: string[] }[] = [];
  for (const [index, text] of texts.entries()) {
    const last = pieces.at(-1);
    const kind = TITLE.test(text) ? 'title' : /^\s*\|/.test(text) ? 'table' : 'text';
    if (last && last.kind !== 'title' && (last.kind === kind || !text.trim())) last.texts.push(text);
    else pieces.push({ kind, first: index + 1, texts: [text] });
  }
  return pieces.map(({ kind, first, texts }) => {
    if (kind !== 'title') return kind === 'table' ? markdownTable(texts, first) : blockOf(texts, first, delimiters);
    const title = withoutMarkdown(texts.join().replace(/^#+/, '')).replace(/ #+$|[,;]{2,30}$/, '');
    return { lines: [{ at: first, cells: [title], mark: 'title' }], isList: true };
  });
}
