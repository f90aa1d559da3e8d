import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, test, vi } from 'vitest';
import { fetchText } from '../../src/features/audit/fetch-log.ts';
import { readPosted } from '../../src/server/http/body.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const JSON_TYPE = 'application/json';
const FORM = 'application/x-www-form-urlencoded';
const MULTIPART = 'multipart/form-data; boundary=b';
const post = (type, body) =>
  readPosted(new Request('http://site', { method: 'POST', headers: { 'Content-Type': type }, body, duplex: 'half' }));
const part = (text, more = '') =>
  `--b\r\nContent-Disposition: form-data; name="name"${more}\r\n\r\n${text}\r\n--b--\r\n`;
const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  [JSON_TYPE, latin1('{"name": "Renée"}')],
  [FORM, latin1('name=Renée')],
  [FORM, 'name=Ren%E9e'],
  [MULTIPART, latin1(part('Renée'))],
])('Latin-1 as %s is refused', async (type, body) => {
  await expect(post(type, body)).rejects.toMatchObject({ status: 400, message: expect.stringContaining('UTF-8') });
});

test('UTF-8 is taken whatever it holds, and a file in any encoding', async () => {
  const name = 'Renée \ufffd 100% 👨‍👩‍👧';
  expect((await post(JSON_TYPE, `\ufeff${JSON.stringify({ name })}`)).json).toEqual({ name });
  expect((await post(FORM, String(new URLSearchParams({ name })))).form.get('name')).toBe(name);
  expect((await post(MULTIPART, part(name))).form.get('name')).toBe(name);
  expect((await post(MULTIPART, latin1(part('Renée', '; filename="a.csv"')))).form.get('name').size).toBe(5);
});

test('a long run of combining marks, or a flood of fields, is refused before anything reads it', async () => {
  const name = `a${'\u0301\u0316\u200b'.repeat(10_000)}`;
  for (const [type, body] of [
    [JSON_TYPE, JSON.stringify({ players: [name] }).replaceAll('\u0301', '\\u0301')],
    [FORM, String(new URLSearchParams({ name }))],
    [MULTIPART, part(name, '; filename="a.csv"')],
  ]) {
    await expect(post(type, body)).rejects.toThrow('more than 300 accents');
  }
  await expect(post(FORM, 'a=1&'.repeat(5001))).rejects.toThrow('at most 5,000 fields');
});

test('a body that never ends is refused after 15 seconds', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const refusal = post(JSON_TYPE, new ReadableStream()).catch((error) => error);
  await vi.advanceTimersByTimeAsync(15_000);
  expect(await refusal).toMatchObject({ status: 408 });
});

test('a request for a log that hangs is given up', async () => {
  const silent = createServer(() => {}).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const { timeout } = AbortSignal;
  vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => timeout(ms / 1000));
  await expect(fetchText(`http://127.0.0.1:${silent.address().port}/log`)).rejects.toThrow(
    'did not answer in 30 seconds',
  );
  silent.close().closeAllConnections();
});
