import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readEntry } from '../../src/ledger/entry.ts';
import { corpusLogs, load, SECRETS } from '../released/ac75f81/corpus.ts';
import { openCampaign } from '../support/api.ts';
import { heavyTable } from '../support/heavy.ts';
import { scratch, startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.stop());

const text = async (url, init) => (await fetch(url, init)).text();
const checked = (game, post) =>
  text(`${game.home}/audit/links`, { method: 'POST', body: new URLSearchParams({ text: post }) });

test('the best of five says so on its page, in its text, preview and feed, to the link check and in the audit', async () => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const rolls = [];
  for (const plus of [1, 2, 9, 3, 4])
    rolls.push(await game.act(1, { type: 'roll-dice', notation: `d1+${plus}`, label: 'attack' }));
  const alone = await game.act(2, { type: 'roll-dice', notation: 'd20', label: 'attack' });
  const run = /5 rolls labelled “attack” by Mira within (a minute|\d minutes): 2, 3, 10, 4, 5/;
  const page = await text(rolls[2].url);
  expect(/og:description" content="([^"]*)/.exec(page)[1]).toMatch(run);
  expect(/<textarea[^>]*>([^<]*)/.exec(page)[1]).toMatch(run);
  expect((await text(`${game.home}/feed.xml`)).match(new RegExp(run, 'g'))).toHaveLength(5);
  expect(await checked(game, rolls[2].url)).toMatch(run);
  expect(await text(`${game.home}/audit`)).toMatch(run);
  expect(await text(`${game.home}/audit`)).toContain('1 free roll, no repeats');
  expect(await text(alone.url)).not.toContain('One of');
});

test('a run that later entries bury is still found, from the audit’s link to earlier ones', async () => {
  const game = await openCampaign(server.url);
  for (const plus of [1, 2]) await game.act(1, { type: 'roll-dice', notation: `d1+${plus}`, label: 'attack' });
  for (let times = 0; times < 4; times++) await game.act(0, heavyTable());
  const audit = await text(`${game.home}/audit`);
  expect(audit).toContain('2 free rolls, no repeats in those entries');
  const [earlier] = /\?runs-before=\d+/.exec(audit);
  expect(await text(`${game.home}/audit${earlier}`)).toContain('2 rolls labelled “attack” by Mira');
});

test('a call that is made twice, and an allowance that is raised and lowered, are in the audit', async () => {
  const game = await openCampaign(server.url, { options: { charactersPerPlayer: 1 } });
  const answers = [];
  for (const [index, label] of ['Save vs poison', 'save vs. poison'].entries()) {
    await game.act(0, { type: 'call-roll', notation: `d1+${index}`, label });
    answers.push(await game.act(1, { type: 'answer-call', call: index + 1 }));
  }
  await game.act(0, { type: 'change-options', options: { charactersPerPlayer: 3 } });
  await game.act(1, { type: 'roll-character', count: 3 });
  await game.act(0, { type: 'change-options', options: { charactersPerPlayer: 1 } });
  const audit = await text(`${game.home}/audit`);
  expect(audit).toContain('The DM called on Mira for “Save vs poison” 2 times: 1, 2');
  expect(audit).toContain('2 more characters, rolled while the allowance was higher');
  expect(await text(answers[0].url)).toContain('2 times, and this is roll 1');
});

test('an overruled magic item no longer stands, and the next is called attempt 2', async () => {
  const game = await openCampaign(server.url, { ruleset: 'adnd2e-house' });
  await game.act(0, { type: 'set-presets', items: 2 });
  await game.act(1, { type: 'roll-character' });
  const assign = { str: 0, int: 1, wis: 2, dex: 3, con: 4, cha: 5 };
  await game.act(1, {
    type: 'build',
    character: 1,
    assign,
    race: 'human',
    classes: ['fighter'],
    alignment: 'NG',
    name: 'Sel',
  });
  await game.act(1, { type: 'roll-details', character: 1 });
  const first = await game.act(1, { type: 'roll-item', character: 1 });
  await game.act(0, { type: 'rule-item', seat: 1, character: 1, verdict: 'unsuitable', reason: 'No use' });
  const second = await game.act(1, { type: 'roll-item', character: 1 });
  expect(await text(first.url)).toContain('attempt 1 of 2; it no longer stands: the DM ruled it unsuitable');
  expect(await checked(game, first.url)).toContain('but it no longer stands');
  expect(await text(second.url)).toContain('attempt 2 of 2');
  expect(/og:description" content="([^"]*)/.exec(await text(second.url))[1]).not.toContain('rolled once');
  expect(await checked(game, second.url)).toContain('It still stands');
});

test('the entry that voids a character is sound, and the roll that it voids is not', async () => {
  const game = await openCampaign(server.url);
  const rolled = await game.act(1, { type: 'roll-character' });
  const voiding = await game.act(0, { type: 'void-character', seat: 1, character: 1, reason: 'Too early' });
  expect(await checked(game, `“${voiding.url}”`)).toContain('✓ Genuine');
  expect(await checked(game, `${rolled.url}…`)).toContain('but it no longer stands');
});

test('an old link that lost its last underscore is found', async () => {
  const ROLLBOOK_DATA = scratch();
  writeFileSync(join(ROLLBOOK_DATA, 'rollbook.sqlite'), load('rollbook.sqlite'));
  const old = await startServer({ ROLLBOOK_DATA, ...SECRETS });
  onTestFinished(() => old.stop());
  const kept = corpusLogs().filter(({ entries }) => !readEntry(entries[0]).action.expires);
  const { id, campaign } = kept
    .flatMap(({ entries }) => entries.map(readEntry))
    .find((entry) => /[^_-]_$/.test(entry.id));
  const cut = `${old.url}/r/${id.slice(0, -1)}`;
  expect(await fetch(cut)).toMatchObject({ status: 200, url: `${cut}_` });
  expect(await checked({ home: `${old.url}/c/${campaign}` }, cut)).toContain('Genuine, from this campaign');
});

test('an invite that lost its last underscore or dash still opens its seat', async () => {
  const players = Array.from({ length: 100 }, (_, index) => `Player ${index}`);
  let invite = '';
  while (!invite) {
    const { seats } = await openCampaign(server.url, { players });
    invite = seats.find(({ url }) => /[_-]$/.test(url))?.url ?? '';
  }
  expect(await fetch(invite.slice(0, -1))).toMatchObject({ status: 200, url: invite });
});
