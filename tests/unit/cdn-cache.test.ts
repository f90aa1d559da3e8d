import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newSecret } from '../../src/cli/settings.ts';
import { feedCaching, pictureCaching, receiptCaching } from '../../src/server/cdn-cache.ts';
import { eraseDue } from '../../src/server/erasure.ts';
import { openSite } from '../../src/server/site.ts';
import { scratch } from '../support/server.ts';
import { campaignOn, DICE } from '../support/storage-contract.ts';

const MILL = { id: 'mill', expires: null };
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
const secondsOf = (headers) => Number(/max-age=(\d+)/.exec(headers['Netlify-CDN-Cache-Control'])[1]);
const purges = vi.fn();
const purgedTags = () => purges.mock.calls.map(([, { body }]) => JSON.parse(body).cache_tags);
const failOnce = () => purges.mockResolvedValueOnce(new Response(null, { status: 429 }));
const sweep = () => eraseDue(site.database, site.keyring);
let site = {};

beforeEach(async () => {
  purges.mockReset().mockImplementation(async () => new Response(null, { status: 202 }));
  vi.stubGlobal('fetch', purges);
  vi.stubEnv('NETLIFY_PURGE_API_TOKEN', 'token');
  vi.stubEnv('SITE_ID', 'site');
  vi.useFakeTimers({ toFake: ['Date'] });
  site = await openSite({ ROLLBOOK_SECRET: newSecret(), ROLLBOOK_DATA: scratch() });
});
afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  await site.database.close();
});

test('a quiet campaign’s feed is kept for a day, and the first write of an evening purges it alone', async () => {
  expect([-1, -60].map((minutes) => secondsOf(feedCaching(MILL, inMinutes(minutes))))).toEqual([300, 86400]);
  const campaign = await campaignOn(site);
  await campaign.act(1, DICE);
  await campaign.act(1, DICE);
  expect(purgedTags()).toEqual([[`feed-${campaign.id}`]]);
  expect(feedCaching(campaign, '')['Netlify-Cache-Tag'].split(',')).toContain(`feed-${campaign.id}`);
});

test('a purge that fails is no error, and the next write tries again', async () => {
  const campaign = await campaignOn(site);
  failOnce();
  await campaign.act(1, DICE);
  await campaign.act(1, DICE);
  expect(purges).toHaveBeenCalledTimes(2);
});

test('a deleted campaign is purged until a purge succeeds after its last answer can have been cached', async () => {
  const campaign = await campaignOn(site);
  await campaign.delete();
  vi.setSystemTime(inMinutes(2));
  failOnce();
  for (let sweeps = 0; sweeps < 4; sweeps++) await sweep();
  expect(purgedTags()).toEqual(Array(3).fill([`campaign-${campaign.id}`]));
});

test('nothing of a practice campaign is kept past its end, and erasing it purges it', async () => {
  const expires = inMinutes(2);
  const { id } = await campaignOn(site, new Date(expires));
  const cached = [pictureCaching, receiptCaching, feedCaching].map((each) => each({ id, expires }, inMinutes(-60)));
  expect(cached.map(secondsOf)).toEqual([120, 120, 120]);
  expect(cached[0]['Cache-Control']).toContain('max-age=120,');
  vi.setSystemTime(inMinutes(60));
  await sweep();
  expect(purgedTags()).toEqual([[`campaign-${id}`]]);
});

test('where nothing can be purged, nothing is kept long and nothing is sent', async () => {
  vi.stubEnv('NETLIFY_PURGE_API_TOKEN', '');
  const campaign = await campaignOn(site);
  await campaign.act(1, DICE);
  await campaign.delete();
  expect([feedCaching(MILL, inMinutes(-60)), pictureCaching(MILL)].map(secondsOf)).toEqual([300, 300]);
  expect(purges).not.toHaveBeenCalled();
});
