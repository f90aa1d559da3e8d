import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { databaseFrom } from '../../src/server/site.ts';
import { newChannel, personIn, until } from '../support/discord/person.ts';
import { startDiscord } from '../support/discord/stand-in.ts';
import { tableIn } from '../support/discord/table.ts';
import { rollbook, scratch } from '../support/server.ts';
import { engines, onPostgres, onSqlite, SECRET, says, serve, times, usePostgres } from './support.ts';

const postgres = usePostgres();
const discord = await startDiscord();
afterAll(() => discord.stop());
afterEach(() => expect(discord.faults.splice(0)).toEqual([]));

const D6 = { dice: 'd6' };
const DICE = { type: 'roll-dice', notation: '1d6' };

async function siteWithTable(empty) {
  const settings = { ...(await empty()), ...discord.settings };
  const { url } = await serve(settings);
  const table = await tableIn(discord, url);
  const webhook = discord.newWebhook(table.channel.id);
  await table.connect(webhook.address);
  const database = databaseFrom(settings);
  onTestFinished(() => database.close());
  const rows = async () =>
    (
      await Promise.all(
        ['bindings', 'webhooks', 'notes'].map((name) => database.query(`SELECT * FROM discord_${name}`)),
      )
    ).flat();
  return { settings, url, table, webhook, database, rows };
}

describe.each(engines(postgres))('on %s', (_, empty) => {
  test('two processes post each roll once, in order', async () => {
    const { settings, table, webhook } = await siteWithTable(empty);
    const both = [table, table.at((await serve(settings)).url)];
    await times(24, (index) => both[index % 2].act(1, DICE));
    await until(() => webhook.entries().includes(24));
    expect(webhook.entries()).toEqual(Array.from({ length: 24 }, (_, index) => index + 1));
  });

  test('seats and the webhook come back from a backup, which holds no key, and go with the campaign', async () => {
    const { settings, table, webhook } = await siteWithTable(empty);
    await table.act(1, DICE);
    await until(() => webhook.entries().includes(1));
    const file = join(scratch(), 'rollbook.jsonl');
    expect(await rollbook(['backup', file], settings)).toMatchObject({ code: 0 });
    for (const key of [...table.keys, webhook.address.slice(-40)])
      expect(readFileSync(file, 'utf8')).not.toContain(key);

    const moved = await siteWithTable(empty);
    const others = await moved.rows();
    expect(await rollbook(['restore', file], moved.settings)).toMatchObject({ code: 0 });
    const mira = table.people[1].at(moved.url);
    expect(await mira.type('roll', D6)).toMatchObject({ content: says('Mira’s roll 2') });
    await table.at(moved.url).act(2, DICE);
    await until(() => webhook.entries().includes(3));
    expect(webhook.entries()).toEqual([1, 3]);

    await mira.type('leave');
    await rollbook(['restore', file], moved.settings);
    expect(await mira.type('roll', D6)).toMatchObject({ content: says('no seat') });

    expect((await table.delete(moved.url)).status).toBe(204);
    await rollbook(['restore', file], moved.settings);
    expect(await moved.rows()).toEqual(others);
  });

  test('a row that was copied or made up gives no seat, and no webhook', async () => {
    const { url, table, database } = await siteWithTable(empty);
    const other = await tableIn(discord, url);
    const stranger = personIn(discord, url, table.channel, { id: '42' });
    const boxes = await database.query('SELECT box FROM discord_bindings UNION ALL SELECT box FROM discord_webhooks');
    for (const { box } of [...boxes, { box: '{"seat":0}' }, { box: '' }]) {
      await database.query(`DELETE FROM discord_bindings WHERE person = '42'`);
      await database.query(`INSERT INTO discord_bindings VALUES ($1, '42', $2, $3)`, [table.channel.id, table.id, box]);
      expect(await stranger.type('roll', D6)).toMatchObject({ isPrivate: true, content: says('no seat') });
    }
    await database.query('UPDATE discord_bindings SET campaign = $1', [other.id]);
    await database.query('UPDATE discord_webhooks SET campaign = $1', [other.id]);
    expect(await table.people[0].type('roll', D6)).toMatchObject({ content: says('no seat') });
    expect(await other.standing()).toEqual({ state: 'none' });
    expect([await table.lastSeq(), await other.lastSeq()]).toEqual([0, 0]);
  });
});

test('after a long outage, the channel gets the last hundred entries and a link to the rest', async () => {
  const { table, webhook, database } = await siteWithTable(onSqlite);
  await database.query(`UPDATE discord_webhooks SET held = '2999-01-01T00:00:00.000Z'`);
  const SAVING = { type: 'save-roll', name: 'Sword', rolls: [{ notation: '1d8' }] };
  for (let seq = 1; seq <= 204; seq++) await table.act(1, [104, 105, 204].includes(seq) ? DICE : SAVING);
  await database.query(`UPDATE discord_webhooks SET held = ''`);
  await table.connect();
  await until(() => webhook.entries().includes(204));
  expect(webhook.text()).toContain('Entries 1 to 104 were not posted here');
  expect(webhook.entries()).toEqual([105, 204]);
});

test('with no database, a command is told so in private', async () => {
  const DATABASE_URL = new URL('missing', postgres.url).href;
  const { url } = await serve({ ROLLBOOK_SECRET: SECRET, DATABASE_URL, ...discord.settings });
  const answer = await personIn(discord, url, newChannel()).type('roll', D6);
  expect(answer).toMatchObject({ isPrivate: true, content: says('cannot reach its database') });
});

describe('while the database sleeps', () => {
  /** Holds up every command until Discord has had its first answer. */
  async function asleep({ DATABASE_URL }, ask) {
    const client = new pg.Client(DATABASE_URL);
    await client.connect();
    await client.query('BEGIN; LOCK TABLE discord_bindings');
    const before = discord.exchanges.size;
    let isAnswered = false;
    const answer = ask().finally(() => (isAnswered = true));
    await until(() => isAnswered || discord.exchanges.size > before);
    await client.end();
    return answer;
  }

  test('an answer is deferred and then edited, and what is private stays so', async () => {
    const { settings, table } = await siteWithTable(() => onPostgres(postgres));
    const [dm, mira] = table.people;
    const late = (isPrivate, text) => ({ wasDeferred: true, isPrivate, content: says(text) });
    expect(await asleep(settings, () => mira.type('join', { invite: table.invites[1] }))).toMatchObject(
      late(true, 'Mira'),
    );
    expect(await asleep(settings, () => mira.type('roll', D6))).toMatchObject(late(false, 'Mira rolled'));
    expect(await asleep(settings, () => mira.type('roll', { dice: '1d0' }))).toMatchObject(late(true, 'side'));
    const question = await asleep(settings, () => dm.type('roll', { dice: '4d6r1', sealed: true }));
    expect(await asleep(settings, () => dm.press(question, '1'))).toMatchObject(late(true, 'Sealed roll 1'));
    const board = await dm.type('call', D6);
    await asleep(settings, () => mira.press(board, 'Roll'));
    expect(await asleep(settings, () => mira.press(board, 'Roll'))).toMatchObject(late(true, 'one try'));
    expect(board.content).toMatch(/\nMira: \d\nTom: not yet/);
    expect(await asleep(settings, () => mira.complete('roll', D6))).toEqual([]);
    expect(await table.verify()).toMatchObject({ status: 'verified', seq: 4 });
  });

  test('a roll whose answer is lost is on the site, and the next answer has the next number', async () => {
    const { settings, url, table } = await siteWithTable(() => onPostgres(postgres));
    const [, mira] = table.people;
    const body = JSON.stringify(mira.command('roll', D6));
    const lost = await asleep(settings, () =>
      fetch(`${url}/api/discord`, { method: 'POST', headers: discord.signed(body), body }),
    );
    expect((await lost.json()).type).toBe(5);
    await until(async () => (await table.lastSeq()) === 1);
    expect((await mira.type('roll', D6)).content).toMatch(/Mira’s roll 2/);
  });
});
