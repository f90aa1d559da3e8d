import pg from 'pg';
import type { Database, Value } from './database.ts';
import { SCHEMA } from './schema.ts';

export async function openPostgres(connectionString: string): Promise<Database> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 15_000, query_timeout: 20_000 });
  // An idle connection that the server drops would otherwise end the process.
  pool.on('error', (error) => console.error(`Storage dropped a connection: ${error}`));
  const { rows } = await pool.query(`SELECT to_regclass('snapshots') IS NOT NULL AS ready`);
  // The lock keeps two processes that start together from making the same table.
  if (!rows[0].ready) await pool.query(`SELECT pg_advisory_xact_lock(hashtext('rollbook')); ${SCHEMA}`);
  return {
    query: async <Row>(sql: string, values?: Value[]) => (await pool.query(sql, values)).rows as Row[],
    close: () => pool.end(),
  };
}
