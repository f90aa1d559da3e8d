import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fateOf } from '../../server/erasure.ts';
import { openSite, type Site } from '../../server/site.ts';
import { sqliteFile } from '../../server/storage/sqlite.ts';
import { campaignIds, storedRows } from '../../server/storage/transfer.ts';
import { applyLocalDefaults } from '../settings.ts';
import { savedDiscord } from './discord.ts';
import { fileIn, type Saved, writeBackup } from './file.ts';
import { Report } from './report.ts';

async function* campaignsIn({ database, keyring }: Site, report: Report): AsyncGenerator<Saved> {
  for await (const campaign of campaignIds(database)) {
    const rows = await storedRows(database, campaign);
    const erased = await fateOf(database, keyring, campaign);
    if (erased) {
      report.count('Marks of deleted or expired campaigns');
      yield { campaign, erased, ids: rows.map(({ id }) => id) };
      continue;
    }
    const log = { campaign, entries: rows.map(({ jws }) => jws) };
    const flaw = await report.flawIn(log);
    // A damaged log is kept too: it may be the only copy.
    if (flaw) report.fault(`Campaign ${campaign} was copied as it is, but this Rollbook will not restore it. ${flaw}`);
    report.count(flaw ? 'Campaigns that do not verify' : 'Campaigns verified');
    yield { ...log, ...(await savedDiscord(database, campaign)) };
  }
}

/** Only reads the database, so the site can stay up. */
export async function backup(args: string[]): Promise<void> {
  const file = fileIn(args, 'backup');
  const folder = applyLocalDefaults(process.env);
  if (folder && !existsSync(sqliteFile(folder))) {
    throw new Error(`There is no database in ${folder}. Set ROLLBOOK_DATA or DATABASE_URL as you do for the site.`);
  }
  const site = await openSite(process.env);
  const report = new Report(site.keyring);
  await writeBackup(file, campaignsIn(site, report));
  await site.database.close();
  report.print(`Backed up ${folder ?? 'Postgres'} to ${file}`);
  const secret = `ROLLBOOK_SECRET${folder ? ` (or ${join(folder, 'secret')})` : ''}`;
  console.log(
    `The secret is not in the backup. Keep ${secret} safe and apart: without it, no campaign can roll again.`,
  );
}
