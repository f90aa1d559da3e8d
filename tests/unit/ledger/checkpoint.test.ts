import { describe, expect, test } from 'vitest';
import { loadCurve } from '../../../src/ledger/curve.ts';
import { hashOf } from '../../../src/ledger/entry.ts';
import { firstFalseClaim } from '../../../src/ledger/proof.ts';
import { cannotCheck } from '../../../src/ledger/verdict.ts';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { altered, turnDie } from '../../support/forgery.ts';
import { Scribe, TEST_KEYS } from '../../support/scribe.ts';
import { WORKED } from '../../support/server.ts';
import { FAULTS, GENUINE, vectorNamed } from '../../support/vectors.ts';

const { entries } = vectorNamed('dice-only');
const since = (log, seq, known = entries) =>
  verifyLog(log, [TEST_KEYS.pair()], { checkpoint: { seq, hash: hashOf(known[seq]) } });
const failing = (seq, words) => ({ status: 'fault', seq, reason: expect.stringContaining(words) });

test('a checkpoint gives the verdict of a first reading', async () => {
  const first = await verifyLog(entries, [TEST_KEYS.pair()]);
  for (const seq of [0, 4, entries.length - 1]) expect(await since(entries, seq)).toEqual(first);
});

test('only what follows a checkpoint is checked again', async () => {
  const { entries: forged } = vectorNamed('host-proofs-swapped');
  expect(await since(forged, 2, forged)).toMatchObject({ status: 'verified' });
  expect(await since(forged, 1, forged)).toMatchObject(failing(2, 'proof'));
});

test('a cut log names the first entry that is gone', async () => {
  expect(await since(entries.slice(0, 4), 6)).toMatchObject(failing(4, 'cut'));
  expect(await since([], 6)).toMatchObject(failing(0, 'cut'));
});

test('a change before the checkpoint is named where it is', async () => {
  expect(await since(entries.with(2, altered(entries[2], turnDie)), 6)).toMatchObject(failing(2, 'signature'));
  expect(await since(entries.toSpliced(2, 1), 6)).toMatchObject(failing(2, 'dropped'));
});

test('a rewritten log is a fault, though it is sound in itself or has an unknown signer', async () => {
  const { entries: other } = await new Scribe('another').open('dice-only');
  expect(await since(other, 0)).toMatchObject(failing(0, 'rewritten'));
  expect(await since(vectorNamed('log-under-another-key').entries, 1)).toMatchObject(failing(1, 'rewritten'));
});

describe('from a bookmark', () => {
  async function bookmarkAfter(log) {
    const kept = [];
    await verifyLog(log, [TEST_KEYS.pair()], { onVerified: (bookmark) => kept.push(bookmark) });
    return structuredClone(kept.at(-1));
  }
  /** It cannot read what comes before the bookmark. */
  const rest = async (log, seq) =>
    verifyLog((from) => (from < seq ? [] : log.slice(from)), [TEST_KEYS.pair()], {
      bookmark: await bookmarkAfter(log.slice(0, seq + 1)),
    });

  test.each([...GENUINE, ...FAULTS])('$name gets the verdict of a first reading', async ({ entries: log }) => {
    const first = await verifyLog(log, [TEST_KEYS.pair()]);
    const last = first.status === 'verified' ? first.seq : first.seq - 1;
    const again = last < 0 ? [] : [await rest(log, last >> 1), await rest(log, last)];
    expect(again).toEqual(again.map(() => first));
  });

  test('the log is read afresh if its entry has gone or changed, or its keys are not trusted', async () => {
    const bookmark = await bookmarkAfter(entries.slice(0, 3));
    const verdictOn = (log, trusted = [TEST_KEYS.pair()], checkpoint = undefined) =>
      verifyLog(log, trusted, { bookmark, checkpoint });
    expect(await verdictOn(entries.slice(0, 2))).toMatchObject({ status: 'verified', seq: 1 });
    expect(await verdictOn(entries.slice(0, 2), undefined, bookmark.head)).toMatchObject(failing(2, 'cut'));
    expect(await verdictOn(entries.with(2, altered(entries[2], turnDie)))).toMatchObject(failing(2, 'signature'));
    expect(await verdictOn(entries, [{ ...TEST_KEYS.pair(), dice: 'another' }])).toMatchObject({ status: 'unknown' });
  });

  test('none is left by a log that contradicts the checkpoint, or the alarm would ring only once', async () => {
    const { entries: other } = await new Scribe('another').open('dice-only');
    const kept = [];
    const options = { checkpoint: { seq: 0, hash: hashOf(entries[0]) }, onVerified: (each) => kept.push(each) };
    expect(await verifyLog(other, [TEST_KEYS.pair()], options)).toMatchObject(failing(0, 'rewritten'));
    expect(kept).toEqual([]);
  });
});

test('a source that breaks off before the checkpoint accuses nobody', async () => {
  function* broken() {
    yield* entries.slice(0, 2);
    cannotCheck('the site cannot be reached');
  }
  const checkpoint = { seq: 4, hash: hashOf(entries[4]) };
  expect(await verifyLog(broken, [TEST_KEYS.pair()], { checkpoint })).toMatchObject({ status: 'unknown' });
});

test('a log is held to the campaign that was asked for', async () => {
  const verdict = await verifyLog(entries, [TEST_KEYS.pair()], { campaign: WORKED.campaign });
  expect(verdict).toMatchObject(failing(0, 'another campaign'));
});

test('a false proof comes before a later fault', async () => {
  const log = [...vectorNamed('host-proof-of-another-slot').entries, 'junk'];
  expect(await verifyLog(log, [TEST_KEYS.pair()])).toMatchObject(failing(1, 'proof'));
});

test('halving finds the first false proof, wherever it is', async () => {
  const curve = await loadCurve();
  const sound = WORKED.draws.map(({ slot, proof }) => ({ campaign: WORKED.campaign, slot, proof }));
  const claims = [...sound, ...sound];
  for (const place of claims.keys()) {
    const spoilt = claims.map((claim, index) => (index === place || index === 5 ? { ...claim, slot: 'x' } : claim));
    expect(firstFalseClaim(spoilt, (some) => curve.proofsHold(WORKED.jwk.dice, some))).toBe(spoilt[place]);
  }
});
