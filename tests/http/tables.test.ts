import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readEntry } from '../../src/ledger/entry.ts';
import { openCampaign, postJson } from '../support/api.ts';
import { ROOT, startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.stop());
const read = (text) => postJson(`${server.url}/api/read-table`, { text });
const seenBy = async (game, seat, url) => (await fetch(url, { headers: { cookie: game.cookie(seat) } })).text();
const saved = (name) => readFileSync(join(ROOT, 'tests/spreadsheets/saved', name));

const FEN_ROAD = {
  name: 'Fen road, by night',
  dice: '2d6',
  columns: ['Encounter', 'Carrying'],
  rows: [
    { min: 2, max: 2, cells: ['Café owner; lost', 'Ink, quill'] },
    { min: 3, max: 5, cells: ['2d4 goblins', 'A "lucky" coin'] },
    { min: 6, max: 8, cells: ['Miller’s geese', ''] },
    { min: 9, max: 11, cells: ['Fog then rain', '3'] },
    { min: 12, max: 12, cells: ['"Old" Zoë', '1d6 × 10 gp'] },
  ],
};

/** Fills in the loader's form as a browser does: Preview, and then Save with the text that the preview holds. */
async function load(game, type, fields) {
  const page = `${game.home}/desk/${type === 'save-tables' ? 'tables' : 'rules'}`;
  const send = (url, more) => {
    const body = new FormData();
    const action = JSON.stringify({ type });
    for (const field of Object.entries({ _form: action, _action: action, _seat: '0', ...fields, ...more }))
      body.append(...field);
    return fetch(url, { method: 'POST', body, headers: { cookie: game.cookie(0) }, redirect: 'manual' });
  };
  const preview = await (await send(page)).text();
  const text = fields.text ?? (await fields.file.text());
  const _previewed = /name="_previewed" value="([^"]*)"/.exec(preview)[1];
  return { preview, status: (await send(`${game.api}/actions`, { _previewed, text, file: '' })).status };
}

test.each(['commas.csv', 'semicolons.csv', 'tabs.tsv', 'all-quoted.csv', 'clipboard.txt'])(
  'LibreOffice’s %s is read, uploaded and downloaded as one table',
  async (name) => {
    const expected = { tables: [FEN_ROAD], skipped: [] };
    expect((await read(saved(name).toString())).body).toEqual(expected);
    const game = await openCampaign(server.url, { ruleset: 'dice-only' });
    expect((await load(game, 'save-tables', { file: new File([saved(name)], name) })).status).toBe(303);
    expect((await read(await seenBy(game, 0, `${game.home}/tables.csv`))).body).toEqual(expected);
  },
);

test('a file with a byte-order mark and CRLF, as Windows saves it, is uploaded as the same table', async () => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const file = new File([`\ufeff${saved('semicolons.csv').toString().replaceAll('\n', '\r\n')}`], 'Road.CSV');
  expect((await load(game, 'save-tables', { file })).status).toBe(303);
  expect((await read(await seenBy(game, 0, `${game.home}/tables.csv`))).body.tables).toEqual([FEN_ROAD]);
});

test.each(['windows-1252.csv', 'utf-16.tsv'])('LibreOffice’s %s is refused, with the way to save it', async (name) => {
  const game = await openCampaign(server.url);
  const { preview, status } = await load(game, 'save-tables', { file: new File([saved(name)], name) });
  expect([status, await game.log().then(({ length }) => length)]).toEqual([307, 1]);
  expect(preview).toContain('Save it as CSV with the character set UTF-8');
});

test('a d1000 table of sentences loads, and its roll shows the row', async () => {
  const game = await openCampaign(server.url, { ruleset: 'adnd2e-house' });
  const sentence = 'The <road> bends here, and the wind smells of rain. '.repeat(5);
  const text = Array.from({ length: 1000 }, (_, index) => `${index + 1}\tOmen ${index + 1}! ${sentence}`).join('\n');
  expect((await load(game, 'save-tables', { text: `Omens\n${text}` })).status).toBe(303);
  const { url, result } = await game.act(0, { type: 'roll-table', table: 'Omens' });
  expect(await (await fetch(url)).text()).toContain(`Omen ${result.total}! The &lt;road&gt;`);
  expect(await seenBy(game, 0, `${game.home}/rules?table=Omens`)).toContain('Omen 1000!');
  expect((await game.verify()).status).toBe('verified');
});

test('four tables of 950 backgrounds load at once, and the Rules tab shows them', async () => {
  const game = await openCampaign(server.url);
  const rows = (hp) =>
    Array.from(
      { length: 950 },
      (_, index) => `${index + 1},Trade ${hp}/${index},A sack of turnips,Pitchfork (as spear)`,
    );
  const text = [1, 2, 3, 4].flatMap((hp) => [`${hp} hit points`, 'Roll,Trade,Item,Weapon', ...rows(hp)]).join('\n');
  expect((await load(game, 'load-tables', { table: 'backgrounds', text })).status).toBe(303);
  const [{ hp, background }] = (await game.act(1, { type: 'roll-character' })).result.characters;
  expect(background).toContain(`Trade ${Math.min(hp, 4)}/`);
  expect(await (await fetch(`${game.home}/rules`)).text()).toContain('Trade 4/949');
});

test('a sealed roll on a table is the DM’s alone until its reveal', async () => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  await game.act(0, { type: 'save-tables', tables: [FEN_ROAD] });
  const { url, sealed } = await game.act(0, { type: 'seal-roll', table: FEN_ROAD.name, modifier: 20 });
  expect(await seenBy(game, 0, url)).toContain('Zoë');
  expect(await seenBy(game, 1, url)).not.toContain('Zoë');
  const { result } = await game.act(0, { type: 'reveal-roll', number: 1 });
  expect({ number: 1, ...result }).toEqual(sealed);
  expect((await game.verify()).status).toBe('verified');
});

test('a closed table’s rows are nowhere that a player can reach, until it is opened', async () => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  await game.act(0, { type: 'save-tables', tables: [FEN_ROAD] });
  await game.act(0, { type: 'roll-table', table: FEN_ROAD.name, modifier: 20 });
  const query = new URLSearchParams({ table: FEN_ROAD.name, edit: FEN_ROAD.name });
  const unvisited = new Set([
    game.home,
    game.api,
    ...['rules', 'tables.csv', 'desk/tables'].map((page) => `${game.home}/${page}?${query}`),
  ]);
  let seen = JSON.stringify((await game.log()).map(readEntry));
  for (const url of unvisited) {
    const page = await seenBy(game, 1, url);
    seen += page;
    for (const [, path] of page.matchAll(/href="(\/(?:c|r|e|api)\/[^"?#]*)"/g)) unvisited.add(server.url + path);
  }
  expect(unvisited.size).toBeGreaterThan(10);
  expect(seen).toContain('Zoë');
  expect(seen).not.toMatch(/goblins|geese|Fog then/);
  await game.act(0, { type: 'open-table', table: FEN_ROAD.name, open: true });
  expect(await seenBy(game, 1, `${game.home}/rules`)).toContain('geese');
  expect((await game.verify()).status).toBe('verified');
});

test.each([{}, { text: 7 }, { text: '' }, { text: '1,Fog\n3,Rain' }, { text: 'x'.repeat(400_001) }])(
  'what is no table gets 400 (%#)',
  async (body) => {
    expect((await postJson(`${server.url}/api/read-table`, body)).status).toBe(400);
  },
);
