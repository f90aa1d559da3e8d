import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds, NO_OUTLINE, outlineWith, seqsBefore, seqsFrom, seqsOfRequest } from '../../src/server/outline.ts';

const TYPES = ['roll-dice', 'roll-set', 'save-roll'];
const mac = (text) => text.padStart(8, '0');
const entries = Array.from({ length: 2500 }, (_, seq) => ({
  seq,
  by: seq % 7,
  request: String(seq).padStart(5, '0'),
  action: { type: TYPES[seq % 3] },
  draws: [],
  result: {},
}));
const outline = entries.reduce((each, entry) => outlineWith(each, entry, String(entry.seq), mac), NO_OUTLINE);
const place = fc.oneof(fc.nat(2600), fc.constantFrom(0, 1023, 1024, 1025, 2047, 2048, 2499, 2500));

test('an outline of several parts answers as the list of its entries does', async () => {
  const filters = fc.record({ by: fc.nat(7), type: fc.subarray(TYPES), after: place }, { requiredKeys: [] });
  const agrees = (filter, seq, limit) => {
    const { by, type = TYPES, after = -1 } = filter;
    const fits = (entry) => entry.by === (by ?? entry.by) && type.includes(entry.action.type);
    const all = entries.filter(fits).map((entry) => entry.seq);
    const before = all.filter((each) => each > after && each < seq).reverse();
    expect(seqsBefore(outline, filter, seq, limit)).toEqual(before.slice(0, limit));
    expect(seqsFrom(outline, { by, type }, seq, limit)).toEqual(all.filter((each) => each >= seq).slice(0, limit));
    expect(seqsOfRequest(outline, { by, type }, String(seq).padStart(5, '0'))).toEqual(
      all.filter((each) => each === seq),
    );
    expect([seq, seq + 1].map((text) => holds(outline, seq, String(text), mac))).toEqual([seq < entries.length, false]);
  };
  await fc.assert(fc.property(filters, place, fc.constantFrom(0, 1, 50, Infinity), agrees), { numRuns: 200 });
});
