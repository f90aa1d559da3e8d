import { nanoid } from 'nanoid';
import type { Database } from './database.ts';
import { dropErasedSnapshots } from './snapshots.ts';

export type Erasure = 'deleted' | 'expired';

/** Takes the next place in the log for a mark of deletion, so that no entry can ever follow. */
export async function markDeleted(database: Database, campaign: string, seq: number): Promise<boolean> {
  const stored = await database.query(
    `INSERT INTO entries (campaign, seq, id, seat, type, about, erase_after, jws)
     VALUES ($1, $2, $3, 0, 'deleted', '', $4, '') ON CONFLICT DO NOTHING RETURNING seq`,
    [campaign, seq, nanoid(), new Date().toISOString()],
  );
  return stored.length > 0;
}

/** Erases deleted and expired campaigns. The ids of their entries stay, so that a link can say what happened. */
export async function eraseDue(database: Database): Promise<void> {
  const now = [new Date().toISOString()];
  const due = 'SELECT campaign FROM entries WHERE erase_after <= $1';
  const erased = await database.query(
    `UPDATE entries SET jws = '', about = '', seat = 0, request = NULL, erase_after = NULL,
       type = CASE WHEN campaign IN (${due} AND type = 'deleted') THEN 'deleted' ELSE 'expired' END
     WHERE campaign IN (${due}) RETURNING seq`,
    now,
  );
  // Snapshots go last, so that none can be written after them, and every time, in case the last sweep was cut short.
  const dropped = await dropErasedSnapshots(database);
  if (erased.length + dropped > 0) await database.scrub?.();
}
