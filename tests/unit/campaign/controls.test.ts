import { describe, expect, test } from 'vitest';
import { spokenText } from '../../../src/dice/spoken.ts';
import { describeThrows } from '../../../src/dice/totals.ts';
import { recentOffers, savedOffers } from '../../../src/features/play/offered-rolls.ts';
import { readerOf } from '../../../src/registries/forms.ts';
import { planControlled, Roller } from '../../../src/rules/index.ts';
import { table } from './table.ts';

/** Throws some notations with faces that are given, and expects all of those to be used. */
function thrown(notations, controls, faces, criticals = 'dice') {
  const left = [...faces];
  const rolls = notations.map((notation) => ({ notation }));
  const result = planControlled(rolls, controls, { v: 3, criticals })(new Roller(() => left.shift()));
  expect(left).toEqual([]);
  return result;
}
const ATTACK = ['1d20+5', '1d8+3', '2d6'];
const SET = [
  { notation: '1d20+5', label: 'attack' },
  { notation: '1d8+3', label: 'damage' },
];

describe('a critical', () => {
  test.each([
    ['dice', [20, 2, 4, 1, 2, 3, 4], ['2d8+3', '4d6'], [9, 10]],
    ['total', [20, 2, 1, 2], ['(1d8*2)+3', '(2d6*2)'], [7, 6]],
    ['maximum', [20, 2, 1, 2], ['(1d8+8)+3', '(2d6+12)'], [13, 15]],
    ['none', [20, 2, 1, 2], ['1d8+3', '2d6'], [5, 3]],
  ])('under the rule “%s” grows every damage die, and no modifier', (rule, faces, notations, totals) => {
    const [hit, ...damage] = thrown(ATTACK, { critical: 20 }, faces, rule);
    expect(hit).toEqual({ notation: '1d20+5', total: 25, natural: 20, critical: true });
    expect(damage.map(({ notation }) => notation)).toEqual(notations);
    expect(damage.map(({ total }) => total)).toEqual(totals);
  });

  test('has the roll’s own range, and goes by the die that was kept', () => {
    expect(thrown(ATTACK, { critical: 19 }, [19, 1, 1, 1, 1, 1, 1])[0].critical).toBe(true);
    expect(thrown(ATTACK, { critical: 20 }, [19, 1, 1, 1])[0].critical).toBeUndefined();
    const [hit] = thrown(ATTACK, { critical: 20, edge: 'disadvantage' }, [20, 1, 1, 1, 1]);
    expect(hit).toEqual({ notation: '2d20kl1+5', total: 6, natural: 1 });
  });

  test('doubles extra damage dice, but not those added to hit', () => {
    const rolls = thrown(['1d20', '1d6'], { critical: 20, extra: '+1d4', extraDamage: '1d6+1' }, [20, 1, 1, 1, 1, 1]);
    expect(rolls.map(({ notation }) => notation)).toEqual(['1d20+1d4', '2d6+2d6+1']);
  });

  test('changes no set that was not said to be an attack, whatever its labels', () => {
    expect(thrown(['1d20+5', '1d8+3'], {}, [20, 2])).toEqual([{ total: 25 }, { total: 5 }]);
  });

  test('is no rule of the two old-school games, and is the default in any other', () => {
    const rules = ['ose-level0', 'adnd2e-house', 'dice-only'].map((id) => table({}, id).campaign.options.criticals);
    expect(rules).toEqual(['none', 'none', 'dice']);
  });
});

test.each([
  ['1d20+5', { edge: 'advantage' }, '2d20kh1+5'],
  ['1d20>=15', { edge: 'disadvantage', extra: '+ 3' }, '2d20kl1+3>=15'],
  ['1d20<=12', { edge: 'advantage' }, '2d20kl1<=12'],
  ['1d100<=40', { edge: 'disadvantage' }, '2d100kh1<=40'],
  ['4#1d20+4', { edge: 'advantage', extra: '−D4' }, '4#2d20kh1+4-1d4'],
])('%s with %j is %s', (notation, controls, expected) => {
  const game = table({}, 'dice-only');
  expect(game.act(1, 'roll-dice', { notation, ...controls }).result.notation).toBe(expected);
  game.act(0, 'call-roll', { notation, label: 'Save' });
  expect(game.act(1, 'answer-call', { call: 1, ...controls }).result.notation).toBe(expected);
});

test.each([
  ['3d6', { edge: 'advantage' }, 'needs one d20'],
  ['1d10', { edge: 'advantage' }, 'needs one d20'],
  ['2d20kh1', { edge: 'advantage' }, 'already keeps'],
  ['1d20', { extra: '1 4' }, 'plain dice to add'],
  ['1d20', { extra: '1d0' }, 'sides'],
  ['1d20', { extraDamage: '1d6' }, 'for an attack'],
  ['1d20<=12', { critical: 20 }, 'high is good'],
])('%s with %j is refused before any die', (notation, controls, why) => {
  expect(table().refusal(1, 'roll-dice', { notation, ...controls })).toContain(why);
});

test('an attack whose critical could not be thrown is refused before its d20', () => {
  const rolls = [{ notation: '1d20' }, { notation: '600d6' }];
  expect(table({}, 'dice-only').refusal(1, 'roll-set', { rolls, critical: 20 })).toContain('1,000');
});

test('a sheet’s attack has a range, which is 20 unless its roll or the player says otherwise', () => {
  const game = table({ criticals: 'maximum' });
  game.act(1, 'roll-character');
  game.act(1, 'write-sheet', { character: 1, rolls: [{ name: 'Axe', dice: '1d20+1', damage: '1d8', critical: 2 }] });
  const roll = (fields) => game.act(1, 'roll-sheet', { character: 1, roll: 'own/axe', edge: 'advantage', ...fields });
  for (const [fields, from] of [
    [{}, 2],
    [{ critical: 20 }, 20],
  ]) {
    const [hit, damage] = roll(fields).result.rolls;
    expect([hit.notation, damage.notation]).toEqual(['2d20kh1+1', hit.natural >= from ? '(1d8+8)' : '1d8']);
  }
});

test.each([
  ['d20', 'd20'],
  ['2d20kh1+5', '1d20+5, with advantage'],
  ['2d20kl1>=15', '1d20, with disadvantage, needs 15'],
  ['2d20kl1<=12', '1d20, with advantage, needs 12 or less'],
  ['4#1d20+4', '1d20+4, 4 times'],
  ['4d6kh3', '4d6, keep the highest 3'],
])('%s is said as “%s”', (notation, words) => expect(spokenText(notation)).toBe(words));

test('an attack is said in the game’s words', () => {
  const said = (faces) =>
    describeThrows(
      thrown(['1d20+5', '1d8+3'], { critical: 20, edge: 'advantage' }, faces).map((totals) => ({ ...totals, totals })),
    );
  expect(said([3, 12, 4])).toBe('17 to hit, with advantage, and 7 damage');
  expect(said([20, 1, 4, 4])).toBe('25 to hit, with advantage, a critical on a natural 20, and 11 damage');
  expect(said([1, 1, 4])).toBe('6 to hit, with advantage, a natural 1, and 7 damage');
});

test.each([[SET], [SET.slice(0, 1)]])(
  'Again does not offer an older bonus under a saved roll’s name',
  async (rolls) => {
    const game = table({}, 'dice-only');
    const { type, ...fields } = await formed(game, 'roll-dice', { _set: JSON.stringify({ name: 'Longsword', rolls }) });
    game.act(1, type, fields);
    game.act(1, 'save-roll', { name: 'Longsword', rolls: [{ notation: '1d20+6' }] });
    expect(recentOffers(game.campaign, 1, savedOffers(game.campaign, 1))).toEqual([]);
  },
);

async function formed({ campaign }, type, fields) {
  const form = new URLSearchParams(fields);
  return (await readerOf(form))(campaign, { type });
}

describe('a form', () => {
  test.each([
    ['+ 3', { modifier: 3 }],
    ['−1', { modifier: -1 }],
    ['+1d4', { extra: '+1d4' }],
    ['', {}],
  ])('that answers a call takes “%s”', async (extra, added) => {
    expect(await formed(table(), 'answer-call', { extra })).toEqual({ type: 'answer-call', ...added });
  });

  test('lets advantage and disadvantage cancel', async () => {
    const action = await formed(table(), 'roll-dice', 'dice=1d20&_edge=advantage&_edge=disadvantage');
    expect(action).toEqual({ type: 'roll-dice', notation: '1d20' });
  });

  test.each([{ _die: 'd20' }, { _set: JSON.stringify({ name: 'Bow', rolls: SET }) }])(
    'rolls nothing where a button would pass over typed dice',
    (button) => expect(formed(table(), 'roll-dice', { dice: '1d20+5 attack', ...button })).rejects.toThrow('Tap Roll'),
  );

  test('saves a range only with a d20 that has no other after it', async () => {
    const saved = async (dice) => (await formed(table(), 'save-roll', { name: 'A', dice, critical: '20' })).critical;
    expect([await saved('1d20+5; 1d8'), await saved('1d20; 1d20'), await saved('8d6')]).toEqual([
      20,
      undefined,
      undefined,
    ]);
  });

  test('does not make one seat of two names', () =>
    expect(formed(table(), 'add-seat', { name: 'Ada, Bo' })).rejects.toThrow('more than one player'));
});
