import type { Database } from './database.ts';

// Each `box` is locked under its campaign's secret: see `../discord/box.ts`.

/** A person's seat in a channel. */
export interface BindingRow {
  channel: string;
  person: string;
  campaign: string;
  box: string;
}

/** `behind`: Discord turned the last message away for now. `stopped`: it no longer knows the webhook. */
export type WebhookState = 'posting' | 'behind' | 'stopped';

export interface PostingProgress {
  /** The last entry that needs no more sending. */
  posted: number;
  /** Nothing is sent before this time: a message is under way, or Discord asked for a pause. */
  held: string;
  state: WebhookState;
}

export interface WebhookRow extends PostingProgress {
  campaign: string;
  box: string;
}

const TABLES = ['discord_bindings', 'discord_webhooks', 'discord_notes', 'discord_missed'];

export async function readBinding(
  database: Database,
  channel: string,
  person: string,
): Promise<BindingRow | undefined> {
  const sql = 'SELECT channel, person, campaign, box FROM discord_bindings WHERE channel = $1 AND person = $2';
  return (await database.query<BindingRow>(sql, [channel, person]))[0];
}

export function bindingsOf(database: Database, campaign: string): Promise<Omit<BindingRow, 'campaign'>[]> {
  const sql = 'SELECT channel, person, box FROM discord_bindings WHERE campaign = $1 ORDER BY channel, person';
  return database.query(sql, [campaign]);
}

export async function writeBinding(database: Database, row: BindingRow): Promise<void> {
  await database.query(
    `INSERT INTO discord_bindings (channel, person, campaign, box) VALUES ($1, $2, $3, $4)
     ON CONFLICT (channel, person) DO UPDATE SET campaign = excluded.campaign, box = excluded.box`,
    [row.channel, row.person, row.campaign, row.box],
  );
}

export async function dropBinding(database: Database, { channel, person }: BindingRow): Promise<void> {
  await database.query('DELETE FROM discord_bindings WHERE channel = $1 AND person = $2', [channel, person]);
}

export async function readWebhook(database: Database, campaign: string): Promise<WebhookRow | undefined> {
  const sql = `SELECT campaign, box, posted, held, state FROM discord_webhooks
    WHERE campaign = $1 AND posted BETWEEN 0 AND 2147483647`;
  return (await database.query<WebhookRow>(sql, [campaign]))[0];
}

export async function writeWebhook(database: Database, row: WebhookRow): Promise<void> {
  await database.query(
    `INSERT INTO discord_webhooks (campaign, box, posted, held, state) VALUES ($1, $2, $3, $4, $5)
     ON CONFLICT (campaign) DO UPDATE SET box = excluded.box, posted = excluded.posted, held = excluded.held,
       state = excluded.state`,
    [row.campaign, row.box, row.posted, row.held, row.state],
  );
}

/** Gives the changed row, unless someone else has changed it since it was read. Of any number of racers, one wins. */
export async function moveWebhook(
  database: Database,
  from: WebhookRow,
  change: Partial<Omit<WebhookRow, 'campaign'>>,
): Promise<WebhookRow | undefined> {
  const to = { ...from, ...change };
  const moved = await database.query(
    `UPDATE discord_webhooks SET box = $5, posted = $6, held = $7, state = $8
     WHERE campaign = $1 AND box = $2 AND posted = $3 AND held = $4 RETURNING campaign`,
    [from.campaign, from.box, from.posted, from.held, to.box, to.posted, to.held, to.state],
  );
  return moved.length > 0 ? to : undefined;
}

export async function dropWebhook(database: Database, campaign: string): Promise<void> {
  await database.query('DELETE FROM discord_webhooks WHERE campaign = $1', [campaign]);
  await forgetMissed(database, campaign);
}

/** The entries whose messages Discord refused or did not confirm, oldest first. */
export async function missedEntries(database: Database, campaign: string): Promise<number[]> {
  const sql = 'SELECT seq FROM discord_missed WHERE campaign = $1 AND seq BETWEEN 0 AND 2147483647 ORDER BY seq';
  return (await database.query<{ seq: number }>(sql, [campaign])).map(({ seq }) => seq);
}

export async function noteMissed(database: Database, campaign: string, seq: number): Promise<void> {
  const sql = 'INSERT INTO discord_missed (campaign, seq) VALUES ($1, $2) ON CONFLICT DO NOTHING';
  await database.query(sql, [campaign, seq]);
}

/** False if it was not on the list. */
export async function dropMissed(database: Database, campaign: string, seq: number): Promise<boolean> {
  const sql = 'DELETE FROM discord_missed WHERE campaign = $1 AND seq = $2 RETURNING seq';
  return (await database.query(sql, [campaign, seq])).length > 0;
}

export async function forgetMissed(database: Database, campaign: string): Promise<void> {
  await database.query('DELETE FROM discord_missed WHERE campaign = $1', [campaign]);
}

/** Keeps something for some days. A name's first note stands. */
export async function writeNote(
  database: Database,
  { campaign, name, box, days }: { campaign: string; name: string; box: string; days: number },
): Promise<void> {
  const [now, ends] = [new Date(), new Date(Date.now() + days * 24 * 60 * 60 * 1000)];
  await database.query('DELETE FROM discord_notes WHERE campaign = $1 AND ends < $2', [campaign, now.toISOString()]);
  await database.query(
    'INSERT INTO discord_notes (campaign, name, box, ends) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
    [campaign, name, box, ends.toISOString()],
  );
}

export async function readNote(database: Database, campaign: string, name: string): Promise<string | undefined> {
  const sql = 'SELECT box FROM discord_notes WHERE campaign = $1 AND name = $2 AND ends >= $3';
  return (await database.query<{ box: string }>(sql, [campaign, name, new Date().toISOString()]))[0]?.box;
}

export async function dropNote(database: Database, campaign: string, name: string): Promise<void> {
  await database.query('DELETE FROM discord_notes WHERE campaign = $1 AND name = $2', [campaign, name]);
}

/** Drops all that erased campaigns kept for Discord, and counts the rows. */
export async function dropErasedDiscord(database: Database): Promise<number> {
  let dropped = 0;
  for (const table of TABLES) {
    const erased = `(SELECT jws = '' FROM entries WHERE entries.campaign = ${table}.campaign AND seq = 0)`;
    dropped += (await database.query(`DELETE FROM ${table} WHERE ${erased} RETURNING campaign`)).length;
  }
  return dropped;
}
