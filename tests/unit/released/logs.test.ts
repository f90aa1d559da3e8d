import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { trustedPairs } from '../../../src/ledger/keys.ts';
import { replay } from '../../../src/ledger/replay.ts';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { featuresIn } from '../../released/010a4b5/features.ts';
import { tryStep } from '../../released/ac75f81/cases.ts';
import { corpusOf, payloadOf, RELEASES } from '../../released/corpus.ts';
import { folderWith } from '../../support/corpus-contract.ts';

describe.each(RELEASES)('%s', (commit) => {
  const { loadJson, corpusLogs } = corpusOf(commit);
  const trusted = trustedPairs(loadJson('answers').find(({ path }) => path === '/.well-known/jwks.json').body);

  test.each(corpusLogs())('the log $campaign verifies', async ({ entries }) => {
    expect(await verifyLog(entries, trusted)).toMatchObject({ status: 'verified', seq: entries.length - 1 });
  });
});

describe('version 2', () => {
  const { load, loadJson, corpusLogs } = corpusOf('010a4b5');
  const logs = corpusLogs();

  test('has each of its actions, fields, options, kinds of step and corrected rules in some log', () => {
    const used = new Set(logs.flatMap(({ entries }) => [...featuresIn(entries.map(payloadOf))]));
    const features = loadJson('features');
    expect(features).toEqual(expect.arrayContaining(['seal-roll', 'option subPar: all-low', 'step pool']));
    expect(features.filter((feature) => !used.has(feature))).toEqual([]);
  });

  test('has a backup of its own version, and a database with snapshots, a handover, Discord and a deletion', () => {
    expect(JSON.parse(String(load('backup.jsonl')).split('\n')[0])).toMatchObject({ rollbook: 'backup', v: 2 });
    using database = new DatabaseSync(join(folderWith('010a4b5', 'rollbook.sqlite'), 'rollbook.sqlite'));
    const tables = ['snapshots', 'handovers', 'discord_bindings', 'discord_webhooks', "entries WHERE type = 'deleted'"];
    expect(tables.filter((table) => !database.prepare(`SELECT 1 FROM ${table}`).get())).toEqual([]);
  });

  test('refuses in a replay what the release refused', () => {
    const campaigns = loadJson('campaigns');
    const tried = logs.flatMap(({ campaign, entries }) => {
      const heads = [];
      for (const jws of entries) heads.push(replay(heads.at(-1) ?? null, jws, payloadOf(jws)));
      const { refused } = campaigns.find(({ id }) => id === campaign);
      return refused.map((step) => ({
        ...step,
        ...tryStep(replay, heads[step.after], { ...step, refused: true }, 0, 2),
      }));
    });
    expect(tried.length).toBeGreaterThan(500);
    expect(tried.filter(({ wrong }) => wrong).map(({ action, wrong }) => [action, wrong])).toEqual([]);
  });
});
