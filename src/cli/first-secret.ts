import { existsSync, linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { databaseFrom } from '../server/site.ts';
import { hasLiveCampaign } from '../server/storage/erasure.ts';
import { applyLocalDefaults, newSecret, secretFile } from './settings.ts';

export function unusable(folder: string): never {
  throw new Error(`The database in ${folder} cannot be used. ROLLBOOK_DATA can name another folder.`);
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

const lost = (folder: string, file: string): string =>
  `The database in ${folder} has campaigns, but their secret is not there: ${file} is missing.
Copy that file from where the campaigns were made, or set ROLLBOOK_SECRET to what it holds.
If it is lost, those campaigns can be read but will never roll again. To go on with a new secret all the same:
  rollbook secret > "${file}"
In a clone, “npm run -s secret” stands for “rollbook secret”.`;

/** Like `applyLocalDefaults`, and makes a secret for a data folder that has no campaign to lose by it. */
export async function prepareToServe(env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const folder = applyLocalDefaults(env);
  if (!folder || env.ROLLBOOK_SECRET) return folder;
  const database = databaseFrom(env);
  const isInUse = await hasLiveCampaign(database).catch(() => unusable(folder));
  await database.close();
  // Only now, since a process that started with this one may have made both a secret and a campaign.
  const file = secretFile(folder);
  if (!existsSync(file)) {
    if (isInUse) throw new Error(lost(folder, file));
    makeSecret(file);
  }
  return applyLocalDefaults(env);
}
