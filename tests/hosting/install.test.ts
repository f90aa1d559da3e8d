import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { openCampaign } from '../support/api.ts';
import { FULL, sample } from '../support/depth.ts';
import { cleanEnv, ROOT, scratch } from '../support/server.ts';
import { CHARACTER } from '../support/storage-contract.ts';
import { page, says, serve } from './support.ts';
import { tlsProxyTo } from './tls-proxy.ts';

const VERIFIED =
  /^Verified through entry 1, [^\n]+\nCampaign: “The Sunless Mill”, id [\w-]{21}\.\nIts last entry is dated [^\n]+\n$/;
const repository = scratch();
const clone = scratch();

// npm runs under the Node that started these tests, which may be older than the one that the launcher found.
const PATH = [dirname(process.env.npm_node_execpath ?? process.execPath), process.env.PATH].join(delimiter);
const HOST = { PATH, NODE_ENV: undefined, npm_config_audit: 'false', npm_config_prefer_offline: 'true' };

function run(cwd, command, args, settings = HOST) {
  return promisify(execFile)(command, args, { cwd, env: cleanEnv(settings), maxBuffer: 1e8 });
}

async function rolledAt(url) {
  const campaign = await openCampaign(url);
  const rolled = await campaign.act(1, CHARACTER);
  return { campaign, rolled, verifyArgs: [campaign.home, '--keys', `${url}/.well-known/jwks.json`] };
}

// The files as they are now, committed or not.
beforeAll(async () => {
  if (!FULL) return;
  const { stdout } = await run(ROOT, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const files = stdout.split('\0').filter((file) => file && existsSync(join(ROOT, file)));
  for (const file of files) cpSync(join(ROOT, file), join(repository, file));
  const git = (args) => run(repository, 'git', args.split(' '));
  await git('init');
  await git('add .');
  await git('-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -m Test');
  await run(clone, 'git', ['clone', repository, '.']);
});

test.runIf(FULL)(
  'a fresh clone builds once, installs the tests’ tools only for tests, and keeps stdout for the result',
  async () => {
    const { verifyArgs } = await rolledAt((await serve()).url);
    const first = await run(clone, 'npm', ['run', '-s', 'verify', '--', ...verifyArgs]);
    expect(first.stdout).toMatch(VERIFIED);
    const madeAt = (path) => statSync(join(clone, path)).ctimeMs;
    const [installed, built] = ['node_modules/astro', 'dist/app/main.js'].map(madeAt);
    const tools = () =>
      ['lighthouse', '@playwright/test', '@biomejs/biome'].map((name) =>
        ['.', 'tests'].some((folder) => existsSync(join(clone, folder, 'node_modules', name))),
      );

    const [, launcher] = JSON.parse(readFileSync(join(clone, 'package.json'))).scripts.start.split(' ');
    const server = await serve({ ...HOST, ROLLBOOK_DATA: '' }, ['node', join(clone, launcher)]);
    expect((await page((await rolledAt(server.url)).rolled.url)).status).toBe(200);
    expect(madeAt('node_modules/astro')).toBe(installed);
    expect(tools()).toEqual([false, false, false]);
    expect((await run(clone, 'npm', ['test', '--', 'unit/storage'])).stdout).toContain('passed');
    await run(clone, 'npm', ['run', 'backup', '--', join(scratch(), 'backup')]);
    expect(tools()).toEqual([true, true, true]);
    expect(madeAt('dist/app/main.js')).toBe(built);
    expect(readdirSync(join(clone, '.data'))).toContain('rollbook.sqlite');
    expect((await run(clone, 'git', ['status', '--porcelain'])).stdout).toBe('');
  },
);

async function packed() {
  const folder = scratch();
  await run(FULL ? clone : ROOT, 'npm', ['pack', '--pack-destination', folder]);
  return join(folder, readdirSync(folder)[0]);
}

const gitUrl = () => `git+${pathToFileURL(repository)}`;

const SOURCES = [
  ['npm pack', packed, false],
  ['a git URL', gitUrl, false],
  ['a git URL, globally', gitUrl, true],
];

describe.each(sample(SOURCES, SOURCES.length))('installed from %s', (_, source, isGlobal) => {
  const project = scratch();
  const bin = join(project, isGlobal ? 'bin/rollbook' : 'node_modules/.bin/rollbook');
  beforeAll(async () => {
    writeFileSync(join(project, 'package.json'), '{}');
    await run(project, 'npm', ['install', ...(isGlobal ? ['-g', '--prefix', project] : []), await source()]);
  });

  test('serves and verifies, with its data in the home folder and nothing written beside its code', async () => {
    const files = () => readdirSync(join(project, isGlobal ? 'lib' : '', 'node_modules/rollbook'), { recursive: true });
    const [HOME, before] = [scratch(), files()];
    const { url } = await serve({ HOME, ROLLBOOK_DATA: '' }, [bin]);
    const { rolled, verifyArgs } = await rolledAt(url);
    const shown = await page(rolled.url);
    expect(shown).toEqual({ status: 200, text: says('Mira') });
    for (const path of ['/', '/new', '/rules/ose-level0', ...shown.text.match(/\/_astro\/[^"]+/g)]) {
      expect((await page(url + path)).status, path).toBe(200);
    }
    expect((await run(project, bin, ['verify', ...verifyArgs], {})).stdout).toMatch(VERIFIED);
    expect(readdirSync(join(HOME, '.rollbook'))).toContain('secret');
    expect(files()).toEqual(before);
  });

  test('behind a TLS proxy, makes https links and Secure cookies, and takes its own forms alone', async () => {
    const { url, certificate } = await tlsProxyTo((await serve({}, [bin])).url);
    const { campaign, rolled, verifyArgs } = await rolledAt(url);
    expect([rolled.url, campaign.dmUrl].map((link) => new URL(link).origin)).toEqual([url, url]);
    const post = (path, fields, headers) =>
      fetch(campaign.api + path, { method: 'POST', body: new URLSearchParams(fields), headers, redirect: 'manual' });
    const [cookie] = (await post('/join', { key: campaign.dmKey }, { Origin: url })).headers.getSetCookie();
    expect(cookie).toContain('; Secure');
    const Cookie = cookie.split(';')[0];
    for (const link of [rolled.url, `${campaign.home}/desk/players`]) {
      const { text } = await page(link, { headers: { Cookie } });
      expect(text).toContain(`${url}/`);
      expect(text).not.toContain('http://127.0.0.1');
    }
    const verdict = await run(project, bin, ['verify', ...verifyArgs], { NODE_EXTRA_CA_CERTS: certificate });
    expect(verdict.stdout).toMatch(VERIFIED);
    const roll = { _seat: '0', type: 'roll-dice', notation: 'd20', label: 'Luck' };
    expect((await post('/actions', roll, { Cookie, Origin: 'https://example.com' })).status).toBe(403);
    expect((await post('/actions', roll, { Cookie, Origin: url })).status).toBe(303);
    expect(await campaign.log()).toHaveLength(3);
  });
});
