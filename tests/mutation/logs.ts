// The frozen logs as tests of the replay alone. Their signatures and proofs take long, and no rule bears on them.
import { replay } from '../../src/ledger/replay.ts';
import { tryStep } from '../released/ac75f81/cases.ts';
import { corpusOf, payloadOf } from '../released/corpus.ts';
import { GENUINE } from '../support/vectors.ts';
import { expect, test } from './runner.ts';

const { corpusLogs, loadJson } = corpusOf('010a4b5');
const campaigns = loadJson('campaigns');

test.each([...GENUINE, ...corpusLogs()])('a frozen log', ({ campaign, entries }) => {
  const heads = [];
  for (const jws of entries) heads.push(replay(heads.at(-1) ?? null, jws, payloadOf(jws)));
  for (const step of campaigns.find(({ id }) => id === campaign)?.refused ?? []) {
    expect(tryStep(replay, heads[step.after], { ...step, refused: true }, 0, 2).wrong).toBeUndefined();
  }
});
