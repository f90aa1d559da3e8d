import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { checkBatch } from '../../../src/ledger/batch.ts';
import { pooled } from '../../../src/ledger/pool.ts';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { withPart } from '../../support/forgery.ts';
import { Scribe, TEST_KEYS } from '../../support/scribe.ts';

// Three batches, from entries 0, 400 and 800. Most entries roll nothing, which makes them quick to write.
const scribe = await new Scribe('batches').open('dice-only');
const forks = new Map();
while (scribe.entries.length < 803) {
  forks.set(scribe.entries.length, scribe.fork());
  await scribe.act(0, { type: scribe.entries.length % 2 ? 'close-seat' : 'reopen-seat', seat: 2 });
}

/** Threads whose earlier batches take longer, so that findings come back out of order. */
function slowPool(cores) {
  const started = { threads: 0 };
  const checker = pooled(cores, () => {
    started.threads++;
    return async (batch) => setTimeout(Math.max(0, 50 - batch.from / 10), await checkBatch(batch));
  });
  return { started, checker };
}
const verdictOn = (log, options = slowPool(4)) => verifyLog(log, [TEST_KEYS.pair()], options);

test('a long log is shared among no more threads than there are cores, and a short one takes one', async () => {
  const [long, short, progress] = [slowPool(2), slowPool(2), []];
  const onProgress = (checked) => progress.push(checked);
  expect(await verdictOn(scribe.entries, { ...long, onProgress })).toMatchObject({ status: 'verified', seq: 802 });
  expect(progress).toEqual([400, 800, 803]);
  await verdictOn(scribe.entries.slice(0, 5), short);
  expect([long.started.threads, short.started.threads]).toEqual([2, 1]);
});

test.each([399, 400, 800])('the first fault is named, at entry %i, whatever follows', async (seq) => {
  const unsigned = (jws) => withPart(jws, 2, 'x'.repeat(64));
  const log = scribe.entries.map((jws, place) => (place === seq || place === 802 ? unsigned(jws) : jws));
  expect(await verdictOn(log)).toMatchObject({ status: 'fault', seq, reason: expect.stringContaining('signature') });

  const cheat = forks.get(seq).fork({ keys: { ...TEST_KEYS, prove: (campaign) => TEST_KEYS.prove(campaign, 'x') } });
  await cheat.act(1, { type: 'roll-dice', notation: '1d20' });
  const rigged = [...cheat.entries, ...log.slice(seq + 1)];
  expect(await verdictOn(rigged)).toMatchObject({ status: 'fault', seq, reason: expect.stringContaining('proof') });
});
