import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { describe, expect, test } from 'vitest';
import { verifyFiles } from '../../../src/features/audit/saved-record.ts';
import { base64url, hashOf, readEntry } from '../../../src/ledger/entry.ts';
import { verifyEntry } from '../../../src/ledger/verify-entry.ts';
import { catalogueOf } from '../../../src/rules/campaign/catalogue.ts';
import { RULESETS } from '../../../src/rules/rulesets/registry.ts';
import { TEST_KEYS } from '../../support/scribe.ts';
import { ROOT } from '../../support/server.ts';
import { FAULTS, GENUINE, KEYS_FILE, vectorNamed } from '../../support/vectors.ts';

const keys = readFileSync(KEYS_FILE, 'utf8');
const verdictOn = ({ file, receipt }) => verifyFiles({ record: new Blob([readFileSync(file)]), keys, receipt });

describe('the genuine logs', () => {
  test.each(GENUINE)('$name verifies, with a receipt from it', async ({ file, entries }) => {
    expect(await verdictOn({ file, receipt: entries[2] })).toMatchObject({
      status: 'verified',
      scope: 'log',
      seq: entries.length - 1,
      hash: hashOf(entries.at(-1)),
    });
  });

  test.each(Object.values(RULESETS))('hold version $version of $id, and every action that it has', (ruleset) => {
    const actionsOf = ({ entries }) => entries.map((jws) => readEntry(jws).action);
    const logs = GENUINE.map(actionsOf);
    const own = logs.filter(([{ ruleset: named }]) => named.id === ruleset.id && named.version === ruleset.version);
    expect(own).not.toEqual([]);
    const isCommon = (type) => Object.values(RULESETS).every((each) => catalogueOf(each).has(type));
    const isUsed = (type) => (isCommon(type) ? logs : own).flat().some((action) => action.type === type);
    expect([...catalogueOf(ruleset).keys()].filter((type) => !isUsed(type))).toEqual([]);
  });
});

describe('the faults', () => {
  test.each(FAULTS)('$name', async (vector) => {
    const { status, seq, because } = vector.expected;
    expect(await verdictOn(vector)).toMatchObject({ status, seq, reason: expect.stringContaining(because) });
  });

  test.each(['host-proofs-that-cancel', 'host-proofs-swapped'])('%s would pass as a plain sum', (name) => {
    const bls = bls12_381.shortSignatures;
    const draws = vectorNamed(name)
      .entries.map(readEntry)
      .flatMap(({ campaign, draws }) => draws.map((draw) => ({ campaign, ...draw })));
    const proofs = draws.map(({ proof }) => base64url.decode(proof));
    const publicKey = base64url.decode(TEST_KEYS.pair().dice);
    const messages = draws.map(({ campaign, slot }) => bls.hash(Buffer.from(`rollbook/v1/dice/${campaign}/${slot}`)));
    const claims = messages.map((message) => ({ message, publicKey }));
    expect(bls.verifyBatch(bls.aggregateSignatures(proofs), claims)).toBe(true);
  });
});

describe('one entry alone', () => {
  const lastOf = (name) => verifyEntry(vectorNamed(name).entries.at(-1), [TEST_KEYS.pair()]);

  test.each(['host-other-faces', 'host-proof-of-another-slot', 'another-dice-key-declared', 'base64-padded'])(
    'shows %s',
    async (name) => expect(await lastOf(name)).toMatchObject({ status: 'fault' }),
  );

  test('cannot show a second try, and does not claim to', async () => {
    expect(await lastOf('host-character-past-allowance')).toMatchObject({ status: 'verified', scope: 'entry' });
  });

  test('names a signer that it does not know', async () => {
    expect(await lastOf('log-under-another-key')).toMatchObject({ status: 'unknown', signer: expect.any(String) });
  });
});

describe('the samples', () => {
  const sample = (name) => readFileSync(join(ROOT, `public/samples/${name}.json`), 'utf8');

  test('are what their names say', async () => {
    const verdictOnSample = (name) => verifyFiles({ record: new Blob([sample(name)]), keys: sample('keys') });
    expect(await verdictOnSample('genuine')).toMatchObject({ status: 'verified', seq: 5 });
    expect(await verdictOnSample('tampered')).toMatchObject({ status: 'fault', seq: 4 });
  });

  test('are not signed with the published test secret', async () => {
    expect(await verifyFiles({ record: new Blob([sample('genuine')]), keys })).toMatchObject({ status: 'unknown' });
  });
});
