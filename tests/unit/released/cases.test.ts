import { expect, test } from 'vitest';
import { replay } from '../../../src/ledger/replay.ts';
import { caseGroups, tryStep } from '../../released/ac75f81/cases.ts';

test.each(caseGroups())('a version 1 replay answers as the release did: $name', ({ steps }) => {
  const heads = [];
  const differences = [];
  for (const [index, step] of steps.entries()) {
    const before = step.after === null ? null : heads[step.after];
    if (before === undefined) continue;
    const { head, wrong } = tryStep(replay, before, step, index);
    heads[index] = head;
    if (!wrong) continue;
    const asked = `seat ${step.by}, ${JSON.stringify(step.action).slice(0, 300)}`;
    differences.push(`Case ${index} (${asked}) was ${step.refused ? 'refused' : 'allowed'}. Now ${wrong}`);
  }
  expect(differences.slice(0, 10)).toEqual([]);
});
