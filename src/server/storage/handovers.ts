import type { Database } from './database.ts';

/** A DM key that was sent to a program, which has yet to show that it arrived. */
export interface Handover {
  campaign: string;
  /** Which of the DM's keys it is. */
  issue: number;
  ends: string;
  /** Of the other three. A row that was written with an entry of version 1 or 2 has none. */
  mac: string | null;
}

export async function beginHandover(database: Database, { campaign, issue, ends, mac }: Handover): Promise<void> {
  await database.query(
    `INSERT INTO handovers (campaign, issue, ends, mac) VALUES ($1, $2, $3, $4)
     ON CONFLICT (campaign, issue) DO UPDATE SET ends = excluded.ends, mac = excluded.mac`,
    [campaign, issue, ends, mac],
  );
}

export async function readHandover(database: Database, campaign: string, issue: number): Promise<Handover | undefined> {
  const sql = 'SELECT campaign, issue, ends, mac FROM handovers WHERE campaign = $1 AND issue = $2 AND ends > $3';
  return (await database.query<Handover>(sql, [campaign, issue, new Date().toISOString()]))[0];
}

export async function endHandovers(database: Database, campaign: string, issue: number): Promise<void> {
  await database.query('DELETE FROM handovers WHERE campaign = $1 AND issue <= $2', [campaign, issue]);
}
