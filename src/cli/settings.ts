import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export const secretFile = (folder: string): string => join(folder, 'secret');

/**
 * Gives the embedded database its folder, and the secret that is kept there. Postgres gets neither: its secret
 * must be set. Returns the folder, if one is used.
 */
export function applyLocalDefaults(env: NodeJS.ProcessEnv): string | undefined {
  if (env.DATABASE_URL || env.NETLIFY_DB_URL) return undefined;
  env.ROLLBOOK_DATA = resolve(env.ROLLBOOK_DATA || join(homedir(), '.rollbook'));
  const file = secretFile(env.ROLLBOOK_DATA);
  if (existsSync(file)) env.ROLLBOOK_SECRET ||= readFileSync(file, 'utf8');
  return env.ROLLBOOK_DATA;
}
