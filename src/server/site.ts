import { type Keyring, keyringFrom } from './keyring.ts';
import { Logs } from './logs.ts';
import { problem } from './problem.ts';
import { type Database, readOnly, reconnecting } from './storage/database.ts';

/** All that a request needs from the process. */
export interface Site {
  database: Database;
  logs: Logs;
  keyring: Keyring;
}

interface Deploy {
  context: string;
  published: boolean;
}

/** As much of Netlify's function context as Rollbook reads. `rollbook serve` has no `deploy`. */
export interface HostContext {
  deploy?: Deploy;
  /** Keeps the function alive, after its answer, until this work is done. */
  waitUntil?(work: Promise<unknown>): void;
}

const PREVIEW =
  'This is a preview of the site, which can be read but never rolls or changes: its dice would foretell the real ones.';
const UNPUBLISHED =
  'This is not the published version of the site, so it can be read but never rolls or changes. Use the site’s main address.';

/** Why a deploy may not write. A preview has a copy of production's data, and an old deploy has faults since mended. */
function barOn(deploy: Deploy | undefined): string | undefined {
  if (!deploy) return undefined;
  if (deploy.context !== 'production') return PREVIEW;
  return deploy.published ? undefined : UNPUBLISHED;
}

/** There is no fall-back from one kind of storage to another. */
function openerFor(env: NodeJS.ProcessEnv, deploy: Deploy | undefined): () => Promise<Database> {
  const { DATABASE_URL, NETLIFY_DB_URL, ROLLBOOK_DATA } = env;
  const mayMigrate = !barOn(deploy);
  if (DATABASE_URL)
    return async () => (await import('./storage/postgres.ts')).openPostgres(DATABASE_URL, { mayMigrate });
  if (NETLIFY_DB_URL) return async () => (await import('./storage/netlify.ts')).openNetlifyDatabase(mayMigrate);
  if (ROLLBOOK_DATA && !deploy) return async () => (await import('./storage/sqlite.ts')).openSqlite(ROLLBOOK_DATA);
  return problem(503, 'This site has no database. Its host must turn on Netlify Database, or set DATABASE_URL.');
}

export function databaseFrom(env: NodeJS.ProcessEnv, deploy?: Deploy): Database {
  const database = reconnecting(openerFor(env, deploy));
  const bar = barOn(deploy);
  return bar ? readOnly(database, bar) : database;
}

export async function openSite(env: NodeJS.ProcessEnv, deploy?: Deploy): Promise<Site> {
  const database = databaseFrom(env, deploy);
  const bar = barOn(deploy);
  // A barred deploy uses no secret, even one that is set for it, so it draws no die and opens no webhook's address.
  const keyring = bar ? { current: undefined, all: [], lack: bar } : await keyringFrom(env);
  return { database, logs: new Logs(database, keyring), keyring };
}

const sites = new Map<string | undefined, Promise<Site>>();

/** The site, kept between requests. Each request says anew whether its deploy is the published one. */
export function siteFor(context?: HostContext): Promise<Site> {
  const bar = barOn(context?.deploy);
  const site = sites.get(bar) ?? openSite(process.env, context?.deploy);
  sites.set(bar, site);
  return site;
}
