import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { verifyLog as verifyAsRollbook } from '../../../src/ledger/verify-log.ts';
import { bytes, hash, proofHolds, Stream, thumbprint } from '../../naive/crypto.ts';
import { peek } from '../../naive/entry.ts';
import { throwRolls } from '../../naive/notation/throw.ts';
import { validRolls } from '../../naive/notation/valid.ts';
import { verifyLog, verifyLogWithReceipt, verifyReceipt } from '../../naive/verify.ts';
import { TEST_KEYS } from '../../support/scribe.ts';
import { ALTERATIONS, altered, vector } from './alterations.ts';

const { keys } = vector('keys.json');
const namesIn = (folder: string): string[] =>
  readdirSync(`tests/vectors/${folder}`).map((file) => file.replace('.json', ''));
const genuine = (name: string): string[] => vector(`genuine/${name}.json`).entries;

const COMMON_ONLY = namesIn('genuine').filter((name) =>
  JSON.stringify(peek(genuine(name)[0] ?? '', 1)).includes('"dice-only"'),
);
const WITH_CHARACTERS = namesIn('genuine').filter((name) => !COMMON_ONLY.includes(name));

describe('a verifier written from the docs', () => {
  test('gets the worked values', () => {
    const { jwk, campaign, draws, chain } = vector('worked-values.json');
    expect([thumbprint(jwk.x), hash(chain.jws)]).toEqual([jwk.kid, chain.prevOfNext]);
    for (const { slot, proof, dice } of draws) {
      expect(proofHolds(jwk.dice, campaign, slot, bytes(proof))).toBe(true);
      const stream = new Stream(bytes(proof));
      for (const { sides, faces } of dice) expect(faces.map(() => stream.die('', sides))).toEqual(faces);
    }
  });

  test('gets the example of a result in the page on notation', () => {
    const faces = [6, 3, 2, 4, 1];
    const labels: string[] = [];
    const die = (label: string): number => faces[labels.push(label) - 1] ?? 0;
    expect(throwRolls(validRolls(['2#2D6! + 1']), { die })).toEqual([{ total: 18, totals: [12, 6] }]);
    expect(labels).toEqual(['2d6!', '2d6!', '2d6!', '2d6! (2)', '2d6! (2)']);
  });

  test.each(COMMON_ONLY)('verifies %s', (name) => {
    expect(verifyLog(genuine(name), keys)).toEqual({ status: 'verified', seq: genuine(name).length - 1 });
  });

  test.each(WITH_CHARACTERS)('checks all of %s but the ruleset’s own part', (name) => {
    expect(verifyLog(genuine(name), keys)).toMatchObject({ status: 'unknown', commonPartHolds: true });
  });

  test.each(namesIn('faults'))('gives the expected verdict on %s', (name) => {
    const { entries, receipt, expected } = vector(`faults/${name}.json`);
    const { status, seq } = receipt ? verifyLogWithReceipt(entries, receipt, keys) : verifyLog(entries, keys);
    expect({ status, seq }).toEqual({ status: expected.status, seq: expected.seq });
  });

  test('verifies an entry that is signed again unchanged, and alone', () => {
    const entries = altered('dice-only', 1, () => {});
    expect(verifyLog(entries, keys)).toEqual({ status: 'verified', seq: 1 });
    expect(verifyReceipt(entries[1] ?? '', keys)).toEqual({ status: 'verified', seq: 1 });
  });

  test.each(ALTERATIONS)('faults %s, as Rollbook’s own does', async (_, log, seq, edit, reason) => {
    const entries = altered(log, seq, edit);
    const checkpoint = seq > 0 ? { seq: seq - 1, hash: hash(entries[seq - 1] ?? '') } : undefined;
    expect(await verifyAsRollbook(entries, [TEST_KEYS.pair()], { checkpoint })).toMatchObject({ status: 'fault', seq });
    expect(verifyLog(entries, keys)).toEqual({ status: 'fault', seq, reason: expect.stringContaining(reason) });
  });

  test('verifies what an added DM does', () => {
    const edit = { dm: 'Bo', action: { type: 'close-seat', seat: 1 }, result: {} };
    expect(
      verifyLog(
        altered('sign-up', 15, (entry) => Object.assign(entry, edit)),
        keys,
      ),
    ).toEqual({ status: 'verified', seq: 15 });
  });

  test('cannot check an entry whose version it does not know', () => {
    const entries = altered('dice-only', 1, (entry) => Object.assign(entry, { v: 4 }));
    expect(verifyLog(entries, keys)).toMatchObject({ status: 'unknown', seq: 1 });
  });
});
