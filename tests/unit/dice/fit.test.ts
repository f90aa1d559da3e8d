import { expect, test } from 'vitest';
import { goodnessOfFit } from '../../../src/dice/odds/fit.ts';

// Each p is from the upper incomplete gamma function in @stdlib/math-base-special-gammainc.
test.each([
  [4, 0.04550026389635841, [60, 40]],
  [5, 0.0820849986238988, [15, 10, 5]],
  [13.4, 0.019905220334774373, [5, 8, 9, 8, 10, 20]],
  [90, 0.729834410284651, Array.from({ length: 100 }, (_, face) => (face % 2 ? 13 : 7))],
])('a chi-square of %d has p = %d', (chiSquare, p, counts) => {
  expect(goodnessOfFit(counts)).toEqual({ chiSquare: expect.closeTo(chiSquare, 10), p: expect.closeTo(p, 10) });
});

test('it is quiet until five of each face are expected', () => {
  expect(goodnessOfFit([5, 5, 5, 5, 5, 4])).toBeNull();
  expect(goodnessOfFit([5, 5, 5, 5, 5, 5])).toEqual({ chiSquare: 0, p: 1 });
});

test('a die needs two sides to be unfair', () => {
  expect([goodnessOfFit([]), goodnessOfFit([100])]).toEqual([null, null]);
});

test('a die that always shows one face has no chance of being fair', () => {
  expect(goodnessOfFit([10_000, 0, 0, 0, 0, 0]).p).toBeCloseTo(0, 6);
});
