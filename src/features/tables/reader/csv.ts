import Papa from 'papaparse';
import { span, type Table } from '../../../rules/tables/table.ts';
import { withMarkupEscaped } from './markup.ts';
import { AS_WRITTEN } from './read-table.ts';

function csvRecords({ name, dice, columns, rows, plain }: Table): string[][] {
  const headings = columns.map((heading, column) => (plain?.includes(column) ? heading + AS_WRITTEN : heading).trim());
  // With an en dash, a spreadsheet does not take a range for a date.
  return [
    ...(name ? [[name]] : []),
    [dice, ...headings],
    ...rows.map(({ min, max, cells }) => [span(min, max), ...cells]),
  ];
}

/** Tables one below another, as `readTables` reads them back. No cell can run as a spreadsheet's formula. */
export function tablesCsv(tables: readonly Table[]): string {
  const quotes = (cell: string): boolean => /^[#|{[`<]|[;|]/.test(cell);
  const textOf = (table: Table): string => {
    const records = csvRecords(table).map((cells) => cells.map(withMarkupEscaped));
    return `${Papa.unparse(records, { escapeFormulae: true, quotes })}\r\n`;
  };
  return tables.map(textOf).join('\r\n');
}

/** Without the byte-order mark, Excel garbles accents. */
export function csvFile(tables: readonly Table[]): string {
  return Papa.BYTE_ORDER_MARK + tablesCsv(tables);
}
