import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { trustedPairs } from '../../src/ledger/keys.ts';
import { verifyLog } from '../../src/ledger/verify-log.ts';
import { fetchLog } from '../../src/readers/fetch-log.ts';
import { lostFrom } from '../released/ac75f81/cases.ts';
import { corpusLogs, load, loadJson, ORIGIN, SECRETS } from '../released/ac75f81/corpus.ts';
import { uncorrected } from '../released/ac75f81/corrections.ts';
import { postJson } from '../support/api.ts';
import { rollbook, scratch, startServer } from '../support/server.ts';

const answers = loadJson('answers');
const answerAt = (wanted) => answers.find(({ path }) => path === wanted);
const logs = corpusLogs();
const readable = loadJson('campaigns').filter(({ id }) => answerAt(`/api/campaigns/${id}`).status === 200);

function folderWith(name) {
  const folder = scratch();
  writeFileSync(join(folder, name), load(name));
  return folder;
}

/** The summary of a roll is wording, which is free to change. */
const rowsOf = (csv) => Papa.parse(csv, { header: true }).data.map(({ summary: _, ...row }) => row);

/** Where a server's answers lack something that the release's had. */
async function differencesAt(url) {
  const differences = [];
  for (const { path, key, status, body } of answers) {
    const response = await fetch(url + path, { headers: key ? { Authorization: `Bearer ${key}` } : {} });
    const text = (await response.text()).replaceAll(url, ORIGIN);
    const [old, now] = typeof body === 'string' ? [rowsOf(body), rowsOf(text)] : [body, body && JSON.parse(text)];
    differences.push(
      lostFrom({ status, body: uncorrected(path, old, now) }, { status: response.status, body: now }, path),
    );
  }
  for (const { id } of readable) {
    const { entries } = logs.find(({ campaign }) => campaign === id);
    differences.push(lostFrom(entries, await fetchLog(new URL(`${url}/api/campaigns/${id}/log`)), `The log of ${id}`));
  }
  return differences.filter(Boolean);
}

test.each(logs)('the released log $campaign verifies', async ({ entries }) => {
  const trusted = trustedPairs(answerAt('/.well-known/jwks.json').body);
  expect(await verifyLog(entries, trusted)).toMatchObject({ status: 'verified', seq: entries.length - 1 });
});

describe('the released database', async () => {
  const server = await startServer({ ...SECRETS, ROLLBOOK_DATA: folderWith('rollbook.sqlite') });
  afterAll(() => server.stop());
  const send = (id, key, action, headers = {}) =>
    postJson(`${server.url}/api/campaigns/${id}/actions`, action, { Authorization: `Bearer ${key}`, ...headers });

  test('gives the answers that the release gave', async () => {
    expect(await differencesAt(server.url)).toEqual([]);
  });

  test('knows a request that the release answered, when it is sent again', async () => {
    const resent = readable.filter(({ resend }) => resend);
    expect(resent.length).toBeGreaterThan(20);
    for (const { id, keys, resend } of resent) {
      const answer = await send(id, keys[resend.by], resend.action, { 'Idempotency-Key': resend.idempotencyKey });
      expect(answer).toMatchObject({ status: 200, body: { entry: resend.entry } });
    }
  });

  test('plays on with the keys that the release issued', async () => {
    for (const { id, keys, state } of readable) {
      const { seq } = answerAt(`/api/campaigns/${id}`).body;
      for (const [count, seat] of [0, state.seats.findLastIndex(({ closed }) => !closed)].entries()) {
        const answer = await send(id, keys[seat], { type: 'roll-dice', notation: 'd20' });
        expect(answer).toMatchObject({ status: 201, body: { seq: seq + 1 + count } });
      }
    }
  });
});

test('the released backup restores, and then gives the same answers', { timeout: 600_000 }, async () => {
  const settings = { ...SECRETS, ROLLBOOK_DATA: scratch() };
  const restored = await rollbook(['restore', join(folderWith('backup.jsonl'), 'backup.jsonl')], settings);
  expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining(`restored: ${logs.length}`) });
  const server = await startServer(settings);
  onTestFinished(() => server.stop());
  expect(await differencesAt(server.url)).toEqual([]);
});
