import { describe, expect, test } from 'vitest';
import { goodnessOfFit } from '../../../src/dice/odds/fit.ts';
import { faceStream } from '../../../src/rules/dice/stream.ts';
import worked from '../../vectors/worked-values.json' with { type: 'json' };

test.each(worked.draws)('the proof of $slot gives its known faces', ({ proof, dice }) => {
  const next = faceStream(Buffer.from(proof, 'base64url'));
  expect(dice.map(({ sides, faces }) => ({ sides, faces: faces.map(() => next(sides)) }))).toEqual(dice);
});

describe.each([1, 2, 3])('fairness on seed %i', (seed) => {
  const THRESHOLD = 0.001;
  const stream = () => faceStream(new Uint8Array(48).fill(seed));

  function fairness(source, sides) {
    const counts = Array(sides).fill(0);
    for (let thrown = 0; thrown < 50_000; thrown++) counts[source(sides) - 1]++;
    return goodnessOfFit(counts).p;
  }

  test.each([4, 6, 8, 10, 12, 20, 100])('a d%i is even', (sides) => {
    expect(fairness(stream(), sides)).toBeGreaterThan(THRESHOLD);
  });

  test('one die says nothing of the next', () => {
    const next = stream();
    expect(fairness(() => (next(6) - 1) * 6 + next(6), 36)).toBeGreaterThan(THRESHOLD);
  });

  test('the same test fails a d100 made from one byte with none skipped', () => {
    const next = stream();
    expect(fairness((sides) => ((next(256) - 1) % sides) + 1, 100)).toBeLessThan(THRESHOLD);
  });
});
