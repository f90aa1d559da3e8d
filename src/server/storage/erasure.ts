import { newId } from '../ids.ts';
import { type Database, placeholders } from './database.ts';
import { dropErasedDiscord } from './discord.ts';
import { JWS } from './entries.ts';
import { dropErasedSnapshots } from './snapshots.ts';

export type Erasure = 'deleted' | 'expired';

const ROWS_AT_ONCE = 50;

export interface DueRow {
  campaign: string;
  mac: string | null;
  jws: string;
}

/** Takes the next place in the log for a mark of deletion, so that no entry can ever follow. */
export async function markDeleted(database: Database, campaign: string, seq: number, mac: string): Promise<boolean> {
  const stored = await database.query(
    `INSERT INTO entries (campaign, seq, id, erasure, deletion_mac, erase_after, jws)
     VALUES ($1, $2, $3, 'deleted', $4, $5, '') ON CONFLICT DO NOTHING RETURNING seq`,
    [campaign, seq, newId(), mac, new Date().toISOString()],
  );
  return stored.length > 0;
}

/** The different marks in a campaign's blank rows. A row that is not blank counts as a mark of nulls. */
export function marksIn(database: Database, campaign: string): Promise<{ erasure: string | null; mac: unknown }[]> {
  const blank = 'CASE WHEN octet_length(jws) = 0 THEN';
  return database.query(
    `SELECT DISTINCT ${blank} erasure END AS erasure, ${blank} deletion_mac END AS mac FROM entries WHERE campaign = $1`,
    [campaign],
  );
}

/** Whether any campaign is neither erased nor due to be. */
export async function hasLiveCampaign(database: Database): Promise<boolean> {
  const sql = `SELECT seq FROM entries WHERE seq = 0 AND jws <> '' AND (erase_after IS NULL OR erase_after > $1) LIMIT 1`;
  return (await database.query(sql, [new Date().toISOString()])).length > 0;
}

/** The rows that say that their campaign is due to be erased, some at a time. */
export async function* dueRows(database: Database): AsyncGenerator<DueRow[]> {
  const sql = `SELECT id, campaign, deletion_mac AS mac, ${JWS} FROM entries WHERE id IN
    (SELECT id FROM entries WHERE erase_after <= $1 ORDER BY erase_after LIMIT $2)`;
  for (let more = true, before = ''; more; ) {
    const rows = await database.query<DueRow & { id: string }>(sql, [new Date().toISOString(), ROWS_AT_ONCE]);
    const ids = rows.map(({ id }) => id).join();
    // Forged rows are left as they are, and so come up again.
    if (ids === before) return;
    yield rows;
    [more, before] = [rows.length === ROWS_AT_ONCE, ids];
  }
}

/** Blanks these campaigns' rows, and counts them. Their ids stay, so that a link can say what happened. */
export async function eraseLogs(database: Database, campaigns: string[], erasure: Erasure): Promise<number> {
  if (campaigns.length === 0) return 0;
  const erased = await database.query(
    `UPDATE entries SET jws = '', deletion_mac = NULL, erase_after = NULL, erasure = $1
     WHERE campaign IN (${placeholders(campaigns, 2)}) RETURNING seq`,
    [erasure, ...campaigns],
  );
  return erased.length;
}

/** Snapshots and Discord's rows go last, so that none can be written after them, and every time, in case the last sweep was cut short. */
export async function scrubErased(database: Database, erasedNow: boolean): Promise<void> {
  const dropped = (await dropErasedSnapshots(database)) + (await dropErasedDiscord(database));
  if (dropped > 0 || erasedNow) await database.scrub?.();
}
