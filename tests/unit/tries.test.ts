import { expect, test } from 'vitest';
import { describeRun, runsIn, triesBeside } from '../../src/features/log/tries.ts';
import { table } from './campaign/table.ts';

/** Each roll is [minute, seat, label, notation]. */
function played(rolls) {
  const game = table({}, 'dice-only');
  const entries = rolls.map(([minute, seat, label, notation = 'd1'], index) => ({
    ...game.act(seat, 'roll-dice', { notation, ...(label && { label }) }),
    id: String(index),
    at: new Date(minute * 60_000).toISOString(),
  }));
  return { campaign: game.campaign, entries };
}

test('tries are one seat’s rolls of one label, however it is typed, that are close in time', () => {
  const { campaign, entries } = played([
    [0, 1, 'attack'],
    [30, 1, 'attack'],
    [31, 2, 'attack'],
    [31, 1, 'damage'],
    [32, 1, 'Attack!', 'd1+1'],
    [33, 1, 'at tack', 'd1+2'],
  ]);
  const run = triesBeside(campaign, entries[4], entries);
  expect(describeRun(campaign, run)).toBe('3 rolls labelled “attack” by Mira within 3 minutes: 1, 2, 3');
  expect(runsIn(campaign, entries)).toEqual([run]);
  expect(triesBeside(campaign, entries[0], entries)).toHaveLength(1);
});

test('rolls with no label go by their dice', () => {
  const { campaign, entries } = played([
    [0, 1, '', 'd1'],
    [0, 1, '', '2d1'],
    [0, 1, '', '1d1'],
  ]);
  expect(runsIn(campaign, entries).map((run) => describeRun(campaign, run))).toEqual([
    '2 rolls of d1 by Mira within a minute: 1, 1',
  ]);
});
