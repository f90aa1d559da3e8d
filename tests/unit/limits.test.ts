import { expect, onTestFinished, test } from 'vitest';
import { Logs } from '../../src/server/logs.ts';
import { openSite } from '../../src/server/site.ts';
import { writeSnapshot } from '../../src/server/storage/snapshots.ts';
import { scratch, WORKED } from '../support/server.ts';
import { campaignOn, DICE } from '../support/storage-contract.ts';
import { table } from './campaign/table.ts';

test('a campaign takes 1,000 players, 200 characters at a seat and 2,000 in all', () => {
  const game = table({ charactersPerPlayer: 200 });
  game.campaign = { ...game.campaign, seats: [...game.campaign.seats, ...Array(997).fill(game.campaign.seats[2])] };
  game.act(0, 'add-seat', { name: 'The last' });
  expect(game.refusal(0, 'add-seat', { name: 'One more' })).toMatch(/at most 1,000 players/);
  const fill = (seat) => [50, 50, 50, 50].map((count) => game.act(seat, 'roll-character', { count }));
  fill(0);
  expect(game.refusal(0, 'roll-character')).toMatch(/at most 200 characters/);
  for (let seat = 1; seat < 10; seat++) fill(seat);
  expect(game.refusal(10, 'roll-character')).toMatch(/a campaign 2000/);
});

/** A campaign with a sealed roll, whose seats have written this much. The server reads on from its snapshot. */
async function filled(bytes, ballast = '') {
  const site = await openSite({ ROLLBOOK_SECRET: WORKED.secret, ROLLBOOK_DATA: scratch() });
  onTestFinished(() => site.database.close());
  const campaign = await campaignOn(site);
  await campaign.act(0, { ...DICE, type: 'seal-roll' });
  const log = await site.logs.load(campaign.id);
  await writeSnapshot(site.database, site.keyring, { ...log, ballast, outline: { ...log.outline, bytes } });
  site.logs = new Logs(site.database, site.keyring);
  return campaign;
}

test('one player cannot fill the log, and the players leave room for the DM', async () => {
  const hogged = await filled([0, 499_999_999]);
  await hogged.act(1, DICE);
  await expect(hogged.act(1, DICE)).rejects.toThrow('has used its share of the campaign’s log, 500 MB');
  await hogged.act(2, DICE);
  const crowded = await filled([1_800_000_000]);
  await expect(crowded.act(2, DICE)).rejects.toThrow('the rest is kept for the DM');
  await crowded.act(0, DICE);
});

test('a log is full when its state would outgrow a process, however few its bytes', async () => {
  const campaign = await filled([0], 'x'.repeat(40_000_000));
  await expect(campaign.act(0, DICE)).rejects.toThrow('log is full');
});

test('in a full log the DM can still reveal what was sealed, replace keys, close seats and delete', async () => {
  const campaign = await filled([0, 2_000_000_000]);
  await expect(campaign.act(0, DICE)).rejects.toThrow('log is full, at 2 entries');
  const reissue = () => campaign.act(0, { type: 'reissue-key', seat: 2 });
  for (let times = 0; times < 100; times++) await reissue();
  await expect(reissue()).rejects.toThrow('log is full');
  expect((await campaign.act(0, { type: 'reveal-roll', number: 1 })).entry.draws).toHaveLength(1);
  await campaign.act(0, { type: 'close-seat', seat: 1 });
  await campaign.delete();
});
