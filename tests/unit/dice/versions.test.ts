import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEntry } from '../../../src/ledger/entry.ts';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { planThrow } from '../../../src/rules/campaign/notation.ts';
import { Roller } from '../../../src/rules/dice/roller.ts';
import { faceStream } from '../../../src/rules/dice/stream.ts';
import { Refusal } from '../../../src/rules/refusal.ts';
import { validRolls } from '../../naive/notation/valid.ts';
import { EDGES } from '../../released/ac75f81/make/notation.ts';
import { resigned } from '../../support/forgery.ts';
import { Scribe, TEST_KEYS } from '../../support/scribe.ts';
import { anyNotation, expressions, terms } from './expressions.ts';

const scribe = await new Scribe('notation versions').open('dice-only');
const [opening] = scribe.entries;

function thrown(notation, v) {
  const dice = new Roller(faceStream(Uint8Array.of(1)));
  try {
    return { result: planThrow(notation, v)(dice), dice: dice.groups };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Gives the first version that takes a text. The second verifier knows that from the docs alone. */
function compare(text) {
  const [first, second] = [thrown(text, 1), thrown(text, 2)];
  expect(thrown(text, 3), text).toEqual(second);
  if (first) expect(second, text).toEqual(first);
  if (!second) return 'refused';
  expect(validRolls([text])[0].version, text).toBe(first ? 1 : 2);
  return first ? 1 : 2;
}

test('what version 1 takes means the same in every version, and it takes no later form', async () => {
  const slip = fc.constantFrom('', ...'d f x k h l r o ! p cs min max / { } , < > = - + ( ) # 0 1 6'.split(' '), ' ');
  const valid = fc.oneof(anyNotation, expressions(terms({ dice: 6, sides: 12, explode: true }), 2));
  const mistyped = fc
    .tuple(fc.oneof(valid, fc.constantFrom(...EDGES)), fc.nat(12), fc.nat(2), slip)
    .map(([text, at, cut, extra]) => text.slice(0, at) + extra + text.slice(at + cut));
  const seen = { 1: 0, 2: 0, refused: 0 };
  EDGES.forEach(compare);
  await fc.assert(
    fc.property(fc.oneof(valid, mistyped), (text) => void seen[compare(text)]++),
    { numRuns: 3000 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(200);
});

test.each(['roll-dice', 'call-roll'])('%s with a later form is a fault if it claims v 1', async (type) => {
  const fork = scribe.fork();
  await fork.act(0, { type, notation: '4dF', label: 'Fight' });
  const claimed = await resigned(fork.entries[1], (entry) => Object.assign(entry, { v: 1 }));
  expect(await verifyLog([opening, claimed], [TEST_KEYS.pair()])).toMatchObject({ status: 'fault', seq: 1 });
});

test('a target is judged in the signed result, and the total stays the sum', async () => {
  const fork = scribe.fork();
  for (const notation of ['1d1+3>=4', '2#1d1+3>4']) await fork.act(1, { type: 'roll-dice', notation });
  expect(fork.entries.slice(1).map((jws) => readEntry(jws).result)).toEqual([
    { number: 1, total: 4, success: true },
    { number: 2, total: 8, totals: [4, 4], successes: [false, false] },
  ]);
});
