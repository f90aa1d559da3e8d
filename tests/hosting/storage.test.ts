import { afterEach, describe, expect, test, vi } from 'vitest';
import { databaseFrom } from '../../src/server/site.ts';
import { storageContract } from '../support/storage-contract.ts';
import { POSTGRES_SCHEMA, tamperingContract } from '../support/tampering.ts';
import { migrateAsNetlify, sqlOverHttp } from './netlify-database.ts';
import { usePostgres } from './support.ts';

const postgres = usePostgres();
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** As Netlify leaves a database after a deploy. Its package reads the process's own settings. */
async function migrated(driver) {
  const url = await migrateAsNetlify(await postgres.emptyDatabase());
  vi.stubEnv('NETLIFY_DB_URL', url);
  vi.stubEnv('NETLIFY_DB_DRIVER', driver);
  return { NETLIFY_DB_URL: url };
}

describe('Postgres by DATABASE_URL', () =>
  storageContract(async () => ({ DATABASE_URL: await postgres.emptyDatabase() })));

describe('Postgres, changed by hand', () =>
  tamperingContract(async () => ({ DATABASE_URL: await postgres.emptyDatabase() }), POSTGRES_SCHEMA));

describe('Postgres by NETLIFY_DB_URL', () => storageContract(() => migrated('server')));

describe('Postgres by Netlify’s serverless driver', () =>
  storageContract(() => {
    vi.stubGlobal('fetch', (_, { headers, body }) => sqlOverHttp(headers['Neon-Connection-String'], JSON.parse(body)));
    return migrated('serverless');
  }));

test('the serverless driver gives up on a service that never answers', async () => {
  const settings = await migrated('serverless');
  const clock = new AbortController();
  vi.spyOn(AbortSignal, 'timeout').mockReturnValue(clock.signal);
  vi.stubGlobal('fetch', (_, { signal }) => {
    setImmediate(() => clock.abort());
    return new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
  });
  await expect(databaseFrom(settings).query('SELECT 1')).rejects.toMatchObject({ status: 503 });
});
