import { Lexer, Marked, type MarkedToken, type Tokens } from 'marked';
import { type Block, delimitedBlock, type Line, TOO_WIDE } from './lines.ts';
import { listBlock } from './list.ts';
import { withoutMarkup } from './markup.ts';

const never = (): undefined => undefined;
/** A CSV or a list can look like any of these, so Markdown is searched only for titles, tables and fences. */
const { defaults } = new Marked({
  tokenizer: { blockquote: never, code: never, def: never, hr: never, html: never, lheading: never, list: never },
});

/** A run of lines that has one form. `first` is the number of its first. */
export interface Piece {
  first: number;
  text: string;
  token?: MarkedToken;
}

/** Cuts a text at Markdown's titles, tables and fences. What lies between them is kept as it was. */
export function piecesIn(text: string): Piece[] {
  // Its parser pads each row to the width of the headings, which is slow for a table that is far too wide.
  const tokens =
    /^(?:#|```)|\|/m.test(text) && !/^(?:[^|\n]*\|){103}/m.test(text)
      ? (new Lexer({ ...defaults }).blockTokens(text) as MarkedToken[])
      : [];
  const pieces: Piece[] = [];
  let [at, first] = [0, 1];
  const take = (end: number, token?: MarkedToken): void => {
    const taken = text.slice(at, end);
    const fenced = token?.type === 'code' && { first: first + 1, text: token.text };
    if (taken.trim()) pieces.push(fenced || { first, text: taken, ...(token && { token }) });
    [at, first] = [end, first + taken.split('\n').length - 1];
  };
  for (const token of tokens) {
    // In a spreadsheet, "#" heads the column of rolls.
    const isTitle = token.type === 'heading' && /^#+ +[^\t,;| ][^\t]*$/.test(token.raw);
    const isOwn = isTitle || token.type === 'table' || (token.type === 'code' && /^```\w*\n/.test(token.raw));
    const start = isOwn ? text.indexOf(token.raw, at) : -1;
    if (start < 0) continue;
    take(start);
    take(start + token.raw.length, token);
  }
  take(text.length);
  return pieces;
}

function tableLines({ raw, header, rows }: Tokens.Table, first: number): Line[] {
  const written = raw.split('\n');
  const ink = (text: string = ''): string => text.replace(/[\s|\\]/g, '');
  return [header, ...rows].map((row, index): Line => {
    const [offset, cells] = [index && index + 1, row.map(({ text }) => text)];
    // Markdown drops the cells that outrun its headings.
    const isWhole = ink(written[offset]) === ink(cells.join(''));
    const all = isWhole ? cells : (written[offset] ?? '').replace(/^\s*\|/, '').split('|');
    const line: Line = { at: first + offset, cells: all.map(withoutMarkup) };
    if (index === 0) line.mark = 'heading';
    return isWhole ? line : { ...line, fault: TOO_WIDE };
  });
}

/** `delimiters` are those that may part its cells. */
export function blockOf({ first, text, token }: Piece, delimiters: readonly string[]): Block {
  if (token?.type === 'table')
    return { lines: tableLines(token, first).filter(({ cells }) => cells.some(Boolean)), isList: false };
  if (token?.type === 'heading') {
    const title = withoutMarkup(token.text).replace(/[,;]{2,30}$/, '');
    return { lines: [{ at: first, cells: [title], mark: 'title' }], isList: true };
  }
  const list = listBlock(text, first);
  return delimitedBlock(text, first, delimiters, list.lines.filter(({ cells }) => cells.length > 1).length) ?? list;
}
