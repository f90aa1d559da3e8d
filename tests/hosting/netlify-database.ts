import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { runSql } from '../support/postgres.ts';

/** Leaves a database as Netlify does after a deploy. */
export async function migrateAsNetlify(url) {
  for (const file of globSync(join(import.meta.dirname, '../../netlify/database/migrations/*.sql')).sort()) {
    await runSql(url, readFileSync(file, 'utf8'));
  }
  return url;
}

/** Stands in for the HTTP service that the serverless driver calls: one statement, a connection of its own, raw text. */
export async function sqlOverHttp(url, { query, params }) {
  const { fields, rows } = await runSql(url, {
    text: query,
    values: params,
    queryMode: 'extended',
    rowMode: 'array',
    types: new pg.TypeOverrides({ getTypeParser: () => String }),
  });
  return Response.json({ fields, rows });
}
