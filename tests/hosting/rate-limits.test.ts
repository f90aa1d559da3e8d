import { expect, test } from 'vitest';
import { config as acting } from '../../netlify/functions/act.ts';
import { config as opening } from '../../netlify/functions/open-campaign.ts';
import { openCampaign, postJson } from '../support/api.ts';
import { CHARACTER } from '../support/storage-contract.ts';
import { serve, tally, times } from './support.ts';

const LIMITED = { ROLLBOOK_RATE_LIMIT: '' };
const from = (address) => ({ 'X-Forwarded-For': address });

/** Requests that are refused cheaply, and count all the same. */
async function flood(url, count, headersOf = () => ({})) {
  const answers = [];
  let sent = 0;
  await times(20, async () => {
    while (sent < count) answers.push(await postJson(url, {}, headersOf(sent++)));
  });
  return answers;
}

test('a club of 60 behind one address rolls four characters each at once', async () => {
  const { url } = await serve(LIMITED);
  const players = Array.from({ length: 6 }, (_, index) => `Player ${index}`);
  const tables = await times(10, () => openCampaign(url, { players }));
  const answers = await times(240, (index) => tables[index % 10].send(1 + (Math.floor(index / 10) % 6), CHARACTER));
  expect(tally(answers)).toEqual({ 201: 240 });
});

test.each([
  ['/api/campaigns', opening.rateLimit, 400],
  [`/api/campaigns/${'a'.repeat(21)}/actions`, acting.rateLimit, 404],
])('past its limit, %s answers 429 to that address alone', async (path, { windowLimit, windowSize }, usual) => {
  const { url } = await serve(LIMITED);
  // What a client says of itself comes before what the proxy adds, and counts for nothing.
  const answers = await flood(url + path, windowLimit + 5, (index) => from(`198.51.100.${index % 200}, 192.0.2.1`));
  expect(tally(answers)).toEqual({ [usual]: windowLimit, 429: 5 });
  const { headers, body } = answers.find(({ status }) => status === 429);
  expect(Number(headers.get('Retry-After'))).toSatisfy((seconds) => seconds >= 1 && seconds <= windowSize);
  expect(body.detail).toContain(`Try again in ${headers.get('Retry-After')} seconds`);
  expect((await postJson(url + path, {}, from('192.0.2.2'))).status).toBe(usual);
  expect((await fetch(`${url}/.well-known/jwks.json`, { headers: from('192.0.2.1') })).status).toBe(200);
});

test('only a listed proxy can name the client', async () => {
  const { url } = await serve({ ...LIMITED, ROLLBOOK_PROXIES: '192.0.2.9' });
  const answers = await flood(`${url}/api/campaigns`, opening.rateLimit.windowLimit + 1, (n) => from(`192.0.2.${n}`));
  expect(tally(answers)[429]).toBe(1);
});

test('“off” lifts the limits', async () => {
  const { url } = await serve({ ROLLBOOK_RATE_LIMIT: 'off' });
  const count = opening.rateLimit.windowLimit * 2;
  expect(tally(await flood(`${url}/api/campaigns`, count))).toEqual({ 400: count });
});
