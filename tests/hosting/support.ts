import { nanoid } from 'nanoid';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { newSecret } from '../../src/cli/settings.ts';
import { runSql, startPostgres } from '../support/postgres.ts';
import { scratch, startServer } from '../support/server.ts';

export const SECRET = newSecret();

export { runSql };

/** One Postgres for the file of tests that calls this. */
export function usePostgres() {
  const postgres = {
    async emptyDatabase() {
      const name = nanoid();
      await runSql(postgres.url, `CREATE DATABASE "${name}"`);
      return new URL(name, postgres.url).href;
    },
  };
  beforeAll(async () => void Object.assign(postgres, await startPostgres()));
  afterAll(() => postgres.remove?.());
  return postgres;
}

export const onSqlite = async () => ({ ROLLBOOK_SECRET: SECRET, ROLLBOOK_DATA: scratch() });
export const onPostgres = async (postgres) => ({
  ROLLBOOK_SECRET: SECRET,
  DATABASE_URL: await postgres.emptyDatabase(),
});

/** For `describe.each`: an engine's name, and what gives the settings of a site with an empty database. */
export const engines = (postgres) => [
  ['SQLite', onSqlite],
  ['Postgres', () => onPostgres(postgres)],
];

/** A server that stops when the test ends. */
export async function serve(settings, command) {
  const server = await startServer(settings, command);
  onTestFinished(() => server.stop());
  return server;
}

export const says = (text) => expect.stringContaining(text);

export const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

export function tally(answers) {
  const counts = {};
  for (const { status } of answers) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

export async function page(url, init) {
  const response = await fetch(url, init);
  return { status: response.status, text: await response.text() };
}
