import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import pg from 'pg';
import { MAKE_APPLIED, readMigrations } from '../../src/server/storage/migrations.ts';
import { corpusContract, folderWith } from '../support/corpus-contract.ts';
import { usePostgres } from './support.ts';

const postgres = usePostgres();
/** Each release's migrations, which never change. The first kept no list of them. */
const SCHEMAS = {
  ac75f81: () => readMigrations().slice(0, 1),
  '010a4b5': () => [...readMigrations().slice(0, 2), { sql: MAKE_APPLIED }],
};

/** Both engines had the same tables, so the rows that a release wrote to SQLite are those that it would write here. */
async function released(commit) {
  const DATABASE_URL = await postgres.emptyDatabase();
  using sqlite = new DatabaseSync(join(folderWith(commit, 'rollbook.sqlite'), 'rollbook.sqlite'));
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  for (const { sql } of SCHEMAS[commit]()) await client.query(sql);
  for (const { name } of sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all()) {
    const rows = JSON.stringify(sqlite.prepare(`SELECT * FROM ${name}`).all());
    await client.query(`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`, [rows]);
  }
  await client.end();
  return { DATABASE_URL };
}

corpusContract({ empty: async () => ({ DATABASE_URL: await postgres.emptyDatabase() }), released });
