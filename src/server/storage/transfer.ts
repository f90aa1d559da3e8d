import { readEntry } from '../../ledger/entry.ts';
import type { Database, SqlValue } from './database.ts';
import { COLUMNS, JWS, type Row, valuesOf } from './entries.ts';
import type { Erasure } from './erasure.ts';

const ROWS_AT_ONCE = 100;

export interface StoredRow extends Row {
  id: string;
}

export async function* campaignIds(database: Database): AsyncGenerator<string> {
  const sql = 'SELECT DISTINCT campaign FROM entries WHERE campaign > $1 ORDER BY campaign LIMIT $2';
  for (let after: string | undefined = ''; after !== undefined; ) {
    const rows: { campaign: string }[] = await database.query(sql, [after, ROWS_AT_ONCE]);
    yield* rows.map(({ campaign }) => campaign);
    after = rows.at(-1)?.campaign;
  }
}

export async function storedRows(database: Database, campaign: string): Promise<StoredRow[]> {
  const sql = `SELECT seq, id, ${JWS} FROM entries WHERE campaign = $1 AND seq > $2 ORDER BY seq LIMIT $3`;
  const all: StoredRow[] = [];
  for (;;) {
    const rows = await database.query<StoredRow>(sql, [campaign, all.at(-1)?.seq ?? -1, ROWS_AT_ONCE]);
    all.push(...rows);
    if (rows.length < ROWS_AT_ONCE) return all;
  }
}

/** Each statement stores all of its rows or none, and fails if one's place is taken. */
async function insert(database: Database, columns: string, rows: SqlValue[][]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const batch = rows.slice(start, start + ROWS_AT_ONCE);
    const places = batch.map((row, index) => `(${row.map((_, column) => `$${index * row.length + column + 1}`)})`);
    await database.query(`INSERT INTO entries (${columns}) VALUES ${places}`, batch.flat());
  }
}

export function insertEntries(database: Database, entries: string[]): Promise<void> {
  const rows = entries.map((jws) => valuesOf(readEntry(jws), jws));
  return insert(database, COLUMNS, rows);
}

export function insertMarks(
  database: Database,
  campaign: string,
  erasure: Erasure,
  marks: { seq: number; id: string }[],
): Promise<void> {
  const rows = marks.map(({ seq, id }) => [campaign, seq, id, erasure, '']);
  return insert(database, 'campaign, seq, id, erasure, jws', rows);
}
