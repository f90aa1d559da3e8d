export { reachBytes, reachCost } from './cost.ts';
export { describeRow, describeTable, describeTableThrow, diceName, rolledInside } from './describe.ts';
export { tablesCsv } from './reader/csv.ts';
export {
  type Answers,
  columnsAs,
  type DraftRow,
  fingerprintOf,
  keptRows,
  LEAVE_OUT,
  type Roles,
  type TableDraft,
  tableDraftOf,
} from './reader/draft.ts';
export { meaningOf } from './reader/headings.ts';
export type { Previewed, PreviewField, Purpose } from './reader/preview.ts';
export { readTables } from './reader/read-table.ts';
export { rangesIn } from './reader/rolls.ts';
export type { Grid } from './reader/sections.ts';
