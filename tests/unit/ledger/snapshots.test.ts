import { expect, test } from 'vitest';
import { hashOf, readEntry } from '../../../src/ledger/entry.ts';
import { replay } from '../../../src/ledger/replay.ts';
import { folded } from '../../../src/server/fold.ts';
import { keyringFrom } from '../../../src/server/keyring.ts';
import { Logs } from '../../../src/server/logs.ts';
import { NO_OUTLINE, outlineWith } from '../../../src/server/outline.ts';
import { append } from '../../../src/server/storage/entries.ts';
import { readSnapshot, STATE_SHAPE, writeSnapshot } from '../../../src/server/storage/snapshots.ts';
import { openSqlite } from '../../../src/server/storage/sqlite.ts';
import { scratch, WORKED } from '../../support/server.ts';
import { GENUINE, vectorNamed } from '../../support/vectors.ts';

const keyring = await keyringFrom({ ROLLBOOK_SECRET: WORKED.secret });

/** The head after each entry. */
function headsOf(entries) {
  const heads = [];
  for (const jws of entries) heads.push(replay(heads.at(-1) ?? null, jws, readEntry(jws)));
  return heads;
}

async function databaseWith(entries) {
  const database = openSqlite(scratch());
  for (const jws of entries) await append(database, readEntry(jws), jws);
  return database;
}

test('STATE_SHAPE is the hash of what the frozen logs fold to', () => {
  const outline = outlineWith(NO_OUTLINE, readEntry(GENUINE[0].entries[0]), '', () => 'a MAC');
  const states = JSON.stringify([outline, GENUINE.map(({ entries }) => headsOf(entries))]);
  const advice = 'The state has changed. Put the new hash in src/server/storage/snapshots.ts';
  expect(STATE_SHAPE, advice).toBe(hashOf(states).slice(0, 16));
});

test.each(GENUINE)('$name loads through a snapshot at any entry as by a plain replay', async ({ entries }) => {
  const database = await databaseWith(entries);
  const { campaign } = readEntry(entries[0]);
  const logs = [];
  for (const [seq, jws] of entries.entries()) logs.push(folded(keyring, campaign, logs.at(-1) ?? null, { seq, jws }));
  expect(logs).toMatchObject(headsOf(entries));
  for (const log of logs) {
    await writeSnapshot(database, keyring, log);
    expect((await readSnapshot(database, keyring, campaign)).log).toStrictEqual(log);
    expect(await new Logs(database, keyring).load(campaign)).toStrictEqual(logs.at(-1));
  }
});

test('a snapshot is used, unless it has another shape', async () => {
  const { entries } = vectorNamed('dice-only');
  const database = await databaseWith(entries);
  const load = () => new Logs(database, keyring).load(readEntry(entries[0]).campaign);
  const log = await load();
  await writeSnapshot(database, keyring, { ...log, campaign: { ...log.campaign, name: 'From the snapshot' } });
  expect((await load()).campaign.name).toBe('From the snapshot');
  await database.query(`UPDATE snapshots SET shape = 'older'`);
  expect((await load()).campaign.name).toBe('The Sunless Mill');
});
