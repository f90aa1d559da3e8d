import { getDatabase } from '@netlify/database';
import type { Database, SqlValue } from './database.ts';
import { openPostgres, QUERY_MS } from './postgres.ts';

/** Netlify applies the migrations when it deploys, and chooses the driver. */
export async function openNetlifyDatabase(mayMigrate: boolean): Promise<Database> {
  const connection = getDatabase();
  // Netlify's own pool would wait for a silent database for ever.
  if (connection.driver === 'server') {
    return openPostgres(connection.connectionString, { fromNetlify: true, mayMigrate });
  }
  return {
    // Unlike the pool, the HTTP client follows the connection string when Netlify changes it.
    async query<Row>(sql: string, values?: SqlValue[]) {
      const fetchOptions = { signal: AbortSignal.timeout(QUERY_MS) };
      return (await connection.httpClient.query(sql, values, { fetchOptions })) as Row[];
    },
    close: () => connection.pool.end(),
  };
}
