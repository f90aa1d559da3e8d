import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { readEntry } from '../../src/ledger/entry.ts';
import { replay } from '../../src/ledger/replay.ts';
import { keyringFrom } from '../../src/server/keyring.ts';
import { Logs } from '../../src/server/logs.ts';
import { openSqlite, sqliteFile } from '../../src/server/storage/sqlite.ts';
import { postJson } from '../support/api.ts';
import { seatKey } from '../support/scribe.ts';
import { scratch, startServer, WORKED } from '../support/server.ts';
import { FREE_ROLL } from './logs.ts';

/** Settings for a site whose SQLite database holds these logs, snapshots included, as if it had written them. */
export async function settingsWith(...logs) {
  const ROLLBOOK_DATA = scratch();
  const database = openSqlite(ROLLBOOK_DATA);
  const stored = new Logs(database, await keyringFrom({ ROLLBOOK_SECRET: WORKED.secret }));
  await database.query('BEGIN');
  for (const log of logs) {
    let head = null;
    for (const jws of log) {
      const entry = readEntry(jws);
      head = replay(head, jws, entry);
      await stored.append({ entry, jws, head });
    }
  }
  await database.query('COMMIT');
  await database.close();
  return { ROLLBOOK_DATA, ROLLBOOK_SECRET: WORKED.secret };
}

export async function withServer(settings, work, command) {
  const server = await startServer(settings, command);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

export const campaignOf = (log) => readEntry(log[0]).campaign;

/** Settings for a site with a copy of a community's log, and perhaps some short logs. */
export async function settingsOf({ database }, ...others) {
  const ROLLBOOK_DATA = scratch();
  copyFileSync(database, sqliteFile(ROLLBOOK_DATA));
  const copy = openSqlite(ROLLBOOK_DATA);
  for (const other of others) {
    await copy.query('ATTACH $1 AS other', [other.database]);
    await copy.query('INSERT INTO entries SELECT * FROM other.entries');
    await copy.query('DETACH other');
  }
  await copy.close();
  return { ROLLBOOK_DATA, ROLLBOOK_SECRET: WORKED.secret };
}

export const requestsFor = (url, log) => requestsAbout(url, { id: campaignOf(log), roll: readEntry(log.at(-1)).id });

/** What seat 1, and the DM, ask of a site about one of the benchmark's logs. */
export function requestsAbout(url, { id, roll }) {
  const page =
    (path, seat = 1) =>
    async () => {
      const response = await fetch(url + path, { headers: { Cookie: `rb.${id}.${seat}=${seatKey(seat)}` } });
      assert.equal(response.status, 200, path);
      return response.text();
    };
  return {
    async roll() {
      const headers = { Authorization: `Bearer ${seatKey(1)}`, 'Idempotency-Key': randomUUID() };
      assert.equal((await postJson(`${url}/api/campaigns/${id}/actions`, FREE_ROLL, headers)).status, 201);
    },
    rollPage: page(`/r/${roll}`),
    seatPage: page(`/c/${id}/seat/1`),
    campaignPage: page(`/c/${id}`),
    sheetPage: page(`/c/${id}/character/1/1`),
    deskPage: page(`/c/${id}/desk`, 0),
    playersPage: page(`/c/${id}/desk/players`, 0),
    feed: page(`/c/${id}/feed.xml`),
    auditPage: page(`/c/${id}/audit`),
  };
}
