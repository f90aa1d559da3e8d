import pg from 'pg';
import type { Database, SqlValue } from './database.ts';
import {
  checkNotNewer,
  MAKE_APPLIED,
  type Migration,
  READ_APPLIED,
  readMigrations,
  upgradeScript,
} from './migrations.ts';
import { connectionTo, explainTls } from './postgres-tls.ts';

const CONNECT_MS = 15_000;
export const QUERY_MS = 20_000;
const TABLES = `SELECT to_regclass('entries') IS NOT NULL AS entries,
  to_regclass('rollbook_migrations') IS NOT NULL AS our_list,
  EXISTS (SELECT FROM pg_tables WHERE schemaname = 'netlify' AND tablename = 'migrations') AS netlify_list`;

/** All or nothing, on a connection of its own: an index on a large table may take longer than a request's query may. */
async function migrate(connection: pg.ClientConfig, migrations: Migration[]): Promise<void> {
  const client = new pg.Client({ ...connection, connectionTimeoutMillis: CONNECT_MS, keepAlive: true });
  client.on('error', dropped);
  await client.connect();
  try {
    // Of two processes that start together, the second waits for the lock and finds nothing left to do.
    await client.query(
      `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(hashtext('rollbook')); ${MAKE_APPLIED}`,
    );
    const { rows } = await client.query(READ_APPLIED);
    await client.query(`${upgradeScript(migrations, rows)} COMMIT`);
  } finally {
    await client.end();
  }
}

/** An idle connection that the server drops would otherwise end the process. */
function dropped(error: Error): void {
  console.error(`Storage dropped a connection: ${error}`);
}

export async function openPostgres(
  connectionString: string,
  { fromNetlify = false, mayMigrate = true, migrations = readMigrations() } = {},
): Promise<Database> {
  const connection = connectionTo(connectionString);
  const pool = new pg.Pool({ ...connection, connectionTimeoutMillis: CONNECT_MS, query_timeout: QUERY_MS });
  pool.on('error', dropped);
  const [has] = (await pool.query(TABLES).catch(explainTls)).rows;
  // Netlify migrates its own database when it deploys, and would fail on a step that had been taken for it.
  const isNetlifys = has.netlify_list || (fromNetlify && has.entries && !has.our_list);
  if (mayMigrate && !isNetlifys) {
    const applied = has.our_list ? (await pool.query(READ_APPLIED)).rows : [];
    checkNotNewer(migrations, applied);
    if (upgradeScript(migrations, applied)) await migrate(connection, migrations);
  }
  return {
    query: async <Row>(sql: string, values?: SqlValue[]) => (await pool.query(sql, values)).rows as Row[],
    close: () => pool.end(),
  };
}
