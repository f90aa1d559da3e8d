import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type StatementSync } from 'node:sqlite';
import type { Database, SqlValue } from './database.ts';
import {
  type Applied,
  checkNotNewer,
  MAKE_APPLIED,
  type Migration,
  READ_APPLIED,
  readMigrations,
  upgradeScript,
} from './migrations.ts';

const TIMEOUT_MS = 10_000;
const SQLITE_BUSY = 5;

export const sqliteFile = (folder: string): string => join(folder, 'rollbook.sqlite');

/** Of two processes that switch a new file to WAL together, SQLite refuses one at once, whatever its timeout. */
function useWal(database: DatabaseSync): void {
  for (const deadline = Date.now() + TIMEOUT_MS; ; ) {
    try {
      database.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      if ((error as { errcode?: number }).errcode !== SQLITE_BUSY || Date.now() > deadline) throw error;
    }
  }
}

/** All or nothing. Of two processes that start together, the second waits for the lock and finds nothing left to do. */
function migrate(database: DatabaseSync, migrations: Migration[]): void {
  try {
    database.exec(`BEGIN IMMEDIATE; ${MAKE_APPLIED}`);
    const applied = database.prepare(READ_APPLIED).all() as Applied;
    checkNotNewer(migrations, applied);
    database.exec(`${upgradeScript(migrations, applied)} COMMIT`);
  } catch (error) {
    // Closing rolls back.
    database.close();
    throw error;
  }
}

export function openSqlite(folder: string, migrations: Migration[] = readMigrations()): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new DatabaseSync(sqliteFile(folder), { timeout: TIMEOUT_MS });
  useWal(database);
  database.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
  migrate(database, migrations);
  const statements = new Map<string, StatementSync>();
  return {
    async query<Row>(sql: string, values: SqlValue[] = []): Promise<Row[]> {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return statement.all(Object.fromEntries(values.map((value, index) => [`$${index + 1}`, value]))) as Row[];
    },
    // The write-ahead log keeps old pages until it is cut back.
    scrub: async () => database.exec('PRAGMA wal_checkpoint(TRUNCATE)'),
    close: async () => database.close(),
  };
}
