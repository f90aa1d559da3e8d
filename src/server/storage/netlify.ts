import { getDatabase } from '@netlify/database';
import type { Database, Value } from './database.ts';
import { overPool } from './postgres.ts';

/** Netlify applies the migrations when it deploys, and chooses the driver. */
export function openNetlifyDatabase(): Database {
  const connection = getDatabase();
  if (connection.driver === 'server') return overPool(connection.pool);
  return {
    // Unlike the pool, the HTTP client follows the connection string when Netlify changes it.
    query: async <Row>(sql: string, values?: Value[]) => (await connection.httpClient.query(sql, values)) as Row[],
    close: () => connection.pool.end(),
  };
}
