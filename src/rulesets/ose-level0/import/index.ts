export { IMPORT_LIMITS, readTable, readTables } from './read-table.ts';
export { tableCells, tableCsv } from './table-csv.ts';
