import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { newSecret } from '../../src/cli/settings.ts';
import { getJson, openCampaign } from '../support/api.ts';
import { altered } from '../support/forgery.ts';
import { startServer } from '../support/server.ts';

const DICE = { type: 'roll-dice', notation: '3d6' };
const server = await startServer();
afterAll(() => server.stop());

async function page(url) {
  const response = await fetch(url);
  return { status: response.status, text: (await response.text()).replace(/\s+/g, ' ') };
}
const saying = (status, words) => ({ status, text: expect.stringContaining(words) });

/** A campaign whose entries 1 to 4 are rolls, and a way to change their rows by hand. */
async function played() {
  const campaign = await openCampaign(server.url);
  const rolls = [null];
  for (const seat of [1, 1, 1, 1]) rolls.push(await campaign.act(seat, DICE));
  // With no snapshot yet, only a process that has read the log can show anything past the damage.
  await fetch(campaign.home);
  const database = new DatabaseSync(join(server.data, 'rollbook.sqlite'), { timeout: 10_000 });
  onTestFinished(() => database.close());
  const set = (seq, column, value) =>
    database.prepare(`UPDATE entries SET ${column} = ? WHERE campaign = ? AND seq = ?`).run(value, campaign.id, seq);
  const remove = (seq) => database.prepare('DELETE FROM entries WHERE campaign = ? AND seq = ?').run(campaign.id, seq);
  return { ...campaign, rolls, set, remove };
}

test.each([
  ['edited', (jws) => altered(jws, ({ result }) => Object.assign(result, { total: 999 }))],
  ['blanked', () => ''],
  ['junk', () => 'junk'],
])('an entry that is %s is called damaged wherever it would show, and all else works', async (_, change) => {
  const { rolls, set, home, api, act } = await played();
  const changed = change(rolls[2].entry);
  set(2, 'jws', changed);
  for (const url of [rolls[2].url, `${server.url}/api/entries/${rolls[2].id}`]) {
    expect(await page(url)).toEqual(saying(409, 'damaged. Entry 2 fails'));
  }
  for (const url of [rolls[3].url, home, `${home}/seat/1`])
    expect(await page(url)).toEqual(saying(200, 'damaged at entry 2.'));
  expect(await page(`${home}/audit`)).toEqual(saying(200, 'damaged, first at entry 2'));
  expect(await page(`${home}/feed.xml`)).toEqual(saying(409, 'Entry 2 fails'));
  const csv = (await (await fetch(`${home}/rolls.csv`)).text()).trim().split('\r\n');
  expect(csv.map((line) => /roll-dice|damaged/.exec(line)?.[0])).toEqual([
    undefined,
    'roll-dice',
    'damaged',
    'roll-dice',
    'roll-dice',
  ]);
  for (const url of [`${home}/log.json`, `${api}/log`]) expect((await getJson(url)).entries[2]).toBe(changed);
  await act(1, DICE);
});

test.each([200, 409])('the audit (%i) links to every damaged entry, and gives the log', async (status) => {
  const { rolls, set, home } = await played();
  set(1, 'erase_after', '2999-01-01T00:00:00.000Z');
  set(2, 'jws', 'junk');
  set(status === 200 ? 3 : 4, 'jws', '');
  const audit = await page(`${home}/audit`);
  const linked = [...audit.text.matchAll(/href="\/r\/([\w-]+)"[^>]*>Entry \d+<\/a>\s*:/g)].map(([, id]) => id);
  expect([audit.status, linked]).toEqual([status, [1, 2, status === 200 ? 3 : 4].map((seq) => rolls[seq].id)]);
  expect((await getJson(`${home}/log.json`)).entries).toHaveLength(5);
});

test('the audit names damage that is far from the end, and a last entry that has gone', async () => {
  const { set, remove, home, act, send } = await played();
  for (let seq = 5; seq <= 260; seq++) await act(1, DICE);
  set(20, 'jws', 'junk');
  remove(40);
  async function audit() {
    const { text } = await page(`${home}/audit`);
    expect(text).toContain('Signed log');
    const flaws = /id="damage".*?<\/section>/.exec(text)[0].replace(/<[^>]+>/g, '');
    return flaws.match(/Entry \d+ ?: it is \w+/g).map((flaw) => flaw.replace(' :', ':'));
  }
  const early = ['Entry 20: it is not', 'Entry 40: it is missing'];
  expect(await audit()).toEqual(early);
  remove(260);
  expect((await send(1, DICE)).status).toBe(409);
  expect(await audit()).toEqual([...early, 'Entry 260: it is missing']);
});

test('once one process has missed a log’s last entry, the audit of every process names it', async () => {
  const { remove, at, send } = await played();
  remove(4);
  expect((await send(1, DICE)).status).toBe(409);
  const fresh = await startServer({ ROLLBOOK_DATA: server.data });
  onTestFinished(() => fresh.stop());
  const { home, act } = at(fresh.url);
  expect(await page(`${home}/audit`)).toEqual(saying(200, 'damaged, first at entry 4'));
  // A host who has put back an older copy restarts, and play goes on.
  await act(1, DICE);
  expect((await page(`${home}/audit`)).text).not.toContain('damaged, first at');
});

test('a site that lacks the signer’s key says on every page and answer that it cannot vouch', async () => {
  const campaign = await openCampaign(server.url);
  const { id } = await campaign.act(1, { type: 'roll-character' });
  const stranger = await startServer({ ROLLBOOK_DATA: server.data, ROLLBOOK_SECRET: newSecret() });
  onTestFinished(() => stranger.stop());
  const { home, api } = campaign.at(stranger.url);
  const inCampaign = [
    '',
    '/print/sheets',
    '/rolls.csv',
    '/feed.xml',
    '/character/1/1/sheet.txt',
    '/character/1/1/sheet.json',
  ];
  for (const url of [...inCampaign.map((path) => home + path), api, `${api}/characters`, `${stranger.url}/r/${id}`]) {
    expect(await page(url), url).toEqual(saying(200, 'cannot vouch'));
  }
  expect((await page(`${stranger.url}/r/${id}`)).text).not.toContain('Signed.');
});
