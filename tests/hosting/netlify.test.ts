import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { resolveConfig } from '@netlify/config';
import { zipFunctions } from '@netlify/zip-it-and-ship-it';
import { serve as listen } from 'srvx';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FUNCTION_ROUTES } from '../../src/registries/routes.ts';
import { SECURITY_HEADERS } from '../../src/server/http/headers.ts';
import { getJson, openCampaign, postJson } from '../support/api.ts';
import { playEvening } from '../support/discord/evening.ts';
import { personIn } from '../support/discord/person.ts';
import { startDiscord } from '../support/discord/stand-in.ts';
import { tableIn } from '../support/discord/table.ts';
import { ROOT, rollbook, scratch } from '../support/server.ts';
import { CHARACTER, DICE } from '../support/storage-contract.ts';
import { migrateAsNetlify } from './netlify-database.ts';
import { routeTo } from './netlify-routes.ts';
import { page, runSql, SECRET, says, serve, usePostgres } from './support.ts';

const postgres = usePostgres();
const BUNDLES = scratch();

const { config } = await resolveConfig({ cwd: ROOT, repositoryRoot: ROOT, offline: true, buffer: true });
await zipFunctions(
  {
    user: { directories: [config.functionsDirectory] },
    generated: { directories: [join(ROOT, '.netlify/v1/functions')] },
  },
  BUNDLES,
  {
    basePath: ROOT,
    config: {
      '*': { nodeVersion: config.build.environment.NODE_VERSION, includedFiles: config.functions['*'].included_files },
    },
    manifest: join(BUNDLES, 'manifest.json'),
  },
);
const { functions } = JSON.parse(readFileSync(join(BUNDLES, 'manifest.json'), 'utf8'));
for (const { name, path } of functions) execFileSync('unzip', ['-q', path, '-d', join(BUNDLES, name)]);
const pages = functions.find(({ name }) => name === 'ssr');
const ours = functions.filter((each) => each !== pages);

const deploy = (settings) =>
  serve(
    { BUNDLES, PUBLISH: config.build.publish, CONTEXT: 'production', PUBLISHED: '1', SITE_ID: 'site', ...settings },
    [process.execPath, join(import.meta.dirname, 'netlify-host.ts')],
  );
const production = async () => ({
  ROLLBOOK_SECRET: SECRET,
  NETLIFY_DATABASE: await migrateAsNetlify(await postgres.emptyDatabase()),
});
const asDm = ({ dmKey }) => ({ Authorization: `Bearer ${dmKey}` });
const remove = (campaign) => postJson(`${campaign.api}/delete`, { name: 'The Sunless Mill' }, asDm(campaign));

describe('the manifest', () => {
  test('sends each route to just one function, ahead of the pages', () => {
    const takers = ({ method, path }) =>
      ours.filter((each) => routeTo(each, method.toUpperCase(), path.replace(/\{\w+\}/g, 'x'))).map(({ name }) => name);
    for (const route of FUNCTION_ROUTES) {
      expect(takers(route), route.path).toHaveLength(1);
      expect(takers(route)[0] !== 'api', `${route.path} has a rate limit`).toBe(route.errors.includes(429));
    }
    expect(pages.routes).toMatchObject([{ pattern: '/*', prefer_static: true }]);
    for (const { priority } of ours) expect(priority).toBeGreaterThan(pages.priority);
  });

  test('has two rate limits, each counted by address', () => {
    const limits = functions.flatMap(({ name, trafficRules }) => (trafficRules ? [[name, trafficRules.action]] : []));
    const perMinute = (windowLimit) => ({
      type: 'rate_limit',
      config: {
        rateLimitConfig: { algorithm: 'sliding_window', windowLimit, windowSize: 60 },
        aggregate: { keys: [{ type: 'ip' }, { type: 'domain' }] },
      },
    });
    expect(Object.fromEntries(limits)).toEqual({ act: perMinute(1200), 'open-campaign': perMinute(120) });
  });

  test('asks for Node 24 and streamed answers, in bundles that AWS Lambda takes', () => {
    for (const each of functions) {
      expect(each).toMatchObject({ runtimeVersion: 'nodejs24.x', invocationMode: 'stream' });
      expect(statSync(each.path).size).toBeLessThan(50e6);
    }
  });
});

test('Netlify reads the security headers of the static files', () => {
  expect(config.headers).toContainEqual(expect.objectContaining({ for: '/*', values: SECURITY_HEADERS }));
});

test('in Netlify’s runtime, the bundles roll a character and show its page, its audit and its log', async () => {
  const { url } = await deploy(await production());
  const campaign = await openCampaign(url);
  const rolled = await campaign.act(1, CHARACTER);
  const [{ name }] = await campaign.characters();
  const shown = await page(rolled.url);
  expect(shown).toEqual({ status: 200, text: says(name) });
  expect(await campaign.verify()).toMatchObject({ status: 'verified', seq: 1 });
  expect(await getJson(`${campaign.home}/log.json`)).toEqual({ entries: await campaign.log() });
  const audit = await page(`${campaign.home}/audit`);
  expect(audit).toEqual({ status: 200, text: says(`/r/${rolled.id}`) });
  const keys = `${url}/.well-known/jwks.json`;
  expect(await rollbook(['verify', campaign.home, '--keys', keys])).toMatchObject({
    code: 0,
    stdout: says('Verified'),
  });
  const assets = (shown.text + audit.text).match(/\/_astro\/[^"]+/g);
  const invites = `/api/campaigns/${campaign.id}/invites`;
  for (const path of ['/', '/new', '/rules/ose-level0', `/api/entries/${rolled.id}`, invites, ...assets]) {
    const { status } = await page(url + path, { headers: asDm(campaign) });
    expect(status, path).toBe(200);
  }
  expect((await remove(campaign)).status).toBe(204);
  expect((await page(rolled.url)).status).toBe(410);
});

test('in Netlify’s runtime, the bundles play an evening in Discord', async () => {
  const discord = await startDiscord();
  onTestFinished(() => discord.stop());
  expect(ours.filter((each) => routeTo(each, 'POST', '/api/discord'))).toMatchObject([{ name: 'discord' }]);
  await playEvening(discord, (await deploy({ ...(await production()), ...discord.settings })).url);
});

test.each([
  ['a function', '/api/campaigns/'],
  ['the pages', '/c/'],
])('with DATABASE_URL, the bundle of %s makes the tables', async (_, start) => {
  const { url } = await deploy({ ROLLBOOK_SECRET: SECRET, DATABASE_URL: await postgres.emptyDatabase() });
  expect(await page(url + start + 'a'.repeat(21))).toMatchObject({ status: 404, text: says('campaign') });
});

test('a refused form comes back by a 307 to a page that is not a static file, with what was typed', async () => {
  const { url } = await deploy(await production());
  const hidden = (await page(`${url}/new`)).text.matchAll(/name="(_\w+)" value="([^"]+)"/g);
  const body = new URLSearchParams([...hidden.map((match) => match.slice(1)), ['name', 'The Salt Stair']]);
  const refused = await page(`${url}/api/campaigns`, { method: 'POST', body });
  expect(refused).toEqual({ status: 400, text: says('value="The Salt Stair"') });
});

async function everyRow(url) {
  const { rows } = await runSql(url, `SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`);
  return Promise.all(rows.map(async ({ tablename }) => (await runSql(url, `SELECT * FROM ${tablename}`)).rows));
}

describe.each([
  ['an old production deploy', { PUBLISHED: '0' }, 'not the published version'],
  ['a deploy preview', { CONTEXT: 'deploy-preview', PUBLISHED: '0' }, 'This is a preview'],
  ['a branch deploy', { CONTEXT: 'branch-deploy' }, 'This is a preview'],
  ['a deploy with no context', { CONTEXT: '' }, 'This is a preview'],
])('%s, with the secret and the live database,', (_, kind, why) => {
  test('can be read, and writes nothing', async () => {
    const discord = await startDiscord();
    onTestFinished(() => discord.stop());
    const settings = { ...(await production()), ...discord.settings };
    const opened = await tableIn(discord, (await deploy(settings)).url);
    await opened.act(1, DICE);
    const before = await everyRow(settings.NETLIFY_DATABASE);
    const { url } = await deploy({ ...settings, ...kind });
    const campaign = opened.at(url);
    const refused = { status: 503, body: { detail: says(why) } };
    expect(await campaign.send(1, CHARACTER)).toMatchObject(refused);
    expect(await campaign.send(0, { type: 'reissue-key', seat: 0 })).toMatchObject(refused);
    await expect(openCampaign(url)).rejects.toThrow(why);
    expect(await postJson(`${url}/api/practice`, {})).toMatchObject(refused);
    expect(await remove(campaign)).toMatchObject(refused);
    const { address } = discord.newWebhook(opened.channel.id);
    expect(await postJson(`${campaign.api}/webhook/connect`, { address }, asDm(campaign))).toMatchObject(refused);
    expect(await postJson(`${campaign.api}/webhook/remove`, {}, asDm(campaign))).toMatchObject(refused);
    const joining = personIn(discord, url, opened.channel).type('join', { invite: opened.invites[1] });
    expect(await joining).toMatchObject({ content: says(why) });
    expect(await page(campaign.home)).toEqual({ status: 200, text: says(why) });
    expect(await campaign.log()).toHaveLength(2);
    expect(await everyRow(settings.NETLIFY_DATABASE)).toEqual(before);
  });

  test('applies no migration', async () => {
    const DATABASE_URL = await postgres.emptyDatabase();
    const { url } = await deploy({ ROLLBOOK_SECRET: SECRET, DATABASE_URL, ...kind });
    expect((await page(`${url}/api/campaigns/${'a'.repeat(21)}`)).status).toBe(503);
    expect(await everyRow(DATABASE_URL)).toEqual([]);
  });
});

test('deleting purges all that is cached of a campaign, and another process makes up for a purge that fails', async () => {
  const purges = [];
  const cdn = listen({
    port: 0,
    hostname: '127.0.0.1',
    silent: true,
    gracefulShutdown: false,
    async fetch(request) {
      purges.push((await request.json()).cache_tags);
      return new Response(null, { status: 500 });
    },
  });
  onTestFinished(() => cdn.close(true));
  const settings = { ...(await production()), PURGES: (await cdn.ready()).url };
  const { url, stop } = await deploy(settings);
  const [campaign, other] = [await openCampaign(url), await openCampaign(url)];
  const { id } = await campaign.act(1, DICE);
  const tag = `campaign-${campaign.id}`;
  for (const address of [`${url}/r/${id}/picture.png`, `${url}/api/entries/${id}`, `${campaign.home}/feed.xml`]) {
    const { status, headers } = await fetch(address);
    expect(status, address).toBe(200);
    expect(headers.get('Netlify-Cache-Tag').split(','), address).toContain(tag);
  }
  expect((await remove(campaign)).status).toBe(204);
  expect(purges.at(-1)).toEqual([tag]);
  await stop('SIGKILL');
  await other.at((await deploy(settings)).url).act(1, DICE);
  expect(purges.at(-1)).toEqual([`feed-${other.id}`, tag]);
});

test.each([
  [{ NETLIFY_DATABASE: '' }, 'This site has no database'],
  [{ ROLLBOOK_SECRET: '' }, 'This site has no ROLLBOOK_SECRET'],
  [{ ROLLBOOK_SECRET: 'swordfish' }, 'ROLLBOOK_SECRET must be 32 random bytes'],
])('production with %o says so, and falls back on nothing', async (lack, why) => {
  const { url, data } = await deploy({ ...(await production()), ...lack });
  await expect(openCampaign(url)).rejects.toThrow(`503: ${why}`);
  // The home page's button, as a browser sends it.
  const pressed = await page(`${url}/api/practice`, { method: 'POST', body: new URLSearchParams({}) });
  expect(pressed).toEqual({ status: 503, text: says(why) });
  expect(readdirSync(data)).toEqual([]);
});
