import { compile } from 'html-to-text';
import * as z from 'zod';
import { refuse } from '../../../rules/index.ts';
import { TABLE_LIMITS } from '../../../rules/tables/table.ts';
import type { Line } from './lines.ts';
import { withoutFoundry } from './markup.ts';
import type { Grid } from './sections.ts';

const words = z.string().nullish();
const result = z.object({
  range: z.array(z.unknown()).nullish(),
  text: words,
  name: words,
  description: words,
  documentCollection: words,
  documentUuid: words,
});
const rollTable = z.object({ name: words, formula: words, results: z.array(result) });

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 50 },
  selectors: [
    { selector: 'img', format: 'skip' },
    { selector: 'a', format: 'inline' },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'ol', 'li', 'td'].map((selector) => ({ selector, format: 'block' })),
  ],
});

/** The parser slows down badly on a long run of open tags. Such a row will be refused for its length. */
function plainText(html: string): string {
  return html.length > 5 * TABLE_LIMITS.cell ? html : convert(html);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(
      'malformed',
      'This looks like JSON, but it is cut short or broken. Export the table from Foundry again.',
    );
  }
}

/** Up to version 12 a result is its `text`. From 13 it has a `name`, a `description`, or both. */
function gridOf({ name, formula, results }: z.output<typeof rollTable>): Grid {
  const texts = results.map((row) => {
    const both = [row.name?.trim() ?? '', plainText(row.description || row.text || '')].map(withoutFoundry);
    const sendsOn = /\bRollTable\b/.test(`${row.documentCollection} ${row.documentUuid}`);
    return [...new Set(both)].filter(Boolean).map((text, index) => (sendsOn && index === 0 ? `[[${text}]]` : text));
  });
  const rows = results.map(({ range }, index): Line => {
    const roll = range?.length === 2 ? [...new Set(range)].join('–') : '';
    return { at: index + 1, cells: [roll, ...(texts[index] ?? [])] };
  });
  const described = texts.some(({ length }) => length > 1);
  const headings = { at: 0, cells: ['Roll', ...(described ? ['Name', 'Description'] : ['Result'])] };
  return { name: name?.trim() ?? '', formula: formula ?? '', headings, rows, roll: 0, isList: false };
}

/** One exported RollTable, or a list of them. */
export function foundryGrids(text: string): Grid[] {
  const tables = z.array(rollTable).safeParse([parseJson(text)].flat()).data;
  return (
    tables?.map(gridOf) ?? refuse('malformed', 'This JSON is not a Foundry roll table: it has no list of “results”.')
  );
}
