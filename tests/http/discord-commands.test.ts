import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { readEntry } from '../../src/ledger/entry.ts';
import { postJson } from '../support/api.ts';
import { playEvening } from '../support/discord/evening.ts';
import { buttonsOn } from '../support/discord/limits.ts';
import { newChannel, threadIn } from '../support/discord/person.ts';
import { snowflake, startDiscord } from '../support/discord/stand-in.ts';
import { tableIn } from '../support/discord/table.ts';
import { rollbook, startServer } from '../support/server.ts';

const discord = await startDiscord();
const server = await startServer({ ...discord.settings, DISCORD_APPLICATION_ID: discord.application });
afterAll(() => Promise.all([server.stop(), discord.stop()]));
afterEach(() => expect(discord.faults.splice(0)).toEqual([]));

const says = (text) => expect.stringContaining(text);
const inPrivate = (text) => ({ isPrivate: true, content: says(text) });
const inPublic = (text) => ({ isPrivate: false, content: says(text) });
const newTable = (asked) => tableIn(discord, server.url, asked);
const lastOf = async (table) => readEntry((await table.log()).at(-1));
const D6 = { dice: 'd6' };

test('an evening of play', () => playEvening(discord, server.url));

describe('the endpoint', () => {
  const PING = '{"type": 1}';
  const post = (headers, body = PING, url = server.url) =>
    fetch(`${url}/api/discord`, { method: 'POST', headers, body });
  const ago = (seconds) => String(Math.floor(Date.now() / 1000) - seconds);

  test('answers a ping', async () => expect(await (await post(discord.signed(PING))).json()).toEqual({ type: 1 }));

  test.each([
    ['no signature', () => post({})],
    ['no signature, before it looks at the body', () => post({}, 'not JSON')],
    ['the signature of the same JSON spelt another way', () => post(discord.signed('{"type":1}'))],
    ['a signature that is not hexadecimal', () => post({ ...discord.signed(PING), 'X-Signature-Ed25519': 'zz' })],
    ['another timestamp', () => post({ ...discord.signed(PING), 'X-Signature-Timestamp': ago(5) })],
    ['a stale timestamp', () => post(discord.signed(PING, ago(400)))],
    ['a timestamp in the future', () => post(discord.signed(PING, ago(-400)))],
    ['a timestamp that is no number', () => post(discord.signed(PING, 'now'))],
  ])('gives 401 for %s', async (_, send) => expect((await send()).status).toBe(401));

  test.each(['null', '{"type": 2}', '{'])('gives 400 for the signed body %s', async (body) => {
    expect((await post(discord.signed(body), body)).status).toBe(400);
  });

  test('is not there without the key, and nor is any word of commands', async ({ onTestFinished }) => {
    const plain = await startServer({ ...discord.settings, DISCORD_PUBLIC_KEY: '', ROLLBOOK_DATA: server.data });
    onTestFinished(() => plain.stop());
    expect((await post(discord.signed(PING), PING, plain.url)).status).toBe(404);
    const table = await newTable();
    for (const path of [`/c/${table.id}/desk/settings`, new URL(table.invites[1]).pathname]) {
      const pageOn = async ({ url }) => (await fetch(url + path, { headers: { Cookie: table.cookie(0) } })).text();
      expect(await pageOn(server)).toContain('<code>/join</code>');
      expect(await pageOn(plain)).not.toMatch(/>\/(join|roll)</);
    }
  });
});

describe('a seat', () => {
  test('holds in its channel and that one’s threads, until /leave', async () => {
    const { people, channel } = await newTable();
    const [, mira] = people;
    expect(await mira.in(threadIn(channel)).type('roll', D6)).toMatchObject(inPublic('Mira rolled'));
    expect(await mira.in(newChannel()).type('roll', D6)).toMatchObject(inPrivate('no seat'));
    expect(await mira.in(threadIn(channel)).type('leave')).toMatchObject(inPrivate('You have left'));
    expect(await mira.type('roll', D6)).toMatchObject(inPrivate('no seat'));
    expect(await people[2].type('roll', D6)).toMatchObject(inPublic('Tom rolled'));
  });

  test('in a second campaign, taken from a thread, is for that thread alone', async () => {
    const [first, second] = [await newTable(), await newTable({ players: ['Zed'] })];
    const forum = newChannel();
    const [here, there] = [threadIn(forum), threadIn(forum)].map((thread) => first.people[1].in(thread));
    await here.type('join', { invite: first.invites[1] });
    expect(await there.type('join', { invite: second.invites[1] })).toMatchObject(inPrivate('In this thread'));
    expect(await here.type('roll', D6)).toMatchObject(inPublic('Mira rolled'));
    expect(await there.type('roll', D6)).toMatchObject(inPublic('Zed rolled'));
  });

  test('ends when it is closed, even if it is reopened', async () => {
    const table = await newTable();
    const [dm, mira] = table.people;
    await table.act(0, { type: 'close-seat', seat: 1 });
    expect(await mira.type('join', { invite: table.invites[1] })).toMatchObject(inPrivate('closed'));
    await table.act(0, { type: 'reopen-seat', seat: 1 });
    expect(await mira.type('roll', D6)).toMatchObject(inPrivate('closed your seat'));
    expect(await dm.type('roll', D6)).toMatchObject(inPublic('The DM rolled'));
    await mira.type('join', { invite: ` <${table.invites[1].replaceAll('_', '\\_')}> ` });
    expect(await mira.type('roll', D6)).toMatchObject(inPublic('Mira rolled'));
  });

  test('of the DM’s ends with the DM link', async () => {
    const table = await newTable();
    await table.act(0, { type: 'reissue-key', seat: 0 });
    expect(await table.people[0].type('roll', D6)).toMatchObject(inPrivate('has been replaced'));
  });

  test('never has its key said back, or logged, wherever it is pasted', async () => {
    const table = await newTable();
    const [[, mira], [, key], [, invite]] = [table.people, table.keys, table.invites];
    const answers = [
      await mira.type('join', { invite: key }),
      await mira.type('join', { invite: invite.slice(0, -6) }),
      await mira.type('roll', { dice: `d20 "${invite}"` }),
      await mira.type('roll', { dice: `d20 "${invite.replace('/join/', '/join/\\')}"` }),
      await mira.type('character', { name: invite }),
    ];
    for (const answer of answers) expect(answer).toMatchObject(inPrivate('invite'));
    expect(JSON.stringify(answers).replaceAll('\\', '') + server.output()).not.toContain(key.slice(0, 20));
    expect(await table.lastSeq()).toBe(0);
  });
});

describe('/roll', () => {
  test('rolls once for many deliveries at once', async () => {
    const table = await newTable();
    const [, mira] = table.people;
    for (const sent of [mira.command('roll', D6), mira.command('character')]) {
      const answers = await Promise.all([1, 2, 3].map((copy) => mira.deliver({ ...sent, token: sent.token + copy })));
      expect(new Set(answers.map(({ content }) => content)).size).toBe(1);
    }
    expect(await table.lastSeq()).toBe(2);
  });

  test('is deferred at once if a cold start has used most of its time, and then rolls', async () => {
    const table = await newTable();
    const [, mira] = table.people;
    const answer = await mira.deliver({ ...mira.command('roll', D6), id: snowflake(Date.now() - 2000) });
    expect(answer).toMatchObject({ ...inPublic('Mira rolled'), wasDeferred: true });
    expect(await table.lastSeq()).toBe(1);
  });

  test('throws nothing once Discord has stopped waiting, and nor does any other command', async () => {
    const table = await newTable();
    const [dm, mira] = table.people;
    for (const [person, name, options] of [
      [mira, 'roll', D6],
      [mira, 'character'],
      [dm, 'roll', { ...D6, sealed: true }],
      [dm, 'call', D6],
    ]) {
      const answer = await person.deliver({ ...person.command(name, options), id: snowflake(Date.now() - 3000) });
      expect(answer).toMatchObject(inPrivate('nothing was rolled'));
    }
    expect(await table.lastSeq()).toBe(0);
  });

  test('needs none of the fields that Discord may leave out', async () => {
    const table = await newTable();
    const [, mira] = table.people;
    const { channel, guild_id, member, ...bare } = mira.command('roll', { dice: 'd6' });
    expect(await mira.deliver({ ...bare, user: { id: member.user.id } })).toMatchObject({ isPrivate: false });
    expect(await table.lastSeq()).toBe(1);
  });

  test('says that a roll is one of several tries', async () => {
    const [, mira] = (await newTable()).people;
    await mira.type('roll', { dice: 'd20 climb' });
    expect((await mira.type('roll', { dice: 'd20 climb' })).content).toMatch(/Mira’s roll 2/);
  });

  test('asks which reading is meant, however long the line, and rolls one of them once', async () => {
    const table = await newTable();
    const [, mira, tom] = table.people;
    const label = 'strength '.repeat(13).trim();
    const question = await mira.type('roll', { dice: `4d6r1 ${label}` });
    expect([question.isPrivate, buttonsOn(question).length, await table.lastSeq()]).toEqual([true, 2, 0]);
    expect(await tom.press(question, '2')).toMatchObject(inPrivate('lapsed'));
    expect(await mira.press(question, '2')).toMatchObject(inPublic('Mira rolled'));
    expect(await mira.press(question, '1')).toMatchObject(inPrivate('has been answered'));
    expect(await lastOf(table)).toMatchObject({ seq: 1, action: { notation: '4d6rr1', label } });
  });

  test('completes saved rolls and those on a sheet, and rolls what is picked', async () => {
    const table = await newTable();
    const [, mira, tom] = table.people;
    const rolls = [{ notation: '1d20+5', label: 'attack' }, { notation: '1d8' }];
    for (const name of ['Sword', '🗡'.repeat(80), '2d6 trap']) await table.act(1, { type: 'save-roll', name, rolls });
    await mira.type('character');
    expect(await mira.complete('roll', { dice: '' })).toHaveLength(25);
    expect(await tom.complete('roll', { dice: '' })).toEqual([]);
    expect((await mira.complete('roll', { dice: '2d6' })).map(({ value }) => value)).toEqual(['2d6', '2d6 trap']);
    const [[sword], [long]] = [
      await mira.complete('roll', { dice: 'SWO' }),
      await mira.complete('roll', { dice: '🗡' }),
    ];
    for (const dice of [sword.value, sword.name, 'sword', long.value]) {
      expect(await mira.type('roll', { dice })).toMatchObject(inPublic('on 1d20+5 and'));
    }
    const [save] = await mira.complete('roll', { dice: 'breath' });
    expect(await mira.type('roll', { dice: save.value })).toMatchObject(inPublic('Save: Breath'));
  });

  test('refuses in private, says why, and rolls nothing', async () => {
    const table = await newTable();
    const [, mira] = table.people;
    expect(await mira.type('roll', { dice: '1d0' })).toMatchObject(inPrivate('side'));
    expect(await mira.type('roll', { dice: 'd6 '.repeat(2000) })).toMatchObject(inPrivate('2,000 characters'));
    expect(await mira.type('roll', { ...D6, sealed: true })).toMatchObject(inPrivate('Only the DM'));
    expect(await mira.type('call', D6)).toMatchObject(inPrivate('Only the DM'));
    expect(await table.lastSeq()).toBe(0);
  });

  test('keeps a sealed roll private through a question and a second delivery', async () => {
    const table = await newTable();
    const [dm] = table.people;
    const question = await dm.type('roll', { dice: '4d6r1', sealed: true });
    expect(await dm.press(question, '1')).toMatchObject(inPrivate('Sealed roll 1'));
    const sent = dm.command('roll', { ...D6, sealed: true });
    for (const _ of [1, 2]) expect(await dm.deliver(sent)).toMatchObject(inPrivate('Sealed roll 2'));
    expect(await table.lastSeq()).toBe(2);
  });

  test('fits the largest rolls in a message, with their totals and their link', async () => {
    const table = await newTable({ name: '_'.repeat(80), players: ['*'.repeat(80)] });
    const [, player] = table.people;
    const one = await player.type('roll', { dice: '1000d100' });
    expect(one.content).toContain(`\\] = ${(await lastOf(table)).result.total.toLocaleString('en')}\n`);
    const many = await player.type('roll', {
      dice: Array(20)
        .fill(`50d100 "${'_'.repeat(80)}"`)
        .join(';'),
    });
    expect(many.content).toMatch(/more lines at the link\n/);
    expect(many.content).toContain(`/r/${(await lastOf(table)).id}>`);
  });

  test('lets no name or label ping or format', async () => {
    const table = await newTable({ name: '`` @here', players: ['**@everyone <@1>'] });
    const { content } = await table.people[1].type('roll', { dice: 'd6 "||x|| [a](https://b.example) <@&2> __u"' });
    const theirs = content.replace(/^\*\*|\*\*$|^-# |`[\w-]{12}` · <.*>$/gm, '').replace(/\\./g, '');
    expect(theirs).toContain('everyone');
    expect(theirs).not.toMatch(/[*_`|[\]<>]|@\w|:\//);
  });
});

describe('/character', () => {
  test.each([
    [{ ruleset: 'adnd2e-house' }, 1, true],
    [{ ruleset: 'recipe', recipe: '5e' }, 1, true],
    [{ ruleset: 'recipe', recipe: 'funnel' }, 4, false],
  ])('rolls under %o, and links to any choices', async (asked, count, hasChoices) => {
    const table = await newTable(asked);
    const [dm, mira] = table.people;
    const { content } = await mira.type('character');
    expect(await table.characters()).toHaveLength(count);
    expect(content.includes(`${table.home}/character/1/1`)).toBe(hasChoices);
    const [choice] = await dm.complete('character', { name: 'mira' });
    expect(await dm.type('character', { name: choice.value })).toMatchObject(inPrivate(`${table.home}/character/1/1`));
    expect(await table.lastSeq()).toBe(1);
  });

  test('asks first where the seat most likely has a character on the DM’s list', async () => {
    const table = await newTable({ ruleset: 'adnd2e-house' });
    const [, mira] = table.people;
    await table.act(0, { type: 'list-member', name: 'Brann', classes: ['fighter'], levels: [3] });
    await table.act(0, { type: 'mark-veteran', seat: 1, veteran: true });
    const question = await mira.type('character');
    expect([question, await table.lastSeq()]).toMatchObject([inPrivate('no need to roll'), 2]);
    expect(await mira.press(question, 'Roll a new character')).toMatchObject(inPublic('Mira rolled character 1'));
  });

  test('rolls nothing for the DM, for a name that nobody has, or where there are no characters', async () => {
    const [table, plain] = [await newTable(), await newTable({ ruleset: 'dice-only' })];
    expect(await table.people[0].type('character')).toMatchObject(inPrivate('Nobody has'));
    expect(await table.people[1].type('character', { name: 'Bob' })).toMatchObject(inPrivate('Nothing was rolled'));
    expect(await plain.people[1].type('character')).toMatchObject(inPrivate('dice only'));
    expect(await table.lastSeq()).toBe(0);
  });
});

test('/table rolls on what is open to the seat, and the DM can seal it', async () => {
  const table = await newTable();
  const [dm, mira] = table.people;
  const of = (name, text, open) => ({
    name,
    open,
    dice: '1d6',
    columns: [''],
    rows: [{ min: 1, max: 6, cells: [text] }],
  });
  await table.act(0, { type: 'save-tables', tables: [of('Loot', 'A cheese', true), of('Traps', 'A pit', false)] });
  expect((await mira.complete('table', { name: '' })).map(({ value }) => value)).toEqual(['Loot']);
  expect(await mira.type('table', { name: 'loot', modifier: 1 })).toMatchObject(inPublic('(d6+1)**\nA cheese'));
  expect(await mira.type('table', { name: 'Traps' })).toMatchObject(inPrivate('not opened'));
  expect(await mira.type('table', { name: 'Gems' })).toMatchObject(inPrivate('no table'));
  expect(await dm.type('table', { name: 'Traps', sealed: true })).toMatchObject(inPrivate('A pit'));
  expect(await lastOf(table)).toMatchObject({ seq: 3, action: { type: 'seal-roll' } });
});

describe('/call', () => {
  test('can put the lowest first, and a slip in the modifier costs no try', async () => {
    const [dm, mira, tom] = (await newTable()).people;
    const board = await dm.type('call', { dice: 'd10', label: 'Initiative', order: 'low' });
    const dialog = await tom.press(board, 'Roll with');
    expect(await tom.submit(dialog, 'two')).toMatchObject(inPrivate('plain dice to add'));
    await mira.press(board, 'Roll');
    await tom.submit(dialog, '− 20');
    expect(board.content).toMatch(/Initiative.*\nTom: −\d+, with −20\nMira: \d+\n/);
  });

  test('takes no answer from another campaign’s seat, or once it is closed', async () => {
    const [table, other] = [await newTable(), await newTable()];
    const [dm, mira, tom] = table.people;
    await other.act(0, { type: 'call-roll', notation: '1d6', label: 'Theirs' });
    const board = await dm.type('call', D6);
    await mira.type('join', { invite: other.invites[1] });
    expect(await mira.press(board, 'Roll')).toMatchObject(inPrivate('another campaign'));
    await table.act(0, { type: 'close-call', call: 1 });
    expect(await tom.press(board, 'Roll')).toMatchObject(inPrivate('closed'));
    expect([await table.lastSeq(), await other.lastSeq()]).toEqual([2, 1]);
  });
});

test('/fight lists the order and passes the turn, and shows no monster’s figures', async () => {
  const table = await tableIn(discord, server.url, { ruleset: 'dice-only' });
  const [dm, mira, tom] = table.people;
  expect(await mira.type('fight')).toMatchObject({ isPrivate: true, content: expect.stringContaining('Only the DM') });
  const list = await dm.type('fight');
  await table.act(0, { type: 'add-monsters', call: 1, name: 'Ogre', modifier: -50, hp: [59], ac: 11 });
  await mira.submit(await mira.press(list, 'Roll with a modifier'), '+ 1d4 + 50');
  await tom.press(list, 'With advantage');
  const behind = await tom.type('fight');
  await dm.press(list, 'First turn');
  expect(list.content).toMatch(/Round 1: Mira’s turn\*\*\n→ Mira: \d+\nTom: \d+\nOgre: −\d+\n/);
  expect(await tom.press(list, 'Next turn')).toMatchObject({ isPrivate: true });
  // A list that has fallen behind is brought up to date, and passes nothing.
  expect((await dm.press(behind, 'First turn')).content).toContain('Mira’s turn');
  await mira.press(list, 'Next turn');
  const { content } = await tom.type('next');
  expect(content).toContain('Ogre’s turn');
  await dm.type('next');
  expect((await postJson(`${table.api}/check`, { text: content })).body.links).toMatchObject([{ quoted: true }]);
});

describe('rollbook discord', () => {
  const run = (DISCORD_BOT_TOKEN) =>
    rollbook(['discord'], { DISCORD_API: discord.settings.DISCORD_API, DISCORD_BOT_TOKEN });

  test('registers the commands, and prints the settings and the install link', async () => {
    const { code, stdout } = await run(discord.botToken);
    expect([code, discord.commands.map(({ name }) => name).join()]).toEqual([
      0,
      'join,leave,link,roll,character,table,call,fight,next,sign-up,admit,close-sign-up',
    ]);
    expect(stdout).toContain(`DISCORD_PUBLIC_KEY=${discord.verifyKey}`);
    expect(stdout).toContain(`authorize?client_id=${discord.application}&scope=applications.commands`);
    expect(stdout).not.toContain(discord.botToken);
  });

  test.each([
    ['', 'Set DISCORD_BOT_TOKEN'],
    ['mistyped', 'does not know that DISCORD_BOT_TOKEN'],
  ])('says what is wrong with the token “%s”', async (token, why) => {
    expect(await run(token)).toMatchObject({ code: 2, stderr: says(why) });
  });
});
