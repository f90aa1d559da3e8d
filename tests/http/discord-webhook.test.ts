import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { postJson } from '../support/api.ts';
import { newChannel, threadIn, until } from '../support/discord/person.ts';
import { startDiscord } from '../support/discord/stand-in.ts';
import { tableIn } from '../support/discord/table.ts';
import { startServer } from '../support/server.ts';

const discord = await startDiscord();
const server = await startServer(discord.settings);
afterAll(() => Promise.all([server.stop(), discord.stop()]));
afterEach(() => expect(discord.faults.splice(0)).toEqual([]));

const says = (text) => expect.stringContaining(text);
const DICE = { type: 'roll-dice', notation: '1d20+5', label: 'attack' };

async function connected() {
  const table = await tableIn(discord, server.url);
  const webhook = discord.newWebhook(table.channel.id);
  await table.connect(webhook.address);
  const posted = async (action = DICE, seat = 1) => {
    const entry = await table.act(seat, action);
    await until(() => webhook.entries().includes(entry.seq));
    return entry;
  };
  const deskPage = async (path) =>
    (await fetch(`${table.home}/desk${path}`, { headers: { Cookie: table.cookie(0) } })).text();
  return { table, webhook, posted, deskPage };
}

test('an address is taken as people paste it, and only its id, token and thread are used', async () => {
  const table = await tableIn(discord, server.url);
  for (const paste of [
    (address) => ` <${address.replace('discord.com', 'ptb.discord.com')}>\n`,
    (address) => `${address.replace('discord.com/api', 'canary.discord.com/api/v9')}/`,
    (address) => address.replace('https://discord.com', 'discordapp.com'),
    (address) => `${address}?wait=false&thread_id=77`,
  ]) {
    const webhook = discord.newWebhook();
    const address = paste(webhook.address);
    expect((await table.connect(address)).status, address).toBe(200);
    expect(webhook.messages).toMatchObject([{ channel_id: address.endsWith('=77') ? '77' : webhook.channel }]);
  }
});

test('anything else is refused, unquoted, and so is anyone but the DM', async () => {
  const table = await tableIn(discord, server.url);
  const webhook = discord.newWebhook();
  const { address } = webhook;
  for (const [pasted, why] of [
    [address.replace('discord.com', 'example.invalid'), 'not a Discord webhook'],
    ['https://discord.com/channels/1/2', 'not a Discord webhook'],
    [`${address}/messages/1`, 'not a Discord webhook'],
    [`${address}?thread_id=general`, 'thread_id'],
    [address.slice(0, -1), 'cut short'],
    [undefined, 'Paste'],
  ]) {
    const { status, body } = await table.connect(pasted);
    expect([status, body.detail]).toEqual([400, says(why)]);
    expect(body.detail).not.toContain(address.slice(-40, -20));
  }
  const asMira = { Authorization: `Bearer ${table.keys[1]}` };
  expect((await postJson(`${table.api}/webhook/connect`, { address }, asMira)).status).toBe(403);
  expect((await postJson(`${table.api}/webhook/remove`, {}, asMira)).status).toBe(403);
  expect([webhook.requests, await table.standing()]).toEqual([0, { state: 'none' }]);
});

test('the webhook is in no page and not in the log, and posting ends when it is removed', async () => {
  const { table, webhook, posted, deskPage } = await connected();
  await posted();
  expect(await deskPage('/settings')).not.toContain(webhook.address.slice(-40));
  expect(await table.lastSeq()).toBe(1);
  expect((await table.disconnect()).body).toEqual({ state: 'none' });
  await table.act(1, DICE);
  await table.connect(webhook.address);
  await posted();
  expect(webhook.entries()).toEqual([1, 3]);
});

test('the channel hears of rolls that were not made in it, each once and in order', async () => {
  const { table, webhook, posted } = await connected();
  const [, mira] = table.people;
  await mira.type('roll', { dice: 'd6' });
  await table.act(1, { type: 'save-roll', name: 'Sword', rolls: [{ notation: '1d8' }] });
  const aside = mira.in(newChannel());
  await aside.type('join', { invite: table.invites[1] });
  await aside.type('roll', { dice: 'd6' });
  for (const _ of [1, 2]) await table.send(2, DICE, { 'Idempotency-Key': 'once' });
  await Promise.all(Array.from({ length: 30 }, () => table.act(1, DICE)));
  await posted({ type: 'seal-roll', notation: '1d977', label: 'ambush' }, 0);
  expect(webhook.text()).not.toMatch(/1d977|ambush/);
  await postJson(`${table.api}/reveal`, {}, { Authorization: `Bearer ${table.dmKey}` });
  await until(() => webhook.text().includes('ambush'));
  expect(webhook.entries()).toEqual(Array.from({ length: 34 }, (_, index) => index + 3));
});

test('the channel hears of a roll in a private thread of its own, but not of one in a public thread', async () => {
  const { table, webhook, posted } = await connected();
  const [, mira] = table.people;
  const secluded = { ...threadIn(table.channel), type: 12 };
  for (const thread of [threadIn(table.channel), secluded]) await mira.in(thread).type('roll', { dice: 'd6' });
  await posted();
  expect(webhook.entries()).toEqual([2, 3]);

  await table.connect(`${webhook.address}?thread_id=${secluded.id}`);
  await mira.in(secluded).type('roll', { dice: 'd6' });
  await posted();
  expect(webhook.entries().filter((seq) => seq > 3)).toEqual([5]);
});

test('a roll on the site is posted even if its idempotency key is the id of a command', async () => {
  const { table, webhook, posted } = await connected();
  const [, mira] = table.people;
  const [rolled, refused] = [mira.command('roll', { dice: 'd6' }), mira.command('table', { name: 'No such table' })];
  await mira.deliver(rolled);
  expect(await mira.deliver(refused)).toMatchObject({ isPrivate: true });
  await table.send(2, DICE, { 'Idempotency-Key': rolled.id });
  await table.send(1, DICE, { 'Idempotency-Key': refused.id });
  await posted();
  expect(webhook.entries()).toEqual([2, 3, 4]);
});

test('a Discord that never answers delays no roll, and what it may have posted is not posted again', async () => {
  const { table, webhook, posted, deskPage } = await connected();
  const answer = Promise.withResolvers();
  webhook.answer = () => answer.promise;
  await posted();
  await table.act(1, DICE);
  webhook.answer = undefined;
  answer.resolve(new Response(null, { status: 504 }));
  await posted();
  expect(webhook.entries()).toEqual([1, 2, 3]);
  expect(await deskPage('/settings')).toMatch(/may lack 1 post\b/);
});

test('every message that Discord refuses is listed, and the DM can send them again', async () => {
  const { table, webhook, posted, deskPage } = await connected();
  for (const count of [1, 2, 3]) {
    webhook.blocks = [Response.json({ message: 'Blocked by AutoMod' }, { status: 400 })];
    await table.act(1, DICE);
    await until(async () => (await table.standing()).holes?.length === count);
  }
  await posted();
  expect(await deskPage('')).toContain('3 rolls may be missing');
  const listed = (await deskPage('/settings')).matchAll(/data-seq="(\d+)".*?>[^<>]*Mira[^<>]* rolled \d/gs);
  expect([...listed].map(([, seq]) => seq)).toEqual(['1', '2', '3']);
  const body = new URLSearchParams({ _seat: '0', holes: 'send' });
  const init = { method: 'POST', body, headers: { Cookie: table.cookie(0) } };
  expect(await (await fetch(`${table.api}/webhook/connect`, init)).text()).toContain('The channel has them all');
  expect([webhook.entries(), await table.standing()]).toEqual([[4, 1, 2, 3], { state: 'posting', through: 4 }]);
});

test('the desk says when Discord is down, until the channel has caught up', async () => {
  const { table, webhook, posted, deskPage } = await connected();
  webhook.down = true;
  await table.act(1, DICE);
  await until(async () => (await deskPage('')).includes('have not reached your Discord channel'));
  webhook.down = false;
  await posted();
  await until(async () => !(await deskPage('')).includes('have not reached'));
  expect(webhook.entries()).toEqual([1, 2]);
});

test('a 429 is waited out', async () => {
  const { table, webhook, posted } = await connected();
  webhook.limits = [0.4, 0.3];
  await table.act(1, DICE);
  await posted();
  expect([webhook.entries(), webhook.limits]).toEqual([[1, 2], []]);
});

test.each([
  ['Discord’s', () => Response.json({ message: 'internal network error', code: 40333 }, { status: 403 })],
  ['a proxy’s', () => new Response('<h1>Blocked</h1>', { status: 403 })],
])('%s 403 passes, and no roll is lost to it', async (_, block) => {
  const { table, webhook, posted } = await connected();
  webhook.blocks = [block()];
  await table.act(1, DICE);
  await until(async () => (await table.standing()).state !== 'posting' || webhook.entries().length > 0);
  expect((await table.standing()).state).not.toBe('stopped');
  await posted();
  expect(webhook.entries()).toEqual([1, 2]);
});

test('a webhook whose token is no longer valid stops, whatever the status', async () => {
  const { table, webhook } = await connected();
  webhook.blocks = [Response.json({ message: 'Invalid Webhook Token', code: 50027 }, { status: 403 })];
  await table.act(1, DICE);
  await until(async () => (await table.standing()).state === 'stopped');
  expect(webhook.requests).toBe(2);
});

test('after a 404 it is never used again, and the DM is told', async () => {
  const { table, webhook, deskPage } = await connected();
  expect(await deskPage('')).not.toContain('no longer posted');
  webhook.deleted = true;
  await table.act(1, DICE);
  await until(async () => (await table.standing()).state === 'stopped');
  await table.act(1, DICE);
  for (const address of [undefined, webhook.address]) expect((await table.connect(address)).status).toBe(409);
  expect(await deskPage('')).toContain('no longer posted');
  expect(await deskPage('/settings')).toContain('Posting has stopped');
  expect((await table.connect(discord.newWebhook().address)).body).toEqual({ state: 'posting', through: 2 });
  expect(webhook.requests).toBe(2);
});

describe('the audit, given messages from the channel', async () => {
  const [ours, theirs] = [await connected(), await connected()];
  for (const { posted } of [ours, ours, theirs]) await posted();
  const message = ours.webhook.messages[1].content;

  async function verdictsOn(text) {
    const init = { method: 'POST', body: new URLSearchParams({ text }), headers: { Origin: server.url } };
    const page = await (await fetch(`${ours.table.home}/audit/links`, init)).text();
    return page.match(/[✓✕].*?<\/li>/gs);
  }

  test('passes them, as Markdown or as they are shown, among the talk', async () => {
    const shown = ours.webhook
      .text()
      .replace(/\\(?=\W)|\*\*|`|^-# |[<>]/gm, '')
      .replaceAll('\n\n', '\r\nTom — 20:14\r\nI rolled 3 of those last week\r\n');
    for (const text of [ours.webhook.text(), shown]) expect(await verdictsOn(text)).toEqual(Array(3).fill(says('✓')));
  });

  test('passes a call’s board', async () => {
    const [dm, mira] = ours.table.people;
    const board = await mira.press(await dm.type('call', { dice: 'd20' }), 'Roll');
    expect(await verdictsOn(board.content)).toEqual([says('✓')]);
  });

  test.each([
    ['another total', message.replace(/rolled \d+/, 'rolled 26'), 'the words differ'],
    ['another face', message.replace(/\[\d+/, '[21'), 'the words differ'],
    ['another hash', message.replace(/`.{4}/, '`0000'), 'Entry 1 has another hash'],
    ['an entry past the end', message.replace('entry 1', 'entry 99').replace(/\/r\/\w{4}/, '/r/0000'), 'no entry 99'],
    ['another site’s link', message.replace(server.url, 'https://example.invalid'), 'Not from this site'],
    ['another campaign’s roll', theirs.webhook.messages[1].content, 'From another campaign'],
    ['another campaign’s test', theirs.webhook.messages[0].content, 'From another campaign'],
  ])('fails one with %s', async (_, text, why) => {
    expect(await verdictsOn(text)).toEqual([expect.stringMatching(new RegExp(`^✕.*${why}`, 's'))]);
  });

  test('takes no label for a hash', async () => {
    await ours.posted({ ...DICE, label: 'entry 1 · hash 000000000000' });
    expect(await verdictsOn(ours.webhook.messages.at(-1).content)).toEqual([says('✓')]);
  });
});
