// Cases of seats, controls and fights that random play seldom comes to.
import { describe, expect, test } from 'vitest';
import { figuresHash } from '../../../src/rules/campaign/monsters.ts';
import { charactersLeft } from '../../../src/rules/campaign/seats.ts';
import { ADND_MEMBER, Game, HOB, HobsGame, MEMBER, SALT, times } from './game.ts';

const REF = { seat: 0, number: 1001 };

describe('sign-up', () => {
  function recruiting(terms) {
    const game = new Game('dice-only', { players: [] });
    game.act('open-sign-up', { seats: 2, dmName: 'Ana', ...terms });
    const next = () => ({ by: game.campaign.seats.length });
    return Object.assign(game, {
      join: (name, account) => game.act('sign-up', { name, ...(account && { account }) }, next()),
      mayJoin: (name, account) => game.allows('sign-up', { name, account }, next()),
    });
  }

  test('a removed seat frees its name and a place on its own link, but not its account', () => {
    const game = recruiting();
    const account = 'a'.repeat(32);
    game.join('Sam', account);
    game.join('Kit');
    game.act('remove-seats', { seats: [1] });
    expect([game.mayJoin('Sam'), game.mayJoin('Removed seat 1'), game.mayJoin('Al', account)]).toEqual([
      true,
      true,
      false,
    ]);
    expect(game.act('open-sign-up', { seats: 1, dmName: 'Ana' }).issue).toBe(2);
    game.join('Al');
    game.act('remove-seats', { seats: [2] });
    expect(game.mayJoin('Bo')).toBe(false);
  });

  test('the same link is the latest', () => {
    const game = recruiting();
    const second = game.act('open-sign-up', { seats: 1 });
    expect(second.hash).not.toBe(game.entries[1].result.hash);
    expect(game.act('open-sign-up', { seats: 1, sameLink: true })).toEqual(second);
  });

  test('approval outlasts a removal, and closing a waiting seat thanks it', () => {
    const game = recruiting({ approval: true });
    game.join('Sam');
    game.act('remove-seats', { seats: [1], approval: false });
    game.join('Kit');
    expect(game.allows('admit-seats', { seats: [2] })).toBe(true);
    game.act('close-seat', { seat: 2 });
    expect([game.allows('admit-seats', { seats: [2] }), game.allows('reopen-seat', { seat: 2 })]).toEqual([
      false,
      true,
    ]);
  });

  test('a newcomer joins only the calls on newcomers, which may begin with nobody', () => {
    const game = recruiting();
    for (const fields of [{ newcomers: true }, { seats: [0] }])
      game.act('call-roll', { notation: '1d6', label: 'Luck', ...fields });
    game.join('Sam');
    expect([1, 2].map((call) => game.allows('answer-call', { call }, { by: 1 }))).toEqual([true, false]);
  });
});

test('each added DM may replace a player’s key, but not the first DM’s', () => {
  const game = new Game();
  for (const name of ['Bo', 'Cy']) game.act('add-dm', { name });
  expect([0, 1].map((seat) => game.allows('reissue-key', { seat }, { dm: 'Cy' }))).toEqual([false, true]);
  expect([game.allows('add-seat', { name: 'Bo' }), game.allows('open-sign-up', { seats: 1, dmName: 'Bo' })]).toEqual([
    false,
    false,
  ]);
});

test('a living listed player’s character takes one from its holder’s own number, until it is handed on', () => {
  const game = new Game('ose-level0', { options: { charactersPerPlayer: 2 } });
  game.act('grant-characters', { count: 5, seat: 1 });
  game.act('roll-character');
  times(5, (member) => game.act('list-member', { ...MEMBER, ...(member === 1 && { role: 'henchman' }) }));
  game.act('record-death', { seat: 0, character: 1002 });
  const leftAfter = (to) => (character) =>
    game.act('hand-over', { seat: 0, character, to }) && charactersLeft(game.campaign, 1);
  expect([1, 1001, 1002, 1003, 1004, 1005].map(leftAfter(1))).toEqual([7, 7, 7, 6, 5, 5]);
  expect([1005, 1003].map(leftAfter(2))).toEqual([5, 6]);
});

test('a proposal must be one that the DM could list', () => {
  expect(new Game().allows('propose-member', { ...MEMBER, class: 'halfling', level: 9 }, { by: 1 })).toBe(false);
});

test('a share must come to at least 1 for someone', () => {
  const game = new HobsGame();
  game.act('list-member', { ...MEMBER, role: 'henchman' });
  expect([1, 2].map((total) => game.allows('share-xp', { total }))).toEqual([false, true]);
});

test('where two classes have the XP, the action says which gains', () => {
  const game = new HobsGame(
    { ...ADND_MEMBER, race: 'elf', classes: ['fighter', 'thief'], levels: [1, 1] },
    'adnd2e-house',
  );
  game.act('award-xp', { xp: 5000 });
  expect([game.allows('gain-level', HOB), game.allows('gain-level', { ...HOB, class: 'thief' })]).toEqual([
    false,
    true,
  ]);
});

test('a call has a label, and is on seats or on characters', () => {
  const game = new HobsGame();
  const calls = [{}, { label: 'Luck', seats: [1], characters: [REF] }, { label: 'Luck', characters: [REF] }];
  expect(calls.map((fields) => game.allows('call-roll', { notation: '1d6', ...fields }))).toEqual([false, false, true]);
});

test('a call for a roll on a sheet passes over a character that lacks it', () => {
  const game = new HobsGame(ADND_MEMBER, 'adnd2e-house');
  game.act('list-member', { ...ADND_MEMBER, scores: { dex: 10 } });
  game.act('hand-over', { seat: 0, character: 1002, to: 2 });
  expect(game.act('call-roll', { roll: 'check/str' }).characters).toEqual([REF]);
});

test('a level gives no hit points to a character whose own are not known', () => {
  const { hp: _, ...member } = ADND_MEMBER;
  const game = new HobsGame({ ...member, xp: [8000] }, 'adnd2e-house');
  expect(game.act('gain-level', HOB)).toMatchObject({ level: 4, hp: null, gained: null });
});

describe('controls', () => {
  test.each([
    ['2#1d6', { extra: '-1' }, '2#1d6-1'],
    ['((1d6))', { extra: '+ 1' }, '1d6+1'],
    ['3+1d20', { edge: 'advantage' }, '3+2d20kh1'],
    ['1d20+(1d6!)>=9', { edge: 'advantage' }, '2d20kh1+(1d6!)>=9'],
    ['(1d20+1d6!)>=9', { edge: 'advantage' }, '(2d20kh1+1d6!)>=9'],
    ['(1d20+1d6!p)>=9', { edge: 'advantage' }, '(2d20kh1+1d6!p)>=9'],
    ['(1d20+1d6!o)>=9', { edge: 'advantage' }, '(2d20kh1+1d6!o)>=9'],
    ['1d20+1d6!+1>=9', { edge: 'advantage' }, '2d20kh1+1d6!+1>=9'],
  ])('%s with %j is %s', (notation, controls, thrown) =>
    expect(new Game().act('roll-dice', { notation, ...controls }).notation).toBe(thrown),
  );

  test.each(['(2*1d20)', '1+2*1d20', '9-1d20', '1d20!', '1d20cs>9', '2d20', '2#1d20'])(
    '%s has no critical',
    (notation) => {
      expect(new Game().allows('roll-dice', { notation, critical: 20 })).toBe(false);
    },
  );

  test.each(['1d6+1d8>=5', '(1d6!)>=5', '1d6cs>3>=1'])('%s has no edge', (notation) => {
    expect(new Game().allows('roll-dice', { notation, edge: 'advantage' })).toBe(false);
  });

  test.each([
    ['dice', '2d6kh1', '(2d6kh1+2d6kh1)'],
    ['maximum', '4dF+2d8max6', '(4dF+4)+(2d8max6+12)'],
  ])('a critical by %s makes %s into %s', (criticals, damage, thrown) => {
    const rolls = [{ notation: '1d4+1d20rr<=18' }, { notation: damage }];
    expect(
      new Game('dice-only', { options: { criticals } }).act('roll-set', { rolls, critical: 19 }).rolls[1].notation,
    ).toBe(thrown);
  });
});

describe('a fight', () => {
  const call = (game, fields) =>
    game.act('call-roll', { notation: '1d6', label: 'Initiative', fight: 'high', ...fields });

  test.each([
    ['a closed seat', {}, 'close-seat', { seat: 1 }, 'seat/1', 'seat/2'],
    [
      'a dead character',
      { characters: [REF, { seat: 0, number: 1002 }] },
      'record-death',
      HOB,
      'character/0/1001',
      'character/0/1002',
    ],
  ])('passes over %s, and leaves it out of the next initiative', (_, called, type, fields, gone, left) => {
    const game = new HobsGame();
    game.act('list-member', MEMBER);
    call(game, called);
    game.act(type, fields);
    expect(game.act('pass-turn').fighter).toBe(left);
    game.act('renew-initiative');
    expect([gone, left].map((fighter) => game.allows('mark-fighter', { fighter, note: '' }))).toEqual([false, true]);
  });

  test('lets a player pass, but not back', () => {
    const game = new Game();
    call(game);
    times(2, () => game.act('pass-turn'));
    expect([false, true].map((back) => game.allows('pass-turn', { back }, { by: 2 }))).toEqual([true, false]);
  });

  test('keeps a fighter out through a note, a blow and its undoing', () => {
    const game = new Game();
    call(game);
    const fighter = 'seat/1';
    game.act('mark-fighter', { fighter, out: true });
    game.act('mark-fighter', { fighter, note: 'prone' });
    for (const fields of [{}, { down: false }]) game.act('apply-damage', { fighter, damage: 1, ...fields });
    times(2, () => game.act('undo-damage'));
    expect(game.act('pass-turn').fighter).toBe('seat/2');
  });

  test('throws again for a single monster', () => {
    const game = new Game();
    call(game);
    game.act('add-monsters', { call: 1, name: 'Orc' });
    game.act('pass-turn');
    expect(game.act('renew-initiative').rolls).toHaveLength(1);
  });

  test('counts only wounds for a character with no hit points, which has no rolls yet either', () => {
    const game = new Game('adnd2e-house');
    game.act('roll-character', {}, { by: 1 });
    call(game);
    expect(game.act('apply-damage', { fighter: 'seat/1', damage: 1 })).toEqual({ call: 1 });
    expect(game.allows('roll-sheet', { seat: 1, character: 1, roll: 'initiative' })).toBe(false);
  });

  test('gives the DM’s seat no character', () => {
    const game = new Game();
    game.act('list-member', MEMBER);
    call(game, { seats: [0] });
    expect(game.act('apply-damage', { fighter: 'seat/0', damage: 1 })).toEqual({ call: 1 });
  });

  test('shows each group’s own figures, once', () => {
    const game = new Game();
    call(game);
    const [bite, claw] = [19, 20].map((critical) => ({ attacks: [{ name: 'Bite', critical }] }));
    for (const figures of [bite, claw])
      game.act('add-monsters', { call: 1, name: 'Orc', hash: figuresHash(SALT, figures), box: 'b' });
    game.act('show-monsters', { first: 1, salt: SALT, ...bite });
    const mayShow = ([first, figures]) => game.allows('show-monsters', { first, salt: SALT, ...figures });
    expect(
      [
        [1, bite],
        [2, bite],
        [2, claw],
        [3, claw],
      ].map(mayShow),
    ).toEqual([false, false, true, false]);
  });
});

describe('a sheet', () => {
  test('may be written on by the DM after a death, but not once it is void', () => {
    const game = new HobsGame();
    game.act('record-death', HOB);
    expect([0, 1].map((by) => game.mayWrite({ gold: 1 }, by))).toEqual([true, false]);
    game.act('void-character', { ...HOB, reason: 'A slip' });
    expect(game.mayWrite({ gold: 1 })).toBe(false);
  });

  test('takes each figure once, and with a number', () => {
    const game = new HobsGame();
    expect(
      [
        [{ name: 'STR' }],
        [
          { name: 'STR', add: 1 },
          { name: 'Strength', add: 1 },
        ],
      ].map((figures) => game.mayWrite({ figures })),
    ).toEqual([false, false]);
  });

  test('keeps a count under a new value, unless nothing was spent', () => {
    const game = new HobsGame();
    const steps = [
      { value: 9, current: 9 },
      { value: 12 },
      { current: 7 },
      { value: 20 },
      { value: 5 },
      { current: -3 },
      { add: -1 },
      { current: null },
    ];
    expect(steps.map((fields) => game.set('Luck', fields, 1)[1])).toEqual([9, 12, 7, 7, 5, -3, -3, 5]);
  });

  test('takes no weapon whose own damage has no dice, or that names what is not there', () => {
    const game = new HobsGame(ADND_MEMBER, 'adnd2e-house');
    expect(
      ['1d6', '3', '1d6 + Luck'].map((large) => game.mayWrite({ arms: [{ name: 'Axe', as: 'long sword', large }] })),
    ).toEqual([true, false, false]);
  });
});
