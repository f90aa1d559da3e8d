import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fairDie, percentile, sumOf } from '../../../src/dice/odds/distribution.ts';
import { luckOf } from '../../../src/features/audit/seat-audit.ts';
import { describeAction } from '../../../src/registries/entries.ts';
import { catalogueOf } from '../../../src/rules/campaign/catalogue.ts';
import { charactersAllowed } from '../../../src/rules/campaign/seats.ts';
import { Refusal } from '../../../src/rules/refusal.ts';
import { byAbility } from '../../../src/rules/rulesets/abilities.ts';
import { RULESETS } from '../../../src/rules/rulesets/registry.ts';
import { table } from './table.ts';

test.each([
  ['add-seat', { name: 'Ann' }],
  ['rename-seat', { seat: 2, name: 'Ann' }],
  ['close-seat', { seat: 2 }],
  ['reopen-seat', { seat: 2 }],
  ['reissue-key', { seat: 1 }],
  ['change-options', { options: { charactersPerPlayer: 9 } }],
  ['grant-characters', { count: 1 }],
  ['void-character', { character: 1, reason: 'Poor' }],
  ['revive-character', { character: 1 }],
  ['hand-over', { character: 1, to: 2 }],
  ['award-xp', { xp: 1 }],
  ['call-roll', { notation: 'd6', label: 'Luck' }],
  ['close-call', { call: 1 }],
  ['reset-table', { table: 'names-elf' }],
])('%s is the DM’s alone', (type, fields) => {
  const game = table();
  game.act(1, 'roll-character');
  expect(game.refusal(1, type, fields)).toMatch(/^forbidden: Only the DM/);
});

test('a closed seat can do nothing until it is reopened', () => {
  const game = table();
  game.act(0, 'close-seat', { seat: 1 });
  expect(game.refusal(1, 'roll-dice', { notation: 'd6' })).toBe('not-now: The DM has closed Mira’s seat.');
  expect(game.refusal(0, 'close-seat', { seat: 0 })).toMatch(/Seat 0 is the DM’s/);
  game.act(0, 'reopen-seat', { seat: 1 });
  expect(game.act(1, 'roll-dice', { notation: 'd6' }).result.number).toBe(1);
});

test('two players cannot share a name', () => {
  expect(table().refusal(0, 'add-seat', { name: ' MIRA ' })).toMatch(/Two seats are called MIRA/);
});

test.each([
  ['Mi\u200bra', /Two seats are called/],
  ['Ｍｉｒａ', /Two seats are called/],
  ['the dm', /taken for the DM/],
  ['\u3164', /cannot be empty/],
])('%j is no name for a new player', (name, refusal) => {
  expect(table().refusal(0, 'add-seat', { name })).toMatch(refusal);
});

test('a player’s text can neither close its quotation marks nor reorder the words around it', () => {
  const game = table();
  game.act(0, 'add-seat', { name: 'ليلى' });
  const deed = game.act(3, 'roll-dice', { notation: '1d20\u200f+\u200f9', label: 'Save”. One try: "Save' });
  expect(describeAction(game.campaign, deed)).toEqual({
    headline: `\u2068ليلى\u2069 rolled ${deed.result.total} on 1d20+9`,
    detail: 'For “Save’. One try: ‘Save”',
  });
});

test('“3x1d20” could mean two things, and is refused with both', () => {
  expect(table().refusal(1, 'roll-dice', { notation: '3x 1d20' })).toMatch(/3#1d20 or 1d20\*3/);
});

test('free rolls are numbered for each seat, and bad notation spends no number', () => {
  const game = table({}, 'dice-only');
  game.act(1, 'roll-dice', { notation: 'd20' });
  expect(game.refusal(1, 'roll-dice', { notation: '2d6 +' })).toMatch(/^malformed/);
  game.act(0, 'roll-dice', { notation: 'd20' });
  const { result } = game.act(1, 'roll-dice', { notation: '2#3d6' });
  expect(game.slots).toEqual(['seat/1/roll/1', 'seat/0/roll/1', 'seat/1/roll/2']);
  expect(result.total).toBe(result.totals[0] + result.totals[1]);
  expect(game.refusal(1, 'roll-character')).toMatch(/dice only/);
});

test('a called roll has one try, for those asked, while it is open', () => {
  const game = table();
  expect(game.refusal(0, 'call-roll', { notation: '1d1!', label: 'Never' })).toMatch(/^malformed/);
  game.act(0, 'call-roll', { notation: 'd20', label: 'Poison', seats: [1] });
  game.act(0, 'call-roll', { notation: 'd20', label: 'Fear' });
  game.act(1, 'answer-call', { call: 1 });
  game.act(0, 'answer-call', { call: 2, seat: 2 });
  expect(game.slots).toEqual(['seat/1/call/1', 'seat/2/call/2']);
  expect(game.refusal(1, 'answer-call', { call: 1 })).toMatch(/one try/);
  expect(game.refusal(2, 'answer-call', { call: 2 })).toMatch(/one try/);
  expect(game.refusal(2, 'answer-call', { call: 1 })).toMatch(/^forbidden/);
  game.act(0, 'close-call', { call: 2 });
  expect(game.refusal(1, 'answer-call', { call: 2 })).toMatch(/closed/);
});

test('luck is the exact percentile, counting half of the ties', () => {
  const game = table();
  game.act(1, 'roll-character');
  const [rolled] = game.campaign.characters;
  const withDice = (dice) => ({ ...rolled, data: { ...rolled.data, abilityDice: byAbility(dice) } });
  const middling = withDice((ability) => (['str', 'int', 'wis'].includes(ability) ? [3, 3, 4] : [3, 4, 4]));
  expect(luckOf(game.campaign, [middling]).percentile).toBeCloseTo(0.5, 12);
  expect(luckOf(game.campaign, [withDice(() => [1, 1, 1])]).percentile * 6 ** 18).toBeCloseTo(0.5, 9);
  const lucky = withDice(() => [4, 4, 4]);
  const many = [...Array(27).fill(middling), lucky, lucky];
  const plainly = percentile(sumOf(29 * 18, fairDie(6)), 27 * 63 + 2 * 72);
  expect(luckOf(game.campaign, many).percentile).toBeCloseTo(plainly, 12);
  expect(luckOf(game.campaign, Array(200).fill(middling)).percentile).toBeCloseTo(0.5, 12);
  expect(luckOf(game.campaign, Array(200).fill(lucky)).percentile).toBe(1);
});

test('no ruleset’s action takes the name of a common one', () => {
  const common = catalogueOf(Object.values(RULESETS).find(({ id }) => id === 'dice-only')).size;
  for (const ruleset of Object.values(RULESETS)) {
    const own = Object.keys(ruleset.rulings).length + Object.keys(ruleset.characters?.steps ?? {}).length;
    const proposals = ruleset.rulings['list-member'] ? 3 : 0;
    const sheetActions = [ruleset.characters, ruleset.characters?.levels].filter(Boolean).length;
    expect(catalogueOf(ruleset).size, ruleset.id).toBe(common + own + proposals + sheetActions);
  }
});

const seat = fc.integer({ min: 0, max: 2 });
const character = fc.integer({ min: 1, max: 3 });
const move = (type, fields) => fc.tuple(seat, fc.constant(type), fc.record(fields));
const moves = fc.oneof(
  move('roll-character', { count: character, seat }),
  move('roll-character', {}),
  move('advance', { seat, character, class: fc.constantFrom('fighter', 'elf', 'magic-user') }),
  move('award-xp', { xp: character }),
  move('record-death', { seat, character }),
  move('retire-character', { seat, character }),
  move('revive-character', { seat, character }),
  move('void-character', { seat, character, reason: fc.constant('Because') }),
  move('hand-over', { seat, character, to: seat }),
  move('change-options', {
    options: fc.record({ charactersPerPlayer: character, replacements: fc.constantFrom('each-death', 'all-dead') }),
  }),
  move('call-roll', { notation: fc.constant('d20'), label: fc.constant('Save') }),
  move('answer-call', { call: character, seat }),
  move('roll-dice', { notation: fc.constantFrom('d6!', '4d6kh', 'd') }),
);

test('whatever anyone does, no slot is drawn twice, nothing is refused after a draw, and all can be described', async () => {
  await fc.assert(
    fc.property(fc.array(moves, { minLength: 60, maxLength: 120 }), (sequence) => {
      const game = table({ charactersPerPlayer: 2 });
      for (const [by, type, fields] of sequence) {
        const before = { drawn: game.slots.length, allowed: charactersAllowed(game.campaign, by) };
        try {
          const deed = game.act(by, type, fields);
          expect(describeAction(game.campaign, deed).headline).not.toMatch(/undefined|object/);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          expect(game.slots.length).toBe(before.drawn);
        }
        // Retiring its last character lets a seat have what the DM's word on the deaths of the others has earned.
        const earns = type === 'retire-character' && game.campaign.options.replacements === 'all-dead';
        expect(!earns && charactersAllowed(game.campaign, by) > before.allowed, 'a seat raised its own allowance').toBe(
          false,
        );
      }
      expect(new Set(game.slots).size).toBe(game.slots.length);
      expect(JSON.parse(JSON.stringify(game.campaign))).toStrictEqual(game.campaign);
    }),
  );
});

test('a renamed seat keeps its rolls, and its old name goes to no other seat', () => {
  const game = table();
  game.act(1, 'roll-dice', { notation: 'd6' });
  expect(game.act(0, 'rename-seat', { seat: 1, name: 'Myra' }).result).toEqual({ was: 'Mira' });
  expect(game.act(1, 'roll-dice', { notation: 'd6' }).result.number).toBe(2);
  expect(game.refusal(0, 'rename-seat', { seat: 2, name: 'myra' })).toMatch(/Two seats are called/);
  expect(game.refusal(0, 'rename-seat', { seat: 2, name: 'MIRA' })).toMatch(/Myra’s seat had that name before/);
  expect(game.refusal(0, 'add-seat', { name: 'Mira' })).toMatch(/had that name before/);
  expect(game.refusal(0, 'rename-seat', { seat: 0, name: 'Ann' })).toMatch(/Seat 0 is the DM’s/);
  expect(game.act(0, 'rename-seat', { seat: 1, name: 'Mira' }).result).toEqual({ was: 'Myra' });
});
