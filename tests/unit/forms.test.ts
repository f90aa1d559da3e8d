import { describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { typedNames } from '../../src/features/seats/names.ts';
import { quote } from '../../src/rules/phrases.ts';
import { localPath } from '../../src/server/http/endpoint.ts';
import { fromForm, readEdits } from '../../src/text/form-fields.ts';
import { asBbcode, asMarkdown } from '../../src/text/post-formats.ts';
import { inFormWords, labelOf } from '../../src/ui/forms/labels.ts';

describe('a form’s fields', () => {
  const schema = z.object({
    xp: z.int().optional(),
    name: z.string().optional(),
    seats: z.array(z.int()).optional(),
    picks: z.array(z.array(z.int())).optional(),
    options: z.object({ on: z.boolean() }).optional(),
  });

  test.each([
    ['xp=1,500', { xp: 1500 }],
    ['xp=+1 500 ', { xp: 1500 }],
    ['xp=１２', { xp: 12 }],
    ['xp=1.500', { xp: '1.500' }],
    ['xp=1,5', { xp: '1,5' }],
    ['xp=&name=+', {}],
    ['name=12', { name: '12' }],
    ['seats=&seats=2&seats=1', { seats: [2, 1] }],
    ['seats=', { seats: [] }],
    ['seats.0=&seats.1=', {}],
    ['picks.1=3&picks.0=1&picks.0=2', { picks: [[1, 2], [3]] }],
    ['options.on=false&options.on=true', { options: { on: true } }],
    ['options.on=false&other=1', { options: { on: false } }],
  ])('%s', (query, wanted) => expect(fromForm(schema, new URLSearchParams(query))).toEqual(wanted));
});

test.each([
  'Mira\nTom',
  '\r\n Mira \r\n\r\nTom\r\n',
  'Mira, Tom',
  'Mira and Tom',
  'Mira, and Tom',
  'Mira & Tom',
  'Mira AND Tom',
  'Mira、Tom',
  'Mira;Tom;',
  'Mira\tTom',
  '- Mira\n- Tom',
  '1. Mira,\n2) Tom',
])('the players in %j', (typed) => expect(typedNames(typed)).toEqual(['Mira', 'Tom']));

test.each(['//example.org', '/\\example.org', 'https://example.org/', '/.//example.org', 'javascript:1', ''])(
  'a form cannot send the browser on to %j',
  (path) => expect(localPath(path)).toBeUndefined(),
);

describe('shared text stays text', () => {
  const post = {
    title: '@everyone [b]*x*[/b]',
    url: 'https://a.test/r/1',
    lines: ['# [a](https://b.test) <@1> ||s||', '- a'],
  };

  test('in Discord', () => {
    expect(asMarkdown(post).split('\n')).toEqual([
      '**@\u200beveryone \\[b\\]\\*x\\*\\[/b\\]**',
      '\\# \\[a\\](https\\://b.test) \\<@\u200b1\\> \\|\\|s\\|\\|',
      '\\- a',
      'https://a.test/r/1',
    ]);
  });

  test('in BBCode', () => {
    expect(asBbcode(post).match(/\[.*?\]/g)).toEqual([
      '[url=https://a.test/r/1]',
      '[b]',
      '[/b]',
      '[/url]',
      '[url]',
      '[/url]',
    ]);
    expect(asBbcode(post)).not.toContain('@everyone');
  });
});

test('a line of its own keeps a name whole, and “and” inside a word parts nothing', () => {
  expect(typedNames('Sam and Max\nSandy')).toEqual(['Sam and Max', 'Sandy']);
  expect(typedNames('Andy, Sandra and Roland')).toEqual(['Andy', 'Sandra', 'Roland']);
});

test.each([
  ['The field “options charactersPerPlayer” must be at most 50.', '“Characters each” must be at most 50.'],
  ['The field “players no. 2” is missing.', '“Players” (no. 2) is missing.'],
  ['The field “currentHp” must be a whole number.', '“Current hp” must be a whole number.'],
  ['There is no table called “players”.', 'There is no table called “players”.'],
])('a page says %s in its form’s words', (message, wanted) => {
  const form = new URLSearchParams({
    '_label.ose-level0.charactersPerPlayer': 'Characters each',
    '_label.players': 'Players',
  });
  expect(inFormWords(message, form)).toBe(wanted);
});

test('a quotation inside a quotation opens and closes', () => {
  expect(quote('the "miller" (“Bob”)')).toBe('“the ‘miller’ (‘Bob’)”');
  expect(quote('"miller"')).toBe('“‘miller’”');
});

test('a refused form is gone through once, however many of its fields are named or compared', () => {
  const form = new URLSearchParams(Array.from({ length: 500 }, (_, index) => [`f${index}`, '1']));
  form.set('_changes', '');
  const passes = [Symbol.iterator, 'get', 'getAll', 'has'].map((method) => vi.spyOn(form, method));
  expect([...form.keys()].map((name) => labelOf(name, form))).toContain('“F499”');
  expect(readEdits(z.object({ f1: z.int() }), form).f1).toBe(1);
  expect(passes.flatMap(({ mock }) => mock.calls).length).toBeLessThan(10);
});
