import { expect, test } from 'vitest';
import { linksIn } from '../../src/features/audit/thread/links.ts';
import { idFrom, newId } from '../../src/server/ids.ts';
import { asBbcode } from '../../src/text/post-formats.ts';

const ID = 'V1StGXR8_Z5jdHi6B-myT';
const ROLL = `https://a.test/r/${ID}`;
const SHEET = `https://a.test/c/${ID}/character/1/2`;
const FOUND = [
  ['a.test', { entry: ID }],
  ['a.test', { campaign: ID, character: { seat: 1, number: 2 } }],
];
const found = (text) => linksIn(text).map(({ host, target }) => [host, target]);

test.each([
  '“@”',
  '‘@’',
  '@…',
  'see—@—there',
  '@’s',
  '🎲@🎉',
  '@❤️',
  '@!!!!',
  '@,and',
  '@.And/or',
  '«@»',
  '見て@です。',
  '「@」',
  '`@`',
  '__@__',
  '~~@~~',
  '@--wow',
  '@/.',
  '{@}',
  '@?!',
  '@',
])('a link is found in %s, even straight after another', (frame) => {
  const framed = [ROLL, SHEET].map((url) => frame.replace('@', url));
  expect(found(framed.join(' '))).toEqual(FOUND);
  if (!frame.includes('?')) expect(found(framed.join(','))).toEqual(FOUND);
});

test('a subreddit is not a link', () => {
  expect(found('As seen on /r/osr, r/rpg, (/r/DungeonsAndDragons) and /c/rpg.')).toEqual([]);
});

test.each([`${SHEET}%33`, `${SHEET}/sheet.txt`, `${ROLL}x`, `${SHEET}3456`])('%s leads somewhere else', (text) => {
  expect(found(text)).toEqual([['a.test', null]]);
});

test('a look-alike letter stays part of its host', () => {
  expect(found(ROLL.replace('a.test', '\u0430.test'))).toEqual([['xn--80a.test', { entry: ID }]]);
});

test('our BBCode still holds its address once a forum has rendered it', () => {
  const rendered = asBbcode({ title: 'Mira rolled 17', url: ROLL, lines: [] }).replace(/\[.*?\]/g, '');
  expect(found(rendered)).toEqual([FOUND[0]]);
});

test('new ids have nothing that an autolinker would cut', () => {
  const ids = Array.from({ length: 200 }, (_, index) => [newId(), idFrom(String(index))]).flat();
  expect(ids.filter((id) => !/^[A-Za-z0-9]{21}$/.test(id))).toEqual([]);
});

test('a link is judged by its true host, however it is dressed', () => {
  const path = `/r/${ID}`;
  const hostOf = (text) => linksIn(text)[0].host;
  expect(hostOf(`https://b.test/x${path}`)).toBe('b.test');
  expect(hostOf(`b.test${path}`)).toBe('b.test');
  expect(hostOf(`https://a.test@b.test${path}`)).toBe('b.test');
  expect(hostOf(`https://b.test/?https://a.test${path}`)).toBe('b.test');
  expect(hostOf(`see ${path}`)).toBeUndefined();
});

test.each([
  ['https://a.test/r/GENUINE/../other', { entry: 'other' }],
  ['https://a.test/r/GENUINE/%2e%2e/other', { entry: 'other' }],
  ['https://a.test/c/other/seat/1#/r/GENUINE', null],
  ['https://a.test/r/GENUINE?resent=1, see', { entry: 'GENUINE' }],
  [`https://a.test/c/${ID}/character/0/1001`, { campaign: ID, character: { seat: 0, number: 1001 } }],
  [`https://a.test/c/${ID}/seat/2`, { campaign: ID, seat: 2 }],
])('%s is judged by where it leads', (text, target) => {
  expect(found(text)).toEqual([['a.test', target]]);
});
