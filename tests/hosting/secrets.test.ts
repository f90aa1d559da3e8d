import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newSecret } from '../../src/cli/settings.ts';
import { getJson, openCampaign, postJson } from '../support/api.ts';
import { cleanEnv, ROOT, rollbook, scratch } from '../support/server.ts';
import { CHARACTER } from '../support/storage-contract.ts';
import { onPostgres, onSqlite, page, SECRET, says, serve, times, usePostgres } from './support.ts';

const postgres = usePostgres();
const keysOf = async ({ url }) => (await getJson(`${url}/.well-known/jwks.json`)).keys;

test('a retired secret keeps its campaigns working, and new ones use the new secret', async () => {
  const settings = await onSqlite();
  const before = await serve(settings);
  const opened = await openCampaign(before.url);
  const ROLLBOOK_OLD_SECRETS = `${newSecret()}, ${SECRET}\r\n`;
  const after = await serve({ ...settings, ROLLBOOK_SECRET: newSecret(), ROLLBOOK_OLD_SECRETS });
  const campaign = opened.at(after.url);
  await campaign.act(1, CHARACTER);
  expect(await campaign.verify()).toMatchObject({ status: 'verified', seq: 1 });
  const invites = await fetch(`${campaign.api}/invites`, { headers: { Authorization: `Bearer ${campaign.dmKey}` } });
  expect((await invites.json()).seats.map(({ key }) => key)).toEqual(campaign.keys.slice(1));
  const [current] = await keysOf(after);
  expect(current).not.toEqual((await keysOf(before))[0]);
  expect((await (await openCampaign(after.url)).verify()).signer).toContain(current.kid);
});

test('a campaign whose secret is gone can be read, and says why it cannot roll', async () => {
  const settings = await onSqlite();
  const opened = await openCampaign((await serve(settings)).url);
  const { id } = await opened.act(1, CHARACTER);
  const { url } = await serve({ ...settings, ROLLBOOK_SECRET: newSecret() });
  const campaign = opened.at(url);
  const why = says('ROLLBOOK_OLD_SECRETS');
  expect(await campaign.send(1, CHARACTER)).toMatchObject({ status: 409, body: { detail: why } });
  const headers = { Cookie: `${campaign.cookie(0)}; ${campaign.cookie(1)}` };
  for (const path of ['', '/seat/1', '/desk', '/desk/players']) {
    expect(await page(campaign.home + path, { headers }), path).toEqual({ status: 200, text: why });
  }
  expect((await page(`${url}/r/${id}`)).status).toBe(200);
  expect(await campaign.log()).toHaveLength(2);
});

test.each([
  ['ROLLBOOK_SECRET', 'correct horse battery staple'],
  ['ROLLBOOK_SECRET', SECRET.slice(1)],
  ['ROLLBOOK_OLD_SECRETS', `${SECRET},hunter2`],
])('a weak %s stops the start, and is not printed', async (setting, value) => {
  const { code, stderr } = await rollbook(['serve'], { ...(await onSqlite()), PORT: '0', [setting]: value });
  expect({ code, stderr }).toEqual({ code: 2, stderr: says(`${setting} must be 32 random bytes`) });
  for (const each of value.split(',')) expect(stderr).not.toContain(each);
});

test('Postgres is never given a secret that was made up for it', async () => {
  const ROLLBOOK_DATA = scratch();
  const settings = { ...(await onPostgres(postgres)), ROLLBOOK_SECRET: '', ROLLBOOK_DATA, PORT: '0' };
  expect(await rollbook(['serve'], settings)).toMatchObject({
    code: 2,
    stderr: says('no ROLLBOOK_SECRET'),
  });
  expect(readdirSync(ROLLBOOK_DATA)).toEqual([]);
});

test('two first starts make one private secret, which still works once an editor has saved it', async () => {
  const settings = { ROLLBOOK_DATA: join(scratch(), 'new') };
  const [first, second] = await times(2, async () => keysOf(await serve(settings)));
  expect(second).toEqual(first);
  const file = join(settings.ROLLBOOK_DATA, 'secret');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').trim()}\r\n`);
  expect(await keysOf(await serve(settings))).toEqual(first);
});

test('campaigns with no secret file stop the start, until the old secret or a new one is given on purpose', async () => {
  const first = await serve();
  const opened = await openCampaign(first.url);
  await first.stop();
  const settings = { ROLLBOOK_DATA: first.data, PORT: '0' };
  const [file, kept] = [join(first.data, 'secret'), join(scratch(), 'secret')];
  renameSync(file, kept);
  const why = says(`${file} is missing`);
  expect(await rollbook(['serve'], settings)).toMatchObject({ code: 2, stderr: why });
  const options = { cwd: ROOT, env: cleanEnv(settings), encoding: 'utf8', timeout: 60_000 };
  expect(spawnSync(process.execPath, ['src/cli/dev.ts'], options)).toMatchObject({ status: 2, stderr: why });
  expect(existsSync(file)).toBe(false);

  const mended = await serve({ ...settings, ROLLBOOK_SECRET: readFileSync(kept, 'utf8') });
  await opened.at(mended.url).act(1, CHARACTER);
  writeFileSync(file, (await rollbook(['secret'])).stdout);
  expect((await opened.at((await serve(settings)).url).send(1, CHARACTER)).status).toBe(409);
});

test('a folder whose campaigns were all deleted gets a new secret', async () => {
  const first = await serve();
  const { api, dmKey } = await openCampaign(first.url);
  await postJson(`${api}/delete`, { name: 'The Sunless Mill' }, { Authorization: `Bearer ${dmKey}` });
  await first.stop();
  rmSync(join(first.data, 'secret'));
  expect(await keysOf(await serve({ ROLLBOOK_DATA: first.data }))).toHaveLength(1);
});

test('“rollbook secret” prints a new secret that a site takes', async () => {
  const [one, other] = await times(2, async () => (await rollbook(['secret'])).stdout);
  expect(one).not.toBe(other);
  expect(await keysOf(await serve({ ROLLBOOK_SECRET: one }))).toHaveLength(1);
});

test('a database that cannot be opened, or a port that is taken, stops the start', async () => {
  const settings = await onSqlite();
  writeFileSync(join(settings.ROLLBOOK_DATA, 'rollbook.sqlite'), 'Not a database. '.repeat(100));
  expect(await rollbook(['serve'], { ...settings, PORT: '0' })).toMatchObject({
    code: 2,
    stderr: says(`The database in ${settings.ROLLBOOK_DATA} cannot be used`),
  });
  const { port } = new URL((await serve()).url);
  expect(await rollbook(['serve'], { ...(await onSqlite()), PORT: port })).toMatchObject({
    code: 2,
    stderr: says(port),
  });
});
