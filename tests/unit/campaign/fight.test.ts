import { describe, expect, test } from 'vitest';
import { rollAction } from '../../../src/dice/roll-sets.ts';
import { fightPost } from '../../../src/features/fight/posts.ts';
import { fightRows, latecomers } from '../../../src/features/fight/rows.ts';
import { sheetOffers } from '../../../src/features/play/offered-rolls.ts';
import { figure } from '../../../src/features/recipes/presets/parts.ts';
import { readEntry } from '../../../src/ledger/entry.ts';
import { describeAction } from '../../../src/registries/entries.ts';
import { readerOf } from '../../../src/registries/forms.ts';
import { admit, readAction } from '../../../src/registries/policy.ts';
import { fightersOf, hitPointsOf } from '../../../src/rules/index.ts';
import { askedAction, lookAt } from '../../../src/server/sealing.ts';
import { Scribe, TEST_KEYS } from '../../support/scribe.ts';
import { table } from './table.ts';

const ids = ({ campaign }) => fightersOf(campaign, campaign.fight).map(({ id }) => id);

/** Mira and Tom against two goblins, who go last. */
function skirmish(game = table({}, 'dice-only')) {
  game.act(0, 'call-roll', { notation: '1d6', label: 'Initiative', fight: 'high' });
  game.act(1, 'answer-call', { call: 1, modifier: 20 });
  game.act(2, 'answer-call', { call: 1, modifier: 10 });
  for (const modifier of [-10, -20]) game.act(0, 'add-monsters', { call: 1, name: 'Goblin', modifier });
  return game;
}

describe('turns', () => {
  test('go down the order and round again, past those who are out, and can go back', () => {
    const game = skirmish();
    game.act(0, 'mark-fighter', { fighter: 'monster/1', out: true });
    const pass = (fields) => describeAction(game.campaign, game.act(0, 'pass-turn', fields)).headline;
    expect([pass(), pass(), pass(), pass(), pass({ back: true })]).toEqual([
      'Round 1: Mira’s turn',
      'Round 1: Tom’s turn',
      'Round 1: Goblin 2’s turn',
      'Round 2: Mira’s turn',
      'Round 1: Goblin 2’s turn',
    ]);
  });

  test('are ended by the DM or by their own player, and only once', () => {
    const game = skirmish();
    expect(game.refusal(1, 'pass-turn')).toContain('forbidden');
    game.act(0, 'pass-turn');
    expect(game.refusal(0, 'pass-turn', { back: true })).toContain('first turn');
    expect(game.refusal(2, 'pass-turn')).toContain('forbidden');
    game.act(1, 'pass-turn', { passes: 1 });
    expect(game.refusal(0, 'pass-turn', { passes: 1 })).toContain('moved on');
  });

  test('run from the lowest where the DM says so, and advantage then keeps the lower die', () => {
    const game = table({}, 'dice-only');
    game.act(0, 'call-roll', { notation: '1d10', label: 'Initiative' });
    game.act(0, 'add-monsters', { call: 1, name: 'Orc', modifier: 50 });
    game.act(0, 'start-fight', { call: 1, order: 'low' });
    expect(game.act(2, 'answer-call', { call: 1, edge: 'advantage' }).result.notation).toBe('2d10kl1');
    expect(ids(game)).toEqual(['seat/2', 'monster/1', 'seat/1']);
    expect(game.refusal(0, 'call-roll', { notation: '1d6', label: 'Again', fight: 'high' })).toContain('on already');
  });

  test('can be rolled for afresh, and the monsters keep their wounds', () => {
    const game = skirmish();
    game.act(0, 'pass-turn');
    game.act(0, 'apply-damage', { fighter: 'monster/2', damage: 3 });
    expect(game.act(0, 'renew-initiative').result).toMatchObject({ call: 2, round: 2 });
    expect(game.campaign.calls.map(({ closed, answers }) => [closed, answers.length])).toEqual([
      [true, 2],
      [false, 0],
    ]);
    expect(fightRows(game.campaign, game.campaign.fight)[1]).toMatchObject({
      name: 'Goblin 2',
      facts: ['has taken 3'],
    });
    expect(game.act(0, 'pass-turn').result).toEqual({ call: 2, round: 2, fighter: 'monster/1' });
    expect(new Set(game.slots).size).toBe(game.slots.length);
  });
});

test('damage goes on the sheet, healing stops at the maximum, and undoing gives back just what was done', () => {
  const game = table();
  game.act(1, 'roll-character');
  skirmish(game);
  const wounds = () => game.campaign.characters[0].wounds;
  const of = hitPointsOf(game.campaign, game.campaign.characters[0]);
  expect(game.act(0, 'apply-damage', { fighter: 'seat/1', damage: 2 }).result.hp).toEqual({ from: of, to: of - 2, of });
  game.act(0, 'apply-damage', { fighter: 'seat/1', healing: 9 });
  expect(wounds()).toBe(0);
  expect(game.refusal(0, 'undo-damage', { entry: 'another' })).toContain('no longer the latest');
  game.act(0, 'undo-damage');
  expect(wounds()).toBe(2);
  game.act(0, 'undo-damage');
  expect(wounds()).toBe(0);
  expect(game.refusal(0, 'undo-damage')).toContain('no damage');
  expect(game.refusal(1, 'apply-damage', { fighter: 'monster/1', damage: 1 })).toContain('forbidden');
  expect(game.refusal(0, 'apply-damage', { fighter: 'monster/3', damage: 1 })).toContain('not in the fight');
});

test('a player notes only their own, and a fight that has ended leaves the state', () => {
  const game = skirmish();
  game.act(1, 'mark-fighter', { fighter: 'seat/1', note: 'prone' });
  expect(fightPost('', { campaign: game.campaign, seq: 6 }, game.campaign.fight).lines[0]).toMatch(
    /^Mira: \d+, “prone”$/,
  );
  expect(game.refusal(1, 'mark-fighter', { fighter: 'seat/2', note: 'prone' })).toContain('forbidden');
  expect(game.act(0, 'close-call', { call: 1 }).result).toEqual({ rounds: 1 });
  expect(game.campaign).not.toHaveProperty('fight');
});

describe('monsters’ figures', () => {
  const FIGURES = { hp: [4321, 8765], ac: 77, attacks: [{ name: 'Scimitar', toHit: '1d20+44', damage: '1d6+22' }] };
  const GOBLINS = { type: 'add-monsters', call: 1, name: 'Goblin', count: 2, ...FIGURES, keep: true };

  async function ambush() {
    const scribe = await new Scribe('ambush').open('dice-only');
    await scribe.act(0, { type: 'call-roll', notation: '1d6', label: 'Initiative', fight: 'high' });
    return { scribe, added: await scribe.act(0, GOBLINS) };
  }

  test('are in no entry, state or post until they are shown, and then only the true ones pass', async () => {
    const { scribe } = await ambush();
    await scribe.act(0, { type: 'keep-monster', name: 'Dragon', hp: [4321] });
    const told = () =>
      JSON.stringify([
        scribe.entries.map(readEntry),
        scribe.head,
        fightPost('', scribe.head, scribe.head.campaign.fight),
      ]);
    const secrets = /\b(4,?321|8,?765|AC 77|Dragon|Scimitar)\b|"ac"|1d20\+44/;
    expect(told()).not.toMatch(secrets);
    const before = scribe.head.campaign;
    const { action } = await scribe.act(0, { type: 'show-monsters', first: 1 });
    expect(action).toMatchObject(FIGURES);
    expect(told()).toContain('8,765 of 8,765 hp, AC 77');
    const turn = { campaign: before, by: 0, entry: '', v: 3 };
    expect(() => admit(turn, { ...action, ac: 78 })).toThrow('not the figures');
  });

  test('say when one drops, which undoing takes back', async () => {
    const { scribe } = await ambush();
    const hit = async (damage) =>
      (await scribe.act(0, { type: 'apply-damage', fighter: 'monster/1', damage })).action.down;
    expect([await hit(4320), await hit(1)]).toEqual([undefined, true]);
    expect(scribe.head.campaign.fight.marks['monster/1']).toEqual({ wounds: 4321, out: true });
    await scribe.act(0, { type: 'undo-damage' });
    expect(scribe.head.campaign.fight.marks['monster/1']).toEqual({ wounds: 4320, out: false });
  });

  test('are kept once for each name, outlast the fight, and are known again in a request that is resent', async () => {
    const { scribe, added } = await ambush();
    expect(readAction(scribe.head.campaign, await askedAction(() => TEST_KEYS, scribe.head.campaign, added))).toEqual(
      GOBLINS,
    );
    await scribe.act(0, { type: 'close-call', call: 1 });
    await scribe.act(0, { type: 'keep-monster', name: 'goblin', hp: [5] });
    expect(scribe.head.campaign.keptMonsters).toHaveLength(1);
    await scribe.act(0, { type: 'forget-monster', kept: 1 });
    expect(scribe.head.campaign.keptMonsters).toEqual([]);
  });

  test('are not quoted in a refusal', async () => {
    const { scribe } = await ambush();
    const attacks = [{ name: 'Bite', damage: '77d0' }];
    await expect(scribe.act(0, { ...GOBLINS, attacks })).rejects.toThrow(/^Attack 1 cannot be rolled\. Give dice/);
  });
});

test('a sealed attack is revealed as the DM saw it, though the table’s rule has changed since', async () => {
  const scribe = await new Scribe('sealed').open('dice-only');
  const rolls = [{ notation: '1d20+4' }, { notation: '1d6+2', label: 'damage' }];
  const seal = await scribe.act(0, { type: 'seal-roll', rolls, name: 'Bite', critical: 2, edge: 'advantage' });
  const { result } = await lookAt(TEST_KEYS, scribe.head.campaign, 1, async () => seal);
  expect(result.rolls.map(({ notation }) => notation)).toEqual(['2d20kh1+4', '2d6+2']);
  await scribe.act(0, { type: 'change-options', options: { criticals: 'none' } });
  expect((await scribe.act(0, { type: 'reveal-roll', number: 1 })).result).toEqual(result);
});

describe('a latecomer', () => {
  const party = () => {
    const game = table();
    for (const seat of [1, 2]) game.act(seat, 'roll-character');
    return game;
  };
  const waiting = ({ campaign }) => latecomers(campaign, campaign.fight).map(({ id }) => id);

  test.each([
    [{ notation: '1d6', label: 'Initiative' }, 'seat/2', {}, 'character/2/1'],
    [{ roll: 'initiative' }, 'character/2/1', { character: 1 }, 'seat/2'],
  ])('joins a fight called by %j, rolls once and takes turns', (called, fighter, who, otherKind) => {
    const game = party();
    game.act(0, 'call-roll', { ...called, seats: [1], fight: 'high' });
    game.act(0, 'pass-turn');
    expect(waiting(game)).toEqual([fighter]);
    expect(game.refusal(2, 'join-fight', { fighter })).toContain('forbidden');
    for (const wrong of [otherKind, 'monster/1', fighter.replace('2', '01'), fighter.replace('2', '9')])
      expect(game.refusal(0, 'join-fight', { fighter: wrong })).toMatch(/malformed|not-found/);
    game.act(0, 'join-fight', { fighter });
    expect(waiting(game)).toEqual([]);
    expect(game.refusal(0, 'join-fight', { fighter })).toContain('already');
    expect(game.act(0, 'pass-turn').result).toMatchObject({ fighter, round: 1 });
    game.act(2, 'answer-call', { call: 1, ...who });
    expect(game.refusal(2, 'answer-call', { call: 1, ...who })).toContain('one try');
    expect(ids(game)[0]).toBe(fighter);
  });

  test('answers the call by the sheet’s own button, which is then an ordinary roll again', () => {
    const game = party();
    game.act(0, 'call-roll', { roll: 'initiative', fight: 'high' });
    const tapped = () => {
      const offers = sheetOffers(game.campaign, game.campaign.characters[0]).flatMap(({ offers }) => offers);
      return offers.map(({ set }) => rollAction(set)).filter(({ type }) => type !== 'roll-sheet');
    };
    expect(tapped()).toEqual([{ type: 'answer-call', call: 1, seat: 1, character: 1 }]);
    game.act(1, 'answer-call', { call: 1, character: 1 });
    expect(tapped()).toEqual([]);
  });
});

test.each(['AC', 'Armour class', 'Armor Class'])('the list has a character’s %s', (name) => {
  const game = table({}, 'recipe', { title: 'Plain', steps: [figure(name, '13')] });
  game.act(1, 'roll-character');
  expect(fightRows(skirmish(game).campaign, game.campaign.fight)[0].facts).toContain('AC 13');
});

describe('the forms', () => {
  const formed = async (type, fields) => (await readerOf(new URLSearchParams(fields)))(table().campaign, { type });

  test('read “4 goblins”, hit points for each, and a bonus to hit', async () => {
    const attacks = { 'attacks.0.toHit': '+ 4', 'attacks.0.damage': 'D6 + 2', 'attacks.1.toHit': '+0' };
    expect(
      await formed('add-monsters', { name: '4 goblins', hp: '4, 6 3,5', ac: '−1', keep: 'false', ...attacks }),
    ).toEqual({
      type: 'add-monsters',
      name: 'Goblin',
      count: 4,
      hp: [4, 6, 3, 5],
      ac: -1,
      attacks: [{ name: 'Attack', toHit: '1d20+4', damage: '1d6+2' }],
    });
  });

  test.each([
    ...['four goblins', 'Four goblins', '4x goblin', '4×Goblin', 'Goblin x4', 'goblins × 4', 'Goblins (4)'].map(
      (typed) => [typed, 'Goblin', 4],
    ),
    ['4 xorns', 'Xorn', 4],
    ['1 Three Fingers', 'Three Fingers', 1],
    ...['Goblin 4', 'Two-headed troll', 'Sphinx 2'].map((typed) => [typed, typed, undefined]),
  ])('read %j', async (typed, name, count) =>
    expect(await formed('add-monsters', { name: typed })).toEqual({ type: 'add-monsters', name, count }),
  );

  test('read an attack as a stat block words it', async () => {
    const typed = { 'attacks.0.name': 'Bite', 'attacks.0.toHit': '−1 to hit', 'attacks.0.damage': '1d4 + 1 piercing' };
    expect((await formed('keep-monster', { name: 'Rat', ...typed })).attacks).toEqual([
      { name: 'Bite, piercing', toHit: '1d20-1', damage: '1d4+1' },
    ]);
  });

  test.each([
    [{ name: '2d4 goblins' }, 'Roll how many'],
    [{ name: 'Three Fingers' }, '“3 Fingers” or “1 Three Fingers”'],
    [{ hp: '1d8' }, 'Roll any hit dice first'],
    [{ hp: '4, 6' }, 'as many numbers'],
    [{ count: '3' }, 'has another'],
    [{ 'attacks.0.damage': '1d6 or 1d8' }, 'one plain roll'],
  ])('refuse %j', (fields, why) =>
    expect(formed('add-monsters', { name: '4 goblins', ...fields })).rejects.toThrow(why),
  );

  test.each([
    [{ _how: 'whole', _rolled: '7' }, { damage: 7 }],
    [{ _how: 'half', _rolled: '7' }, { damage: 3 }],
    [{ _how: 'healing', _rolled: '7', amount: '2' }, { healing: 2 }],
  ])('apply %j', async (fields, blow) =>
    expect(await formed('apply-damage', fields)).toEqual({ type: 'apply-damage', ...blow }),
  );
});
