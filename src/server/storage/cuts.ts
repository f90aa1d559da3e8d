import type { Database } from './database.ts';

// Only a process that has read a log's last entries can miss them. It leaves word here, for whichever serves the audit.
// The word bars no write, so that a host who puts back an older copy on purpose need only restart.

export async function noteCut(database: Database, campaign: string, seq: number): Promise<void> {
  await database.query(
    `INSERT INTO cuts (campaign, seq) VALUES ($1, $2)
     ON CONFLICT (campaign) DO UPDATE SET seq = excluded.seq WHERE cuts.seq < excluded.seq`,
    [campaign, seq],
  );
}

/** The furthest entry that a process has found gone from the end of a log, or 0. */
export async function furthestCut(database: Database, campaign: string): Promise<number> {
  const [row] = await database.query<{ seq: number }>('SELECT seq FROM cuts WHERE campaign = $1', [campaign]);
  return row?.seq ?? 0;
}
