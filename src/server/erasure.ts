import { purgeErased } from './cdn-cache.ts';
import { findKeys, isOurs, type Keyring } from './keyring.ts';
import { PRACTICE_DAYS } from './limits.ts';
import { problem } from './problem.ts';
import { entrySigned, openingSigned } from './signatures.ts';
import type { Database } from './storage/database.ts';
import { eraseAfter, rowsFrom } from './storage/entries.ts';
import { type DueRow, dueRows, type Erasure, eraseLogs, marksIn, scrubErased } from './storage/erasure.ts';
import { owePurges } from './storage/purges.ts';

const GONE: Record<Erasure, string> = {
  deleted: 'Its DM has deleted this campaign, with every roll and character in it.',
  expired: `This was a practice campaign, and it has expired. Practice campaigns last ${PRACTICE_DAYS} days.`,
};

export function gone(erasure: Erasure): never {
  return problem(410, GONE[erasure]);
}

/** A mark of deletion holds the MAC of this. */
export const deletionOf = (campaign: string): string => `deleted/${campaign}`;

/** Why a campaign is gone: this site marked it as deleted, or nothing but marks is left of it. */
export async function erasureOf(database: Database, keyring: Keyring, campaign: string): Promise<Erasure | undefined> {
  const marks = await marksIn(database, campaign);
  if (marks.some(({ mac }) => isOurs(keyring, deletionOf(campaign), mac))) return 'deleted';
  const erasure = marks[0]?.erasure ?? '';
  const isWhole = Object.hasOwn(GONE, erasure) && marks.every((mark) => mark.erasure === erasure);
  return isWhole ? (erasure as Erasure) : undefined;
}

/** Whether this is the genuine opening of a practice campaign whose time is up. */
async function hasExpired(database: Database, keyring: Keyring, campaign: string, jws: string): Promise<boolean> {
  const opening = openingSigned(campaign, jws);
  const due = opening && eraseAfter(opening);
  if (!due || due > new Date().toISOString()) return false;
  if (findKeys(keyring, opening.action)) return true;
  // Anyone can sign an opening with a key of their own, but the entry that follows it would then have another signer.
  const [second] = await rowsFrom(database, campaign, 1, 1);
  return !second || entrySigned(second.jws, opening.action.keys.sign) !== undefined;
}

/** Why a campaign is gone, even if the sweep has yet to reach it. */
export async function fateOf(database: Database, keyring: Keyring, campaign: string): Promise<Erasure | undefined> {
  const [opening] = await rowsFrom(database, campaign, 0, 1);
  const erasure = await erasureOf(database, keyring, campaign);
  return erasure ?? (opening && (await hasExpired(database, keyring, campaign, opening.jws)) ? 'expired' : undefined);
}

async function reasonFor(database: Database, keyring: Keyring, row: DueRow): Promise<Erasure | undefined> {
  if (isOurs(keyring, deletionOf(row.campaign), row.mac)) return 'deleted';
  return (await hasExpired(database, keyring, row.campaign, row.jws)) ? 'expired' : undefined;
}

/** Erases deleted and expired campaigns. The column `erase_after` only says where to look. */
export async function eraseDue(database: Database, keyring: Keyring): Promise<void> {
  let erased = 0;
  for await (const rows of dueRows(database)) {
    const due: Record<Erasure, string[]> = { deleted: [], expired: [] };
    for (const row of rows) {
      const reason = await reasonFor(database, keyring, row);
      if (reason) due[reason].push(row.campaign);
    }
    // Noted first, since an erased campaign is never due again.
    await owePurges(database, [...due.expired, ...due.deleted]);
    for (const erasure of ['expired', 'deleted'] as const) erased += await eraseLogs(database, due[erasure], erasure);
  }
  await scrubErased(database, erased > 0);
  await purgeErased(database);
}
