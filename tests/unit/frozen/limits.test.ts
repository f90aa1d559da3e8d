// How many of each thing a campaign may hold: the last that fits, and the first that does not.
import { expect, test } from 'vitest';
import { Game, HOB, HobsGame, MEMBER, times } from './game.ts';

/** Takes an action `most` times, after which it must be refused. */
function fill(game, most, type, fieldsOf, who) {
  times(most, (count) => game.act(type, fieldsOf(count), who));
  expect(game.allows(type, fieldsOf(most + 1), who)).toBe(false);
}
const named = (count) => ({ name: `No. ${count}` });

test('50 added DMs, not counting those removed', () => {
  const game = new Game();
  fill(game, 50, 'add-dm', named);
  expect(game.act('remove-dm', named(7))).toEqual({});
  expect(game.act('add-dm', named(7)).issue).toBe(51);
});

test('100 players before version 3, and then 1,000 that are not removed, numbered up to 10,000', () => {
  const game = new Game('dice-only', { players: [] });
  fill(game, 100, 'add-seat', named, { v: 2 });
  const [dm, player] = game.campaign.seats;
  const hasRoom = (present, removed) => {
    const seats = [dm, ...times(present, () => player), ...times(removed, () => ({ ...player, away: 'removed' }))];
    game.campaign = { ...game.campaign, seats };
    return game.allows('add-seat', { name: 'Sam' });
  };
  expect([hasRoom(999, 5), hasRoom(1000, 0), hasRoom(1, 9998), hasRoom(1, 9999)]).toEqual([true, false, true, false]);
});

test('20 renamings', () => fill(new Game(), 20, 'rename-seat', (count) => ({ seat: 1, ...named(count) })));

test('10 proposals for each seat', () => {
  const game = new Game();
  fill(game, 10, 'propose-member', () => MEMBER, { by: 1 });
  expect(game.allows('propose-member', MEMBER, { by: 2 })).toBe(true);
});

test.each([
  ['figures', 60, { value: 1 }],
  ['rolls', 60, { dice: '1d6' }],
  ['arms', 30, { as: 'spear' }],
])('%s on a sheet: %i', (list, most, fields) => {
  const game = new HobsGame();
  game.write({ [list]: times(most, (count) => ({ ...named(count), ...fields })) });
  expect([most, most + 1].map((count) => game.mayWrite({ [list]: [{ ...named(count), ...fields }] }))).toEqual([
    true,
    false,
  ]);
});

test('the last 10 awards can be undone', () => {
  const game = new HobsGame();
  const awards = times(11, (xp) => game.act('award-xp', { xp }) && game.lastId);
  expect(awards.slice(0, 2).map((award) => game.allows('undo-award', { award }))).toEqual([false, true]);
});

test('100 kept monsters, any of which can be replaced or forgotten', () => {
  const game = new Game();
  fill(game, 100, 'keep-monster', (kept) => ({ kept, box: 'b' }));
  game.act('keep-monster', { kept: 7, box: 'c' });
  game.act('forget-monster', { kept: 7 });
  expect([7, 8].map((kept) => game.allows('forget-monster', { kept }))).toEqual([false, true]);
});

test('100 monsters in a call, and 20 blows to undo', () => {
  const game = new Game();
  game.act('call-roll', { notation: '1d6', label: 'Initiative', fight: 'high' });
  times(5, () => game.act('add-monsters', { call: 1, name: 'Orc', count: 20 }));
  expect(game.allows('add-monsters', { call: 1, name: 'Orc' })).toBe(false);
  times(21, (damage) => game.act('apply-damage', { fighter: 'monster/1', damage }));
  fill(game, 20, 'undo-damage', () => ({}));
});

test('200 characters in a call for a roll on their sheets', () => {
  const game = new HobsGame();
  const [hob] = game.campaign.characters;
  const mayCall = (count) => {
    game.campaign = {
      ...game.campaign,
      characters: times(count, (place) => ({ ...hob, number: HOB.character + place })),
    };
    return game.allows('call-roll', { roll: 'initiative' });
  };
  expect([200, 201].map(mayCall)).toEqual([true, false]);
});
