import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tradesFor } from '../../../src/features/ose/trades.ts';
import { ABILITIES, byAbility } from '../../../src/rules/rulesets/abilities.ts';
import { newCharacter } from '../../../src/rules/rulesets/character.ts';
import { rollFirstLevel, withClass } from '../../../src/rules/rulesets/ose-level0/first-level.ts';
import { scripted, threeDice } from '../../support/dice.ts';
import { table } from '../campaign/table.ts';
import { gameWith, refusalOf, take } from './support.ts';

const setOf = (scores, rest = 10) => ABILITIES.flatMap((ability) => threeDice(scores[ability] ?? rest));

function recruit(scores = {}, options = {}, faces = setOf(scores)) {
  const game = gameWith(options);
  const { data, result } = rollFirstLevel(game, scripted(faces, 1));
  return { game, result, character: newCharacter({ seat: 1, number: 1 }, 'rolled', data) };
}

test('O16: the class and the trade come before the hit die and the gold, and the class gives the race', () => {
  const hero = take(
    'take-class',
    recruit({ int: 13, con: 13 }, { rerollLowHitDie: true }),
    { class: 'dwarf', scores: { str: 12, int: 9 } },
    [2, 5, 3, 4, 5, 1],
  );
  expect(hero.groups.map(({ label }) => label)).toEqual(['Level 1 hit die', 'Gold', 'Name']);
  expect(hero.sheet).toMatchObject({
    description: 'Level 1 dwarf',
    hp: 6,
    gold: 120,
    abilities: { str: 12, int: 9 },
    thac0: 19,
  });
  expect(refusalOf(() => take('take-class', hero, { class: 'thief' }))).toMatch(/has its class already/);
  expect(refusalOf(() => take('take-class', recruit({ con: 8 }), { class: 'dwarf' }))).toMatch(/needs CON 9/);
});

test('O16: after the funnel, only replacements skip level 0', () => {
  const game = table({ startAt: 'level-1-after-funnel', replacements: 'each-death', charactersPerPlayer: 1 });
  const isPeasant = () => 'background' in game.act(1, 'roll-character').result.characters[0];
  expect(isPeasant()).toBe(true);
  game.act(0, 'void-character', { seat: 1, character: 1, reason: 'A slip' });
  expect(isPeasant()).toBe(true);
  game.act(0, 'record-death', { seat: 1, character: 2 });
  expect(isPeasant()).toBe(false);
  expect(game.refusal(1, 'write-sheet', { character: 3, damage: 1 })).toMatch(/no hit points yet/);
});

test.each([
  ['stands', setOf({}, 8), 0],
  ['all-low', setOf({}, 8), 1],
  ['all-low', setOf({ str: 3, int: 3 }), 0],
  ['all-low-or-two-very-low', setOf({ str: 5, int: 5 }), 1],
  ['all-low-or-two-very-low', setOf({ str: 3, int: 6 }), 0],
])('O17: %s, case %#', (subPar, first, discarded) => {
  expect(recruit({}, { subPar }, [...first, ...setOf({})]).result.discarded).toHaveLength(discarded);
});

test('O17: the twentieth set stands', () => {
  expect(recruit({}, { subPar: 'all-low' }, []).result.discarded).toHaveLength(19);
});

test.each([
  ['thief', { str: 11, dex: 11 }, 'A thief can lower only INT and WIS, not STR.'],
  ['fighter', { int: 7, str: 16 }, 'INT cannot be lowered below 9.'],
  ['fighter', { int: 12, wis: 12, str: 14 }, /2 points at a time/],
  ['fighter', { int: 11, con: 11 }, 'A fighter can raise only STR, not CON.'],
  ['fighter', { int: 11, str: 15 }, /gives up 2 points to gain 2/],
])('O18: a %s cannot trade for %j', (id, scores, message) => {
  expect(refusalOf(() => withClass(recruit({ str: 13, int: 13, wis: 13 }).character.data, id, scores))).toMatch(
    message,
  );
});

test('O18: the rules take every trade that is offered', async () => {
  expect(tradesFor('fighter', { ...byAbility(() => 9), str: 17, int: 13, wis: 11 }).map(({ text }) => text)).toEqual([
    'STR 18, leaving WIS 9',
    'STR 18, leaving INT 11',
  ]);
  await fc.assert(
    fc.property(
      fc.record(byAbility(() => fc.integer({ min: 9, max: 18 }))),
      fc.constantFrom('elf', 'halfling', 'thief', 'cleric'),
      (scores, id) => {
        const { data } = recruit(scores).character;
        for (const trade of tradesFor(id, scores)) expect(() => withClass(data, id, trade.scores)).not.toThrow();
      },
    ),
  );
});
