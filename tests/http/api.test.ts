import { request as httpRequest } from 'node:http';
import { afterAll, describe, expect, test } from 'vitest';
import { getJson, openCampaign } from '../support/api.ts';
import { startServer, WORKED } from '../support/server.ts';

const server = await startServer({ ROLLBOOK_SECRET: WORKED.secret });
afterAll(() => server.stop());
const ROLL = { type: 'roll-character' };

test('the site’s keys are those of the worked values', async () => {
  expect(await getJson(`${server.url}/.well-known/jwks.json`)).toEqual({ keys: [WORKED.jwk] });
});

test('a campaign goes from its opening to a level 1 character, and verifies', async () => {
  const game = await openCampaign(server.url, { options: { charactersPerPlayer: 2 } });
  expect(game.seats).toMatchObject([
    { seat: 1, name: 'Mira', url: `${server.url}/join/${game.id}/${game.keys[1]}` },
    { seat: 2 },
  ]);
  const rolled = await game.act(1, { ...ROLL, count: 2 });
  expect(rolled).toMatchObject({ seq: 1, by: 1, url: `${server.url}/r/${rolled.id}`, request: null });
  expect(await getJson(`${server.url}/api/entries/${rolled.id}`)).toEqual({ entry: rolled.entry });
  await game.act(0, { type: 'award-xp', xp: 10 });
  await game.act(1, { type: 'advance', character: 2, class: 'fighter' });

  const [peasant, fighter] = await game.characters();
  const [a, b, c] = rolled.draws[0].dice[0].faces;
  expect(peasant).toMatchObject({ seat: 1, number: 1, level: 0, thac0: 20, abilities: { str: a + b + c } });
  expect(fighter).toMatchObject({ number: 2, level: 1, thac0: 19 });
  expect(await getJson(`${game.api}/log?after=1`)).toEqual({ entries: (await game.log()).slice(2), more: false });
  expect(await game.verify()).toMatchObject({ status: 'verified', seq: 3 });
  const payloads = (await game.log()).map((jws) => Buffer.from(jws.split('.')[1], 'base64url')).join();
  for (const key of game.keys) expect(payloads).not.toContain(key);
});

test('a resent request gets the first answer, and its key serves no other action', async () => {
  const game = await openCampaign(server.url);
  const key = { 'Idempotency-Key': 'once' };
  const answers = await Promise.all([1, 2, 3].map(() => game.send(1, ROLL, key)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect(new Set(answers.map(({ body }) => body.entry)).size).toBe(1);
  expect((await game.send(1, { ...ROLL, count: 2 }, key)).status).toBe(422);
  expect((await game.send(2, ROLL, key)).status).toBe(201);
});

test('six players who roll at one moment all succeed, and all is there after a restart', async () => {
  const first = await startServer();
  const game = await openCampaign(first.url, { players: [...'ABCDEF'] });
  await Promise.all(game.seats.map(({ seat }) => game.act(seat, ROLL)));
  const log = await game.log();
  await first.stop();
  const second = await startServer({ ROLLBOOK_DATA: first.data });
  const again = game.at(second.url);
  expect(await again.log()).toEqual(log);
  await again.act(1, ROLL);
  expect(await again.verify()).toMatchObject({ status: 'verified', seq: 7 });
  await second.stop();
});

describe('a refusal is a problem document, and changes nothing', async () => {
  const game = await openCampaign(server.url, { options: { charactersPerPlayer: 1 } });
  const stranger = await openCampaign(server.url);
  await game.act(1, ROLL);
  const post = (body, headers = {}, key = game.keys[2]) =>
    fetch(`${game.api}/actions`, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }), ...headers },
    });
  const form = (headers) =>
    post(
      'type=roll-character&_seat=2',
      { 'Content-Type': 'application/x-www-form-urlencoded', Cookie: game.cookie(2), ...headers },
      null,
    );

  test.each([
    ['no key', 401, /needs a seat’s key/, () => post(ROLL, {}, null)],
    ['a cookie in place of a key', 401, /needs a seat’s key/, () => post(ROLL, { Cookie: game.cookie(2) }, null)],
    ['another campaign’s key', 401, /link does not work/, () => post(ROLL, {}, stranger.keys[1])],
    [
      'another seat’s character',
      403,
      /Mira holds it/,
      () => post({ type: 'choose', seat: 1, character: 1, name: 'Mine' }),
    ],
    [
      'a character that is not there',
      404,
      /no character 7/,
      () => post({ type: 'choose', character: 7, name: 'Mine' }),
    ],
    ['a spent allowance', 409, /no characters left/, () => post(ROLL, {}, game.keys[1])],
    ['a form from another origin', 403, /another site/, () => form({ Origin: 'https://elsewhere.test' })],
    ['a form from a sister site', 403, /another site/, () => form({ 'Sec-Fetch-Site': 'same-site' })],
    [
      'a foreign form through a proxy’s password',
      403,
      /another site/,
      () => form({ Origin: 'null', Authorization: 'Basic YTpi' }),
    ],
    ['malformed JSON', 400, /not valid JSON/, () => post('{"type":')],
    ['an unknown action', 400, /no action “constructor”/, () => post({ type: 'constructor' })],
    ['dice from the client', 400, /no field called “faces”/, () => post({ ...ROLL, faces: [6] })],
    ['a count as text', 400, /“count” must be a whole number from 1 to 50/, () => post({ ...ROLL, count: '2' })],
    ['a long label', 400, /at most 120/, () => post({ type: 'roll-dice', notation: 'd6', label: 'x'.repeat(121) })],
    ['a control character', 400, /control character/, () => post({ type: 'roll-dice', notation: 'd6', label: 'a\0' })],
    ['an oversized body', 413, /512 kB/, () => post({ ...ROLL, pad: 'x'.repeat(600_000) })],
    ['a GET', 405, /POST/, () => fetch(`${game.api}/actions`)],
    ['a bad page of the log', 400, /“after”/, () => fetch(`${game.api}/log?after=x`)],
    ['an unknown campaign', 404, /no campaign/, () => fetch(`${server.url}/api/campaigns/${'a'.repeat(21)}/log`)],
    ['an unknown route', 404, /no such route/, () => fetch(`${server.url}/api/nothing`)],
  ])('%s', async (_, status, detail, send) => {
    const response = await send();
    expect([response.status, response.headers.get('Content-Type')]).toEqual([status, 'application/problem+json']);
    expect(await response.json()).toMatchObject({ status, detail: expect.stringMatching(detail) });
    expect(await game.log()).toHaveLength(2);
  });

  test('an oversized body of unstated length is refused before it ends', async () => {
    const request = httpRequest(`${game.api}/actions`, { method: 'POST' });
    request.write('x'.repeat(700_000));
    const response = await new Promise((resolve) => request.on('response', resolve));
    expect(response.statusCode).toBe(413);
    request.destroy();
  });
});

test.each([
  [{ name: '' }, /“name” cannot be empty/],
  [{ players: ['Sam', 'sam'] }, /Two seats are called sam/],
  [{ ruleset: 'chess' }, /one of: recipe, ose-level0, adnd2e-house, dice-only/],
  [{ options: { charactersPerPlayer: 0 } }, /“options charactersPerPlayer” must be a whole number from 1 to 200/],
  [{ options: { sharing: 'xp' } }, /no field called “sharing”/],
  [{ id: 'a'.repeat(21) }, /no field called “id”/],
])('a campaign is not opened with %j', async (asked, detail) => {
  await expect(openCampaign(server.url, asked)).rejects.toThrow(detail);
});

test('a reissued invite replaces the old one, and the DM can see it again', async () => {
  const game = await openCampaign(server.url);
  const { keys } = await game.act(0, { type: 'reissue-key', seat: 1 });
  expect((await game.send(1, ROLL)).status).toBe(401);
  game.keys[1] = keys[0].key;
  await game.act(1, ROLL);
  const invites = (seat) => fetch(`${game.api}/invites`, { headers: { Authorization: `Bearer ${game.keys[seat]}` } });
  expect((await (await invites(0)).json()).seats).toEqual([keys[0], game.seats[1]]);
  expect((await invites(1)).status).toBe(403);
});

test('public reads allow any origin, and a watcher’s request is answered 304 until the log grows', async () => {
  const game = await openCampaign(server.url);
  const first = await fetch(game.api);
  expect(first.headers.get('Access-Control-Allow-Origin')).toBe('*');
  const ask = async () => (await fetch(game.api, { headers: { 'If-None-Match': first.headers.get('ETag') } })).status;
  expect(await ask()).toBe(304);
  await game.act(1, ROLL);
  expect(await ask()).toBe(200);
});
