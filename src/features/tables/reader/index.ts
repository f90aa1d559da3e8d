// A door of its own, since the reader's parsers are slow to load and no roll needs them.
export { tablesCsv } from './csv.ts';
export { diceThatFit } from './dice.ts';
export type { Answers, DraftRow, Roles, TableDraft } from './draft.ts';
export { columnsAs, fingerprintOf, keptRows, LEAVE_OUT, tableDraftOf } from './draft.ts';
export { meaningOf } from './headings.ts';
export { withoutMarkup } from './markup.ts';
export type { Previewed, PreviewField, Purpose } from './preview.ts';
export { readTables, type TablesRead, tablesIn } from './read-table.ts';
export { wideRangeIn } from './rolls.ts';
export type { Grid } from './sections.ts';
