import { describe, expect, test, vi } from 'vitest';
import { databaseFrom } from '../../src/server/site.ts';
import { openCampaign, postJson } from '../support/api.ts';
import { CHARACTER, DICE } from '../support/storage-contract.ts';
import { relayTo } from './relay.ts';
import { engines, onPostgres, page, says, serve, tally, times, usePostgres } from './support.ts';

const postgres = usePostgres();
const ONCE = { 'Idempotency-Key': 'once' };
const until = (check) => vi.waitUntil(check, { timeout: 120_000 });

/** Both seats of each campaign roll until `stop`, or until the server has gone. */
function keepRolling(campaigns) {
  const answers = [];
  let going = true;
  const rolling = times(campaigns.length * 2, async (index) => {
    while (going) {
      const answer = await campaigns[index >> 1].send(1 + (index % 2), DICE).catch(() => undefined);
      if (!answer) return;
      answers.push(answer);
    }
  });
  return {
    answers,
    async more(status, count) {
      const from = answers.length;
      await until(() => tally(answers.slice(from))[status] >= count);
    },
    stop() {
      going = false;
      return rolling;
    },
  };
}

async function expectNothingLost(campaigns, answers) {
  const stored = new Set((await Promise.all(campaigns.map((campaign) => campaign.log()))).flat());
  expect(answers.filter(({ status, body }) => status === 201 && !stored.has(body.entry))).toEqual([]);
  for (const campaign of campaigns) expect(await campaign.verify()).toMatchObject({ status: 'verified' });
}

describe.each(engines(postgres))('on %s', (_, emptySite) => {
  async function twoProcesses() {
    const settings = await emptySite();
    return { settings, servers: await times(2, () => serve(settings)) };
  }

  test('of 50 requests for a last character, across two processes, exactly one rolls', async () => {
    const { servers } = await twoProcesses();
    for (let round = 0; round < 5; round++) {
      const campaign = await openCampaign(servers[0].url, { options: { charactersPerPlayer: 1 } });
      const answers = await times(50, (index) => campaign.at(servers[index % 2].url).send(1, CHARACTER));
      expect(tally(answers)).toEqual({ 201: 1, 409: 49 });
      expect(await campaign.at(servers[1].url).verify()).toMatchObject({ status: 'verified', seq: 1 });
    }
  });

  test('two processes write one log, and a request sent to both counts once', async () => {
    const { servers } = await twoProcesses();
    const campaign = await openCampaign(servers[0].url);
    const send = (index) => campaign.at(servers[index % 2].url).send(1, DICE, { 'Idempotency-Key': `${index >> 1}` });
    const answers = await times(40, send);
    expect(tally(answers)).toEqual({ 200: 20, 201: 20 });
    expect(answers.map(({ body }) => body.entry)).toEqual(answers.map((_, index) => answers[index ^ 1].body.entry));
    expect(await campaign.verify()).toMatchObject({ status: 'verified', seq: 20 });
  });

  test('kill -9 under load loses no roll that was answered', async () => {
    const settings = await emptySite();
    let server = await serve(settings);
    let campaigns = await times(4, () => openCampaign(server.url));
    const answers = [];
    for (let kills = 0; kills < 3; kills++) {
      const load = keepRolling(campaigns);
      await load.more(201, 30);
      await server.stop('SIGKILL');
      await load.stop();
      answers.push(...load.answers);
      server = await serve(settings);
      campaigns = campaigns.map((campaign) => campaign.at(server.url));
    }
    expect(Object.keys(tally(answers))).toEqual(['201']);
    await expectNothingLost(campaigns, answers);
  });

  test('a roll whose HTTP reply is lost is given again, even by a new process', async () => {
    const settings = await emptySite();
    const server = await serve(settings);
    const campaign = await openCampaign(server.url);
    const network = await relayTo(server.url);
    network.loseReplyTo('/actions');
    await expect(campaign.at(network.url).send(1, CHARACTER, ONCE)).rejects.toThrow('fetch failed');
    const [, stored] = await campaign.log();
    await server.stop('SIGKILL');
    const again = campaign.at((await serve(settings)).url);
    expect(await again.send(1, CHARACTER, ONCE)).toMatchObject({ status: 200, body: { entry: stored } });
    expect(await again.characters()).toHaveLength(1);
  });

  test('a deletion that races rolls in another process leaves nothing, and every link says so', async () => {
    const { settings, servers } = await twoProcesses();
    const campaign = await openCampaign(servers[0].url);
    const remove = (name) =>
      postJson(`${campaign.api}/delete`, { name }, { Authorization: `Bearer ${campaign.dmKey}` });
    const load = keepRolling([campaign.at(servers[1].url)]);
    // Past the first snapshot.
    await load.more(201, 105);
    expect((await remove('The Sunny Mill')).status).toBe(400);
    expect((await remove('The Sunless Mill')).status).toBe(204);
    await load.more(410, 4);
    await load.stop();
    expect(Object.keys(tally(load.answers))).toEqual(['201', '410']);

    const database = databaseFrom(settings);
    expect(await database.query('SELECT DISTINCT jws, erasure FROM entries')).toEqual([
      { jws: '', erasure: 'deleted' },
    ]);
    expect(await database.query('SELECT * FROM snapshots')).toEqual([]);
    await database.close();
    const last = load.answers.findLast(({ status }) => status === 201).body.url;
    for (const link of [last, campaign.home, campaign.dmUrl, `${campaign.api}/log`, `${campaign.home}/log.json`]) {
      expect(await page(link)).toEqual({ status: 410, text: says('has deleted this campaign') });
    }
  });
});

test('a roll whose commit is not acknowledged shows no dice, and is given when asked for again', async () => {
  const settings = await onPostgres(postgres);
  const network = await relayTo(settings.DATABASE_URL);
  const campaign = await openCampaign((await serve({ ...settings, DATABASE_URL: network.url })).url);
  network.loseReplyTo('INSERT INTO entries');
  const lost = await campaign.send(1, CHARACTER, ONCE);
  expect(lost.status).toBe(503);
  expect(Object.keys(lost.body)).toEqual(['type', 'title', 'status', 'detail']);
  const [, stored] = await until(async () => (await campaign.log()).length === 2 && campaign.log());
  expect(await campaign.send(1, CHARACTER, ONCE)).toMatchObject({ status: 200, body: { entry: stored } });
  expect(await campaign.verify()).toMatchObject({ status: 'verified', seq: 1 });
});

test.each([
  ['DATABASE_URL', 'fast'],
  ['DATABASE_URL', 'immediate'],
  ['NETLIFY_DB_URL', 'immediate'],
])('Postgres by %s, stopped (%s) in mid-run: 503 with no dice, then recovery', async (setting, mode) => {
  const { DATABASE_URL, ...settings } = await onPostgres(postgres);
  const server = await serve({ ...settings, [setting]: DATABASE_URL });
  const campaigns = await times(3, () => openCampaign(server.url));
  const load = keepRolling(campaigns);
  await load.more(201, 20);
  await postgres.stop(mode);
  await load.more(503, 20);
  const during = [await page(campaigns[0].home), await page(`${server.url}/rules/ose-level0`)];
  await postgres.start();
  await load.more(201, 20);
  await load.stop();

  expect(during).toMatchObject([{ status: 503, text: says('reach its database') }, { status: 200 }]);
  const refusals = load.answers.filter(({ status }) => status !== 201).map(({ body }) => JSON.stringify(body));
  expect([...new Set(refusals)]).toEqual([says('"status":503,"detail":"Rollbook cannot reach')]);
  await expectNothingLost(campaigns, load.answers);
  expect((await page(campaigns[0].home)).status).toBe(200);
  for (const key of [...campaigns[0].keys, settings.ROLLBOOK_SECRET]) expect(server.output()).not.toContain(key);
});

test('a server that starts before its Postgres waits for it, and never falls back to SQLite', async () => {
  const settings = await onPostgres(postgres);
  await postgres.stop();
  const server = await serve(settings);
  const refused = await openCampaign(server.url).catch((error) => error.message);
  await postgres.start();
  expect(refused).toContain('503');
  expect((await (await openCampaign(server.url)).send(1, CHARACTER)).status).toBe(201);
});
