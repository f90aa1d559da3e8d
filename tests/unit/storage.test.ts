import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newSecret } from '../../src/cli/settings.ts';
import { openSite } from '../../src/server/site.ts';
import { SCHEMA } from '../../src/server/storage/schema.ts';
import { writeSnapshot } from '../../src/server/storage/snapshots.ts';
import { ROOT, scratch } from '../support/server.ts';
import { campaignOn, DICE, storageContract } from '../support/storage-contract.ts';

const filesIn = (folder) =>
  readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'latin1'))
    .join('');

describe('SQLite', () => storageContract(() => ({ ROLLBOOK_DATA: scratch() })));

test('Netlify’s migrations make the same schema', () => {
  expect(filesIn(join(ROOT, 'netlify/database/migrations'))).toBe(SCHEMA);
});

test('nothing of a deleted campaign stays in SQLite’s files', async () => {
  const folder = scratch();
  const site = await openSite({ ROLLBOOK_SECRET: newSecret(), ROLLBOOK_DATA: folder });
  const campaign = await campaignOn(site);
  const { jws } = await campaign.act(1, DICE);
  await writeSnapshot(site.database, await site.logs.load(campaign.id));
  const traces = () => ['"Mira"', jws.slice(-40)].filter((trace) => filesIn(folder).includes(trace));
  expect(traces()).toHaveLength(2);
  await campaign.delete();
  expect(traces()).toEqual([]);
});
