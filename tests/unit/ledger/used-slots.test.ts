import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeEntry } from '../../../src/ledger/write.ts';
import { isUsed, withSlot } from '../../../src/rules/campaign/slots.ts';
import { Scribe, TEST_KEYS } from '../../support/scribe.ts';

const small = fc.integer({ min: 0, max: 6 });
const anySlot = fc
  .tuple(fc.constantFrom(0, 1), small, small, fc.nat(4))
  .map(
    ([seat, n, m, kind]) =>
      `seat/${seat}/${[`roll/${n}`, `roll/0${n}`, `character/${n}/roll`, `character/${n}/item/${m}`, 'ruling/once'][kind]}`,
  );

test('the tally of slots agrees with a plain set', async () => {
  await fc.assert(
    fc.property(fc.array(anySlot, { maxLength: 80, size: 'max' }), (slots) => {
      let used = [];
      slots.forEach((slot, index) => {
        expect(isUsed(used, slot), slot).toBe(slots.indexOf(slot) < index);
        used = withSlot(used, slot);
      });
    }),
  );
});

test('a thousand free rolls take the room of one', () => {
  const slots = Array.from({ length: 1000 }, (_, index) => `seat/1/roll/${index + 1}`);
  expect(slots.reduce(withSlot, [])).toEqual([{}, { 'seat/1/roll/#': [[1, 1000]] }]);
});

test.each([
  ['an earlier entry', ['seat/1/roll/1'], []],
  ['the same entry', ['seat/1/new/1', 'seat/1/new/1'], ['seat/1/new/1']],
])('a rule that asks for a slot of %s is refused before that slot is proved', async (_, asked, allowed) => {
  const scribe = await new Scribe('slots').open('dice-only');
  await scribe.act(1, { type: 'roll-dice', notation: 'd20' });
  const proved = [];
  const keys = { ...TEST_KEYS, prove: (campaign, slot) => proved.push(slot) && TEST_KEYS.prove(campaign, slot) };
  const faulty = (host) => {
    for (const slot of asked) host.draw(slot);
    return { campaign: scribe.head.campaign, result: {} };
  };
  const draft = {
    campaign: scribe.id,
    by: 1,
    action: { type: 'faulty' },
    plan: faulty,
  };
  await expect(writeEntry(keys, scribe.head, draft)).rejects.toThrow(`${asked[0]} has been rolled already`);
  expect(proved).toEqual(allowed);
});
