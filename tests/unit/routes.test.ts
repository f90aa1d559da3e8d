import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import api from '../../netlify/functions/api.ts';
import { FUNCTION_ROUTES } from '../../src/registries/routes.ts';
import { claimsOf } from '../../src/server/api/dispatch.ts';

const load = (pattern) => Promise.all(globSync(pattern).map((file) => import(resolve(file))));
const configs = (await load('netlify/functions/*.ts')).map(({ config }) => config);
const ask = (method, path) => api(new Request(`http://rollbook.test${path}`, { method }), {});

test('every route that is declared is served', async () => {
  const declared = (await load('src/{server/api/*,features/**/*route*,features/**/routes/*}.ts'))
    .flatMap(Object.values)
    .filter((each) => each?.endpoint);
  const named = (routes) => routes.map(({ method, path }) => `${method} ${path}`);
  expect(named(FUNCTION_ROUTES).sort()).toEqual([...new Set(named(declared))].sort());
});

test.each(FUNCTION_ROUTES)(
  '$method $path belongs to one function, which has a rate limit if the route says so',
  (route) => {
    const owners = configs.filter((config) => claimsOf(config)(route.path));
    expect(owners).toHaveLength(1);
    expect(owners[0].method?.toLowerCase() ?? route.method).toBe(route.method);
    expect(Boolean(owners[0].rateLimit)).toBe(route.errors.includes(429));
  },
);

test.each(['/api/campaigns', '/api/practice/', '/api/campaigns/x/actions', '/api/campaigns/x/actions/'])(
  'the function with no rate limit does not answer for %s',
  async (path) => expect((await ask('POST', path)).status).toBe(404),
);

test('a wrong method is told the right ones', async () => {
  const response = await ask('DELETE', '/api/campaigns/x');
  expect([response.status, response.headers.get('Allow')]).toEqual([405, 'GET, OPTIONS']);
});
