import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, expect, test, vi } from 'vitest';
import { act } from '../../src/server/act.ts';
import { openSite } from '../../src/server/site.ts';
import { openCampaign, postJson } from '../support/api.ts';
import { startServer } from '../support/server.ts';

const SECRET = Buffer.alloc(32, 'dm-key').toString('base64url');
const server = await startServer({ ROLLBOOK_SECRET: SECRET });
afterAll(() => server.stop());

const REISSUE = { type: 'reissue-key', seat: 0 };
const ROLL = { type: 'roll-dice', notation: 'd20' };
const ONCE = { 'Idempotency-Key': 'a long random string' };
const bearer = (key) => ({ Authorization: `Bearer ${key}` });
const invites = (game, key) => fetch(`${game.api}/invites`, { headers: bearer(key) });

async function replaced(action = REISSUE) {
  const game = await openCampaign(server.url);
  const { body } = await game.send(0, action, ONCE);
  return { game, next: body.keys[0].key };
}

test('a program that loses the answer still has the campaign, and asks again', async () => {
  const { game, next: lost } = await replaced();
  const { status, body } = await game.send(0, REISSUE, ONCE);
  expect(status).toBe(201);
  // Had a thief sent that, the two would not now share a key.
  expect((await game.send(0, ROLL, bearer(lost))).status).toBe(401);
  expect((await game.send(0, ROLL, bearer(body.keys[0].key))).status).toBe(201);
  expect((await game.send(0, ROLL)).status).toBe(401);
  expect((await game.verify()).status).toBe('verified');
});

test.each([
  ['acts', (game, key) => game.send(0, ROLL, bearer(key))],
  ['reads the invites', invites],
  [
    'is opened in a browser',
    (game, key) =>
      fetch(`${game.api}/join`, { method: 'POST', body: new URLSearchParams({ key }), redirect: 'manual' }),
  ],
  ['is replaced in turn', (game, key) => game.send(0, REISSUE, bearer(key))],
])('once the new key %s, the old one can do nothing, and cannot fetch it', async (_, use) => {
  const { game, next } = await replaced();
  await use(game, next);
  const answers = [
    await game.send(0, REISSUE, ONCE),
    await game.send(0, ROLL),
    await invites(game, game.dmKey),
    await postJson(`${game.api}/delete`, { name: 'The Sunless Mill' }, bearer(game.dmKey)),
  ];
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
});

test.each([[REISSUE], [{ ...REISSUE, invitesToo: true }]])(
  'after %o the old key can only ask again',
  async (action) => {
    const game = await openCampaign(server.url);
    const [SEAL, SEALED] = [{ type: 'seal-roll', notation: 'd20' }, { 'Idempotency-Key': 'a sealed roll' }];
    await game.send(0, SEAL, SEALED);
    await game.send(0, action);
    const old = bearer(game.dmKey);
    const answers = [
      await game.send(0, ROLL),
      await game.send(0, SEAL, SEALED),
      await game.send(0, { type: 'reissue-key', seat: 1 }),
      await game.send(0, null),
      await invites(game, game.dmKey),
      await fetch(`${game.api}/webhook`, { headers: old }),
      await postJson(`${game.api}/webhook/connect`, {}, old),
      await postJson(`${game.api}/webhook/remove`, {}, old),
      await postJson(`${game.api}/reveal`, {}, old),
      await postJson(`${game.api}/delete`, { name: 'The Sunless Mill' }, old),
      await fetch(game.dmUrl),
      await fetch(`${game.home}/desk`, { headers: { Cookie: game.cookie(0) } }),
    ];
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 401));
    for (const [route, fields] of [
      ['actions', ROLL],
      ['actions', { _action: JSON.stringify(REISSUE), _key: 'k'.repeat(32) }],
      ['delete', { name: 'The Sunless Mill' }],
      ['join', { key: game.dmKey }],
    ]) {
      const body = new URLSearchParams({ ...fields, _seat: '0' });
      const form = { method: 'POST', headers: { Cookie: game.cookie(0) }, body, redirect: 'manual' };
      expect((await fetch(`${game.api}/${route}`, form)).headers.get('Location')).toContain('status=401');
    }
    expect(await game.log()).toHaveLength(3);
    expect((await game.send(0, action)).status).toBe(201);
  },
);

function query(sql, ...values) {
  using database = new DatabaseSync(join(server.data, 'rollbook.sqlite'));
  database.exec('PRAGMA busy_timeout = 5000');
  return database.prepare(sql).all(...values);
}

const handoverOf = ({ id }) => query('SELECT * FROM handovers WHERE campaign = ? ORDER BY issue DESC', id)[0];
const putBack = ({ campaign, issue, ends, mac }) =>
  query('INSERT INTO handovers (campaign, issue, ends, mac) VALUES (?, ?, ?, ?)', campaign, issue, ends, mac);

test('an old key lapses a day after it first asked, however often it has asked since', async ({ onTestFinished }) => {
  const site = await openSite({ ROLLBOOK_SECRET: SECRET, ROLLBOOK_DATA: server.data });
  onTestFinished(() => vi.useRealTimers() && site.database.close());
  const { game } = await replaced();
  vi.useFakeTimers({ toFake: ['Date'] });
  const askAfter = (hours) => {
    vi.setSystemTime(Date.now() + hours * 60 * 60 * 1000);
    return act(site, { campaign: game.id, key: game.dmKey, action: () => REISSUE });
  };
  expect((await askAfter(23)).keys).toHaveLength(1);
  await expect(askAfter(2)).rejects.toMatchObject({ status: 401 });
});

test.each([
  ['made up', invites, { mac: null }],
  ['given more time', invites, { ends: '2999-01-01T00:00:00.000Z' }],
  ['put back after the DM has acted', (game, key) => game.send(0, ROLL, bearer(key)), {}],
])('a handover’s row that is %s revives no key', async (_, use, change) => {
  const { game, next } = await replaced();
  const row = handoverOf(game);
  await use(game, next);
  putBack({ ...row, ...change });
  expect((await game.send(0, REISSUE, ONCE)).status).toBe(401);
});
