import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { table } from './table.ts';

const mine = (character) => ({ seat: 1, character });
const kill = (game, ...numbers) => numbers.map((number) => game.act(0, 'record-death', mine(number))).at(-1);

function rolledOut(replacements = 'all-dead', charactersPerPlayer = 4) {
  const game = table({ replacements, charactersPerPlayer });
  game.act(1, 'roll-character', { count: charactersPerPlayer });
  return game;
}

describe('when all are dead', () => {
  test('“Not dead” on a spare leaves the four that were earned', () => {
    const game = rolledOut();
    expect(kill(game, 1, 2, 3, 4)).toMatchObject({ result: { replacements: 4 } });
    const spare = { seat: 0, character: 1 };
    game.act(0, 'roll-character');
    game.act(0, 'hand-over', { ...spare, to: 1 });
    game.act(1, 'record-death', spare);
    game.act(0, 'revive-character', spare);
    expect(game.left(1)).toBe(4);
  });

  test('three deaths and then a retirement earn three, which bringing the retired one back undoes', () => {
    const game = rolledOut();
    kill(game, 1, 2, 3);
    expect(game.act(1, 'retire-character', mine(4))).toMatchObject({ result: { replacements: 3 } });
    game.act(0, 'revive-character', mine(4));
    expect(game.left(1)).toBe(0);
  });

  test('bringing one back takes what is left of a set that is partly rolled, but not what the DM granted', () => {
    const game = rolledOut();
    kill(game, 1, 2, 3, 4);
    game.act(1, 'roll-character');
    game.act(0, 'grant-characters', { seat: 1, count: 2 });
    game.act(0, 'revive-character', mine(2));
    expect(game.left(1)).toBe(2);
    kill(game, 2);
    expect(game.left(1)).toBe(5);
  });

  test('a second set is due when the first replacements are dead too', () => {
    const game = rolledOut('all-dead', 2);
    kill(game, 1, 2);
    game.act(1, 'roll-character');
    kill(game, 3);
    expect(game.left(1)).toBe(1);
    game.act(1, 'roll-character');
    kill(game, 4);
    expect(game.left(1)).toBe(2);
  });
});

test.each(['all-dead', 'each-death'])('%s: voiding a dead character that was replaced grants no second', (mode) => {
  const game = rolledOut(mode);
  kill(game, 1, 2, 3, 4);
  expect(game.act(0, 'void-character', { ...mine(1), reason: 'A slip' }).result).toEqual({ replacements: 0 });
  expect(game.left(1)).toBe(4);
  game.act(1, 'roll-character', { count: 4 });
  game.act(0, 'void-character', { ...mine(2), reason: 'Another' });
  expect(game.left(1)).toBe(0);
});

test('several deaths in one act earn what they would one by one, and one that cannot die stops them all', () => {
  const game = rolledOut();
  const refs = (...numbers) => ({ characters: numbers.map((number) => ({ seat: 1, number })) });
  game.act(1, 'record-death', mine(1));
  expect(game.act(0, 'record-deaths', { ...refs(1, 2, 2), epitaph: 'Rocks' }).result).toEqual({
    ...refs(1, 2),
    replacements: 0,
  });
  expect(game.refusal(0, 'record-deaths', refs(3, 2))).toMatch(/is dead/);
  expect(game.refusal(1, 'record-deaths', refs(3))).toMatch(/^forbidden/);
  expect(game.act(0, 'record-deaths', refs(3, 4)).result.replacements).toBe(4);
});

// The ways to each fate, as [who, what, fields].
const [DIE, REPORT, RETIRE, BACK] = [
  [0, 'record-death'],
  [1, 'record-death'],
  [1, 'retire-character'],
  [0, 'revive-character'],
];
const [VOID, STRIKE] = [true, false].map((replace) => [0, 'void-character', { reason: 'A slip', replace }]);
const DETOURS = [[], [DIE, BACK], [REPORT, BACK], [RETIRE, BACK]];
const ENDINGS = {
  alive: [[]],
  dead: [[DIE], [REPORT, DIE]],
  reported: [[REPORT]],
  retired: [[RETIRE]],
  voided: [[VOID], [DIE, VOID], [RETIRE, VOID]],
  struck: [[STRIKE], [DIE, STRIKE]],
};

const fate = fc.constantFrom('dead', 'dead', 'dead', 'dead', ...Object.keys(ENDINGS));
/** Every character's way to its fate, shuffled together. */
const history = (fates) =>
  fc
    .tuple(
      ...fates.map((each) =>
        fc.tuple(fc.constantFrom(...DETOURS), fc.constantFrom(...ENDINGS[each])).map((parts) => parts.flat()),
      ),
    )
    .chain((ways) => {
      const turns = ways.flatMap((way, index) => way.map(() => index));
      return fc.shuffledSubarray(turns, { minLength: turns.length }).map((order) => {
        const left = ways.map((way) => way.values());
        return order.map((index) => [index, left[index].next().value]);
      });
    });

test.each(['all-dead', 'each-death', 'granted'])(
  '%s: what is owed depends on the fates, not on their order',
  async (mode) => {
    const stories = fc
      .array(fate, { minLength: 1, maxLength: 4 })
      .chain((fates) => fc.tuple(fc.constant(fates), history(fates)));
    await fc.assert(
      fc.property(stories, fc.boolean(), ([fates, steps], isSecondSet) => {
        const size = fates.length;
        const game = rolledOut(mode, size);
        const skipped = isSecondSet && mode !== 'granted' ? size : 0;
        if (skipped) {
          kill(game, ...fates.map((_, index) => index + 1));
          game.act(1, 'roll-character', { count: size });
        }
        for (const [index, [by, type, fields]] of steps)
          game.act(by, type, { ...mine(skipped + index + 1), ...fields });
        const count = (...wanted) => fates.filter((each) => wanted.includes(each)).length;
        const deathsCount = mode === 'each-death' || (mode === 'all-dead' && count('alive', 'reported') === 0);
        expect(game.left(1)).toBe(count('voided') + (deathsCount ? count('dead') : 0));
      }),
      { numRuns: 300 },
    );
  },
);
