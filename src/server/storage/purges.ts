import { type Database, placeholders } from './database.ts';

const AT_ONCE = 100;

/** Notes that these campaigns must leave Netlify's cache. Any process may then see to it. */
export async function owePurges(database: Database, campaigns: string[]): Promise<void> {
  if (campaigns.length === 0) return;
  const rows = campaigns.map((_, index) => `($${index + 2}, $1)`).join(', ');
  const sql = `INSERT INTO purges (campaign, erased_at) VALUES ${rows} ON CONFLICT DO NOTHING`;
  await database.query(sql, [new Date().toISOString(), ...campaigns]);
}

export async function owedPurges(database: Database): Promise<string[]> {
  const sql = `SELECT campaign FROM purges ORDER BY erased_at DESC LIMIT ${AT_ONCE}`;
  return (await database.query<{ campaign: string }>(sql)).map(({ campaign }) => campaign);
}

export async function settlePurges(database: Database, campaigns: string[], erasedBefore: Date): Promise<void> {
  if (campaigns.length === 0) return;
  const sql = `DELETE FROM purges WHERE erased_at < $1 AND campaign IN (${placeholders(campaigns, 2)})`;
  await database.query(sql, [erasedBefore.toISOString(), ...campaigns]);
}
