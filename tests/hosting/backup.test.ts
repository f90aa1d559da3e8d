import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { act } from '../../src/server/act.ts';
import { deletionOf } from '../../src/server/erasure.ts';
import { databaseFrom, openSite } from '../../src/server/site.ts';
import { markDeleted } from '../../src/server/storage/erasure.ts';
import { postJson } from '../support/api.ts';
import { resigned } from '../support/forgery.ts';
import { rollbook, scratch, WORKED } from '../support/server.ts';
import { CHARACTER, campaignOn, DICE } from '../support/storage-contract.ts';
import { relayTo } from './relay.ts';
import { engines, onPostgres, onSqlite, page, runSql, SECRET, says, serve, usePostgres } from './support.ts';

const postgres = usePostgres();
const newFile = () => join(scratch(), 'rollbook.jsonl');
const campaignLines = (file) => readFileSync(file, 'utf8').split('\n').slice(1).sort();

async function query(settings, sql, values) {
  const database = databaseFrom(settings);
  return database.query(sql, values).finally(() => database.close());
}
const dump = async (settings) =>
  (await query(settings, 'SELECT * FROM entries')).map((row) => JSON.stringify(row)).sort();

async function backedUp(settings) {
  const file = newFile();
  expect(await rollbook(['backup', file], settings)).toMatchObject({ code: 0, stderr: '' });
  return file;
}

function restoreText(text, settings) {
  const file = newFile();
  writeFileSync(file, text);
  return rollbook(['restore', file], settings);
}

/** A site with one short campaign, and a backup of it. */
async function smallSite(emptySite = onSqlite) {
  const settings = await emptySite();
  const site = await openSite(settings);
  onTestFinished(() => site.database.close());
  const campaign = await campaignOn(site);
  await campaign.act(1, CHARACTER);
  const file = await backedUp(settings);
  return { settings, site, campaign, file, text: readFileSync(file, 'utf8') };
}

describe('a site with every kind of campaign', () => {
  let [source, long, file] = [{}, {}, ''];
  const gone = [];
  beforeAll(async () => {
    source = await onSqlite();
    const site = await openSite(source);
    long = await campaignOn(site);
    for (let roll = 0; roll < 120; roll++) await long.act(1, DICE, `roll ${roll}`);
    await (await campaignOn(site, new Date(Date.now() + 86_400_000))).act(1, CHARACTER);
    const [deleted, halfDeleted] = [await campaignOn(site), await campaignOn(site)];
    for (const each of [deleted, halfDeleted]) gone.push([`/r/${(await each.act(1, DICE)).entry.id}`, 'has deleted']);
    await deleted.delete();
    // No sweep follows these two.
    gone.push([`/c/${(await campaignOn(site, new Date(Date.now() - 86_400_000))).id}`, 'has expired']);
    await markDeleted(site.database, halfDeleted.id, 2, site.keyring.current.mac(deletionOf(halfDeleted.id)));
    file = await backedUp(source);
  });

  test('moves from SQLite to Postgres and back, and plays on', async () => {
    const [middle, end] = [await onPostgres(postgres), await onSqlite()];
    const restored = await rollbook(['restore', file], middle);
    expect(restored).toMatchObject({ code: 0, stdout: says('Campaigns verified and restored: 2') });
    const second = await backedUp(middle);
    expect(campaignLines(second)).toEqual(campaignLines(file));
    expect((await rollbook(['restore', second], end)).code).toBe(0);
    // Starting a server sweeps the source, which then holds what the others do.
    await serve(source);
    for (const settings of [middle, end]) {
      expect(await dump(settings)).toEqual(await dump(source));
      const { url } = await serve(settings);
      for (const [path, why] of gone) expect(await page(url + path)).toEqual({ status: 410, text: says(why) });
      const headers = (key) => ({ Authorization: `Bearer ${long.firstKey(1)}`, 'Idempotency-Key': key });
      const roll = (key) => postJson(`${url}/api/campaigns/${long.id}/actions`, DICE, headers(key));
      expect(await roll('roll 0')).toMatchObject({ status: 200, body: { seq: 1 } });
      expect(await roll('new')).toMatchObject({ status: 201, body: { seq: 121 } });
    }
  });

  test('leaves no text of erased campaigns in the file, nor the secret', () => {
    expect(campaignLines(file).filter((line) => line.includes('"entries"'))).toHaveLength(2);
    expect(readFileSync(file, 'utf8')).not.toContain(SECRET);
  });

  test('an interrupted restore leaves nothing to roll in, and is finished by running it again', async () => {
    const target = await onPostgres(postgres);
    const network = await relayTo(target.DATABASE_URL);
    network.loseReplyTo('$500');
    expect((await rollbook(['restore', file], { ...target, DATABASE_URL: network.url })).code).toBe(2);
    const { rows } = await runSql(target.DATABASE_URL, `SELECT seq FROM entries WHERE campaign = '${long.id}'`);
    expect(rows).toHaveLength(100);
    const { url } = await serve(target);
    const headers = { Authorization: `Bearer ${long.firstKey(1)}` };
    expect((await postJson(`${url}/api/campaigns/${long.id}/actions`, DICE, headers)).status).toBe(409);
    expect((await rollbook(['restore', file], target)).code).toBe(0);
    expect(campaignLines(await backedUp(target))).toEqual(campaignLines(file));
    expect(await rollbook(['restore', file], target)).toMatchObject({ code: 0, stdout: says('Already here: 5') });
  });
});

describe.each(engines(postgres))('a restore into %s', (_, emptySite) => {
  test('adds to a log that is behind, and leaves one that is ahead or that differs', async () => {
    const { settings, campaign, file } = await smallSite(emptySite);
    await campaign.act(1, DICE);
    const later = await backedUp(settings);
    const behind = await emptySite();
    for (const each of [file, later, file]) expect((await rollbook(['restore', each], behind)).code).toBe(0);
    expect(await dump(behind)).toEqual(await dump(settings));

    await query(settings, 'DELETE FROM entries WHERE seq = 2');
    // A process that has read a log adds nothing to it once it is cut.
    const restarted = await openSite(settings);
    onTestFinished(() => restarted.database.close());
    await act(restarted, { campaign: campaign.id, key: campaign.firstKey(2), action: () => DICE });
    const forked = await dump(settings);
    expect(await rollbook(['restore', later], settings)).toMatchObject({ code: 1, stderr: says('Its entry 2 here') });
    expect(await dump(settings)).toEqual(forked);
  });

  test('neither brings back a deleted campaign nor deletes one', async () => {
    const { settings, campaign, file } = await smallSite(emptySite);
    const copy = await emptySite();
    await rollbook(['restore', file], copy);
    await campaign.delete();
    const before = [await dump(settings), await dump(copy)];
    expect(await rollbook(['restore', file], settings)).toMatchObject({ code: 0, stdout: says('left so: 1') });
    const marks = await backedUp(settings);
    expect(await rollbook(['restore', marks], copy)).toMatchObject({ code: 1, stderr: says('has it as deleted') });
    expect([await dump(settings), await dump(copy)]).toEqual(before);
  });
});

test('a log of several lines is restored whole, and not at all if one of them is lost', async () => {
  const { settings, campaign } = await smallSite();
  for (let times = 0; times < 1000; times++)
    await campaign.act(0, { type: 'save-roll', name: 'Axe', rolls: [{ notation: '1d6' }] });
  const lines = readFileSync(await backedUp(settings), 'utf8').split('\n');
  expect(lines.filter((line) => line.includes('"entries"'))).toHaveLength(3);
  const target = await onSqlite();
  for (const lost of [1, 2, 3]) expect((await restoreText(lines.toSpliced(lost, 1).join('\n'), target)).code).toBe(1);
  expect(await dump(target)).toEqual([]);
  expect((await restoreText(lines.join('\r\n'), target)).code).toBe(0);
  expect(await dump(target)).toEqual(await dump(settings));
});

test('a backup says that it lacks the secret, and never overwrites a file', async () => {
  const { settings, file, text } = await smallSite();
  expect((await rollbook(['backup', newFile()], settings)).stdout).toContain('The secret is not in the backup');
  expect(await rollbook(['backup', file], settings)).toMatchObject({ code: 2, stderr: says('already exists') });
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a backup that fails leaves no file, and makes no database', async () => {
  const file = newFile();
  const folder = dirname(file);
  const missing = await rollbook(['backup', file], { ROLLBOOK_DATA: folder });
  expect(missing).toMatchObject({ code: 2, stderr: says('There is no database') });
  const unknown = await rollbook(['backup', file], { DATABASE_URL: new URL('none', postgres.url).href });
  expect(unknown).toMatchObject({ code: 2, stderr: says('"none" does not exist') });
  expect(readdirSync(folder)).toEqual([]);
});

test('a campaign moves without its secret, and the host is told what that means', async () => {
  const { settings, file } = await smallSite();
  const target = { ROLLBOOK_DATA: scratch() };
  const told = { code: 0, stdout: says('under a secret that is not set here: 1') };
  expect(await rollbook(['restore', file], target)).toMatchObject(told);
  expect(await rollbook(['backup', newFile()], target)).toMatchObject(told);
  expect(await dump(target)).toEqual(await dump(settings));
  expect(readdirSync(target.ROLLBOOK_DATA)).not.toContain('secret');
});

test('a log that was changed is copied with a warning, and is not restored, with or without the secret', async () => {
  const { settings, site, campaign } = await smallSite();
  await campaignOn(site);
  const [{ jws }] = await query(settings, 'SELECT jws FROM entries WHERE seq = 1');
  const [header, payload, signature] = jws.split('.');
  const changed = Buffer.from(`${Buffer.from(payload, 'base64url')} `).toString('base64url');
  await query(settings, 'UPDATE entries SET jws = $1 WHERE seq = 1', [[header, changed, signature].join('.')]);
  const file = newFile();
  const warned = { code: 1, stderr: expect.stringMatching(`${campaign.id}.*Entry 1 fails: its signature`) };
  expect(await rollbook(['backup', file], settings)).toMatchObject(warned);
  for (const target of [await onSqlite(), { ROLLBOOK_DATA: scratch() }]) {
    expect(await rollbook(['restore', file], target)).toMatchObject({ ...warned, stdout: says('restored: 1') });
    expect(await dump(target)).toHaveLength(1);
  }
});

test('a file saved again with a byte-order mark, CRLF and blank lines restores', async () => {
  const { settings, text } = await smallSite();
  const target = await onSqlite();
  expect(await restoreText(`\uFEFF${text.replaceAll('\n', ' \r\n\r\n')}`, target)).toMatchObject({ code: 0 });
  expect(await dump(target)).toEqual(await dump(settings));
});

test('a file that is damaged, or is something else, is named as such', async () => {
  const { text, campaign } = await smallSite();
  const [header, line, end] = text.split('\n');
  const target = await onSqlite();
  for (const [content, code, why] of [
    [text.slice(0, -200), 1, 'cut short'],
    [[header, end].join('\n'), 1, 'written with 1 campaigns, but holds 0'],
    [[header, line.slice(1), end].join('\n'), 1, 'Line 2 is damaged'],
    [text.replace(']}', '],"more":true}'), 1, 'lacks the end of campaign'],
    [text.replace(campaign.id, 'a'.repeat(21)), 1, 'that of another campaign'],
    [text.replace(/\[.*\]/, '[]'), 1, 'was not restored'],
    [text.replace('"v":3', '"v":4'), 2, 'needs a newer Rollbook'],
    [Buffer.from(`\uFEFF${text}`, 'utf16le'), 2, 'UTF-8'],
    [line, 2, 'not a Rollbook backup'],
    ['', 2, 'is empty'],
  ]) {
    expect(await restoreText(content, target), why).toMatchObject({ code, stderr: says(why) });
  }
  expect(await rollbook(['restore', newFile()], target)).toMatchObject({ code: 2, stderr: says('cannot be read') });
  expect(await dump(target)).toEqual([]);
});

test('after a rollback, a newer campaign is backed up whole, and not called damaged', async () => {
  const { settings, site, campaign } = await smallSite(async () => ({
    ...(await onSqlite()),
    ROLLBOOK_SECRET: WORKED.secret,
  }));
  const newer = await resigned((await campaign.act(1, DICE)).jws, (entry) => Object.assign(entry, { v: 99 }));
  await site.database.query('UPDATE entries SET jws = $1 WHERE seq = 2', [newer]);
  const [file, target] = [newFile(), await onSqlite()];
  const warned = { code: 1, stderr: expect.stringMatching(/Cannot check entry 2: .*version 99.* a newer Rollbook/) };
  expect(await rollbook(['backup', file], settings)).toMatchObject(warned);
  expect(readFileSync(file, 'utf8')).toContain(newer);
  expect(await rollbook(['restore', file], target)).toMatchObject(warned);
  expect(await dump(target)).toEqual([]);
});
