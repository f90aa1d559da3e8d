import * as z from 'zod';
import { hashOfJson } from '../hash.ts';
import { rowField, TABLE_LIMITS, tableField } from './table.ts';

/** A table as the log holds it until it is opened: a hash for each row, and the rows in a box that the site can open. */
export const secretTableField = tableField.extend({
  rows: z
    .array(rowField.omit({ cells: true }).extend({ hash: z.string().regex(/^[0-9a-f]{64}$/) }))
    .min(1)
    .max(TABLE_LIMITS.rows),
  box: z.string().regex(/^[\w.-]+$/),
});
export type SecretTable = z.output<typeof secretTableField>;

export const openedRowField = z.strictObject({ salt: z.string().regex(/^[\w-]{22}$/), cells: rowField.shape.cells });
export type OpenedRow = z.output<typeof openedRowField>;

/** The salt keeps anyone from finding a row by trying likely words. */
export function rowHash({ salt, cells }: OpenedRow): string {
  return hashOfJson(['rollbook/v3/row', salt, ...cells]);
}
