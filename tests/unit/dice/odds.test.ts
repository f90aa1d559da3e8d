import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add, bestOf, mean, percentile } from '../../../src/dice/odds/distribution.ts';
import { chanceOf, outcomesOf } from '../../../src/dice/odds/notation.ts';
import { evaluate } from '../../../src/rules/dice/notation/evaluate.ts';
import { parseNotation } from '../../../src/rules/dice/notation/parse.ts';
import { rangeOf } from '../../../src/rules/dice/notation/range.ts';
import { Roller, sum } from '../../../src/rules/dice/roller.ts';
import { expressions, terms } from './expressions.ts';

/** The chance of each total, from rolling every run of faces in turn, as an odometer counts. */
function enumerate(text) {
  const notation = parseNotation(text);
  const chances = new Map();
  const run = [];
  do {
    let drawn = 0;
    const dice = new Roller((sides) => {
      run[drawn] ??= { face: 1, sides };
      return run[drawn++].face;
    });
    const [{ total }] = evaluate(notation, dice);
    chances.set(total, (chances.get(total) ?? 0) + run.reduce((chance, { sides }) => chance / sides, 1));
    while (run.length > 0 && ++run.at(-1).face > run.at(-1).sides) run.pop();
  } while (run.length > 0);
  return [...chances];
}

function expectExactOdds(text) {
  const outcomes = enumerate(text);
  for (const [total] of outcomes) {
    const want = sum(outcomes.filter(([other]) => other >= total).map(([, chance]) => chance));
    // A ratio, so that the rarest totals are held to the same standard.
    expect(chance(text, total) / want).toBeCloseTo(1, 9);
  }
}

function chance(text, value) {
  const outcomes = outcomesOf(parseNotation(text).expression);
  return outcomes && chanceOf(outcomes, { compare: '>=', value });
}

describe('the odds of notation', () => {
  test.each(['3d6x10', 'd%', '2d20kh+5', '2d20kl1', '4d6dl1', '4d6ro1kh3', '1d6!', '2d3!-1d4', '-1d4*1d6', '3d1kh2'])(
    '%s matches a count of every throw',
    expectExactOdds,
  );

  test.each([
    '4dF+1',
    '4dFkh2',
    '3d6>=5',
    '3d10>=7f1',
    '2d4!cs>=3f1',
    '2d3!!kh1',
    '2d3!!cs>=5',
    '2d4!p',
    '2d4!o>=3',
    '1d4!1',
    '1d4ro1!',
    '1d4rr1',
    '3d6min2max5kl2',
    '3d6min3',
    '3d6max4',
    '3d6min3kh2',
    '3d6ro1min3cs>=3',
    '(2d6-7)/2',
    '{1d4!,1d3!}kh1+1',
    '{1d4,1d6,3}kl1',
    '{1d4,1d6,1d8-2}kh2',
    '{1d4,2d3,1d4}dh1',
  ])('%s matches a count of every throw, all within its range', (text) => {
    expectExactOdds(text);
    const { min, max } = rangeOf(parseNotation(text).expression);
    expect(enumerate(text).filter(([total]) => total < min || total > max)).toEqual([]);
  });

  test.each(['100d6', '20d6kh10', '8d6!', '{1d12!,1d6!}kh1+2', '30d10!cs>=8', '2d6!!kh1', '4d6rr1kh3'])(
    '%s has odds',
    (text) => expect(chance(text, 3)).toBeGreaterThan(0),
  );

  test('any small expression matches a count of every throw', async () => {
    await fc.assert(fc.property(terms({ dice: 4, sides: 4, explode: false }), expectExactOdds));
    await fc.assert(fc.property(expressions(terms({ dice: 2, sides: 3, explode: false }), 1), expectExactOdds));
  });

  test('the certain is exactly 1 and the impossible exactly 0', () => {
    expect([chance('7d10', 7), chance('7d10', 71)]).toEqual([1, 0]);
  });

  test('the odds are those of one repeat', () => {
    expect(chance('6#3d6', 18)).toBeCloseTo(1 / 216, 12);
  });

  test('large pools keep their precision', () => {
    expect(chance('100d6', 600) * 6 ** 100).toBeCloseTo(1, 9);
    expect(chance('1000d6kl1', 2) / (5 / 6) ** 1000).toBeCloseTo(1, 9);
  });

  test.each(['1000d1000000', '1000d6', 'd1000000', '100d100kh50', '20d20!', 'd1000*d1000', '4d6!kh3', '1+(-1000d6)'])(
    '%s has none',
    (text) => expect(chance(text, 10)).toBeNull(),
  );
});

describe('distributions', () => {
  test.each([
    [3, 6, 3],
    [4, 6, 3],
    [6, 6, 3],
    [5, 4, 1],
  ])('%id%i keeping %i matches a count of every throw', (count, sides, keep) => {
    const { min, chances } = bestOf(count, sides, keep);
    const outcomes = enumerate(`${count}d${sides}kh${keep}`);
    expect(chances.length).toBe(outcomes.length);
    for (const [total, want] of outcomes) expect(chances[total - min]).toBeCloseTo(want, 11);
  });

  test('means add up', () => {
    expect(mean(bestOf(4, 6, 3))).toBeCloseTo(15869 / 1296, 12);
    expect(mean(add(bestOf(4, 6, 3), bestOf(1, 4, 1)))).toBeCloseTo(15869 / 1296 + 2.5, 12);
  });

  test('a percentile counts half of the ties', () => {
    const twoDice = bestOf(2, 6, 2);
    expect(percentile(twoDice, 7)).toBeCloseTo(0.5, 12);
    expect(percentile(twoDice, 2)).toBeCloseTo(1 / 72, 12);
  });

  test('values out of range give 0 or 1', () => {
    const odds = bestOf(4, 6, 3);
    expect([percentile(odds, 2), percentile(odds, 19)]).toEqual([0, 1]);
  });
});
