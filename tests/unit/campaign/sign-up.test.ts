import { describe, expect, test } from 'vitest';
import { nameFacts } from '../../../src/features/seats/name-facts.ts';
import { checkNamesLookDifferent } from '../../../src/features/seats/policy.ts';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { resigned } from '../../support/forgery.ts';
import { Scribe, TEST_KEYS } from '../../support/scribe.ts';

async function recruiting(terms = {}, ...names) {
  const scribe = await new Scribe('sign-up').open('ose-level0', { players: [] });
  await scribe.act(0, { type: 'open-sign-up', seats: 5, dmName: 'Ana', ...terms });
  for (const name of names) await signUp(scribe, name);
  return scribe;
}
const signUp = (scribe, name) => scribe.act(scribe.head.campaign.seats.length, { type: 'sign-up', name });
const sam = await recruiting({}, 'Sam', 'Bill Morn');

describe('a name is taken once', () => {
  test.each([
    'Sam',
    'sam',
    'SAM',
    'S a m',
    'Sa\u200bm',
    'Ｓａｍ',
    '𝐒𝐚𝐦',
    'Ѕаm',
    'Sarn',
    'BiII Morn',
    'Bi11 Mom',
    'BlLL MORN',
    'Ana',
    'Аnа',
  ])('%j is taken', (name) => expect(signUp(sam.fork(), name)).rejects.toThrow(/is taken here.*tell the DM/));

  test.each(['The DM', 'DM', 'the gm', 'Dungeon  Master', 'Removed seat 4'])('%j is no player’s name', async (name) => {
    await expect(signUp(sam.fork(), name)).rejects.toThrow(/taken/);
    expect(() => checkNamesLookDifferent([name])).toThrow('would be taken for the DM');
  });

  test('a name stays taken after a renaming, and is free once its seat is removed', async () => {
    const scribe = sam.fork();
    await scribe.act(0, { type: 'rename-seat', seat: 1, name: 'Samuel' });
    await expect(signUp(scribe, 'sam')).rejects.toThrow('is taken');
    await scribe.act(0, { type: 'remove-seats', seats: [1] });
    await signUp(scribe, 'Sam');
    expect(nameFacts(scribe.head.campaign, 3).near).toEqual([{ seat: 1, name: 'Samuel', removed: true }]);
  });

  test.each([
    ['Sam_', [1]],
    ['Sam2', [1]],
    ['Sám', [1]],
    ['xX_Sam', [1]],
    ['Sam the Real', [1]],
    ['Bil Morn', [2]],
    ['Pam', []],
    ['Oda', []],
  ])('%j may sign up, and is near the seats %j', async (name, seats) => {
    const scribe = sam.fork();
    await signUp(scribe, name);
    expect(nameFacts(scribe.head.campaign, 3).near.map(({ seat }) => seat)).toEqual(seats);
  });
});

test('a seat that waits can do nothing, and is in no call, until it is admitted', async () => {
  const scribe = await recruiting({ approval: true }, 'Sam', 'Kit');
  const roll = { type: 'roll-character' };
  await expect(scribe.act(1, roll)).rejects.toThrow('waiting for the DM to admit');
  await expect(scribe.act(0, { ...roll, seat: 1 })).rejects.toThrow('waiting for the DM to admit');
  await scribe.act(0, { type: 'admit-seats', seats: [1] });
  await scribe.act(1, roll);
  expect((await scribe.act(0, { type: 'call-roll', notation: 'd6', label: 'Luck' })).result.seats).toEqual([1]);
});

test('the thanked earn no XP, and one can be brought back', async () => {
  const scribe = sam.fork();
  for (const seat of [1, 2]) await scribe.act(seat, { type: 'roll-character' });
  await scribe.act(0, { type: 'choose-players', keep: [2], thank: [1] });
  await expect(signUp(scribe, 'Kit')).rejects.toThrow('closed sign-up');
  expect((await scribe.act(0, { type: 'award-xp', xp: 5 })).result.characters).toEqual([{ seat: 2, number: 1 }]);
  await scribe.act(0, { type: 'reopen-seat', seat: 1 });
  expect((await scribe.act(0, { type: 'award-xp', xp: 5 })).result.characters).toHaveLength(2);
});

test('removed seats are free again, for good, and count toward no limit', async () => {
  const scribe = await recruiting({ seats: 2 }, 'Foul one', 'Fouler');
  await expect(signUp(scribe, 'Kit')).rejects.toThrow('Every seat has been taken');
  await scribe.act(0, { type: 'remove-seats', seats: [1, 2] });
  expect(scribe.head.campaign.signUp.seats).toBe(2);
  await expect(scribe.act(0, { type: 'reopen-seat', seat: 1 })).rejects.toThrow('final');
  const { campaign } = scribe.head;
  const seats = [...campaign.seats, ...Array(1500).fill(campaign.seats[1])];
  const crowded = scribe.fork({ head: { ...scribe.head, campaign: { ...campaign, seats } } });
  expect((await signUp(crowded, 'Kit')).result.seat).toBe(1503);
});

describe('the verifier finds fault with a host that', async () => {
  const staffed = sam.fork();
  await staffed.act(0, { type: 'add-dm', name: 'Bo' });
  await staffed.act(0, { type: 'add-dm', name: 'Cy' });
  await staffed.act(0, { type: 'remove-dm', name: 'Cy' });
  const last = async (scribe, by, action) => (await scribe.act(by, action)) && scribe.entries;
  const rolled = await last(staffed.fork(), 0, { type: 'roll-dice', notation: 'd6' });
  const verdictOn = async (entries, change) =>
    verifyLog(entries.with(-1, await resigned(entries.at(-1), change)), [TEST_KEYS.pair()]);
  const as = (fields) => (entry) => Object.assign(entry, fields);

  test.each([
    ['gives one name two seats', sam.entries, ({ action }) => Object.assign(action, { name: 'Sam' }), 'is taken'],
    ['signs up as a seat that exists', sam.entries, as({ by: 1 }), 'seat already'],
    ['acts as a DM who was removed', rolled, as({ dm: 'Cy' }), 'is no DM'],
    ['names a DM in an old version', rolled, as({ dm: 'Bo', v: 2 }), 'version 3'],
    ['lets an added DM remove another', staffed.entries, as({ dm: 'Bo' }), 'first DM'],
  ])('%s', async (_, entries, change, reason) => {
    expect(await verdictOn(entries, change)).toMatchObject({
      status: 'fault',
      reason: expect.stringContaining(reason),
    });
  });

  test('but not with an added DM’s roll', async () => {
    expect(await verdictOn(rolled, as({ dm: 'Bo' }))).toMatchObject({ status: 'verified' });
  });
});
