import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

function makeSecret(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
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

/**
 * Gives the embedded database its folder, and the secret that is kept there. Postgres gets neither: its secret
 * must be set. Returns the folder, if one is used.
 */
export function applyLocalDefaults(env: NodeJS.ProcessEnv, { mayMakeSecret = false } = {}): string | undefined {
  if (env.DATABASE_URL || env.NETLIFY_DB_URL) return undefined;
  env.ROLLBOOK_DATA = resolve(env.ROLLBOOK_DATA || join(homedir(), '.rollbook'));
  const file = join(env.ROLLBOOK_DATA, 'secret');
  if (mayMakeSecret && !env.ROLLBOOK_SECRET && !existsSync(file)) makeSecret(file);
  if (existsSync(file)) env.ROLLBOOK_SECRET ||= readFileSync(file, 'utf8');
  return env.ROLLBOOK_DATA;
}
