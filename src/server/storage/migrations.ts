import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { problem } from '../problem.ts';

/** Netlify insists on this folder. SQLite and any other Postgres run the same files. */
const FOLDER = 'netlify/database/migrations';

export interface Migration {
  name: string;
  sql: string;
}

/** A clone, a package and a function's bundle each have the folder at their root, and this code at their own depth. */
function folderAbove(start: string): string {
  if (existsSync(join(start, FOLDER))) return join(start, FOLDER);
  if (dirname(start) === start) throw new Error(`This copy of Rollbook lacks its ${FOLDER}.`);
  return folderAbove(dirname(start));
}

export function readMigrations(): Migration[] {
  const folder = folderAbove(import.meta.dirname);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.sql'))
    .sort()
    .map((file) => ({ name: basename(file, '.sql'), sql: readFileSync(join(folder, file), 'utf8') }));
}

/** A database with only 0001 may lack this list. Running 0001 on it again changes nothing. */
export const MAKE_APPLIED = 'CREATE TABLE IF NOT EXISTS rollbook_migrations (name TEXT PRIMARY KEY)';
export const READ_APPLIED = 'SELECT name FROM rollbook_migrations';

export type Applied = { name: string }[];

/** The SQL that applies and records what a database lacks. It is empty if that is nothing. */
export function upgradeScript(migrations: Migration[], applied: Applied): string {
  return migrations
    .filter(({ name }) => !applied.some((row) => row.name === name))
    .map(({ name, sql }) => `${sql}\n;INSERT INTO rollbook_migrations (name) VALUES ('${name}');`)
    .join('\n');
}

/** A database goes forward only: this code could not tell what its writes would spoil in a newer one. */
export function checkNotNewer(migrations: Migration[], applied: Applied): void {
  const unknown = applied.map(({ name }) => name).filter((name) => !migrations.some((each) => each.name === name));
  if (unknown.length === 0) return;
  problem(
    503,
    `A newer Rollbook has upgraded this database (${unknown.join(', ')}), so this one leaves it alone. Nothing is lost: its host must upgrade Rollbook.`,
  );
}
