import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

function localSecret(folder: string): string {
  const file = join(folder, 'secret');
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, `${newSecret()}\n`, { mode: 0o600, flush: true });
    try {
      // A link never replaces a file, so two processes that start together end up with the same, whole secret.
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, 'utf8');
}

/** Gives the embedded database a folder and a secret. Postgres gets neither: its secret must be set. */
export function applyLocalDefaults(env: NodeJS.ProcessEnv): void {
  if (env.DATABASE_URL || env.NETLIFY_DB_URL) return;
  env.ROLLBOOK_DATA = resolve(env.ROLLBOOK_DATA || '.data');
  env.ROLLBOOK_SECRET ||= localSecret(env.ROLLBOOK_DATA);
}
