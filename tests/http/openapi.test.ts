import { globSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { FUNCTION_ROUTES, ROUTES } from '../../src/registries/routes.ts';
import { catalogueOf } from '../../src/rules/campaign/catalogue.ts';
import { RULESETS } from '../../src/rules/rulesets/registry.ts';
import { getJson, openCampaign } from '../support/api.ts';
import { startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.stop());
const document = await getJson(`${server.url}/openapi.json`);

test('the document lists every route and every campaign download, and no other', () => {
  const downloads = globSync(['c/**/*.ts', 'r/**/*.txt.ts'], { cwd: 'src/pages' }).map(
    (file) => `/${file.replace(/\.ts$/, '')}`,
  );
  const paths = [...new Set(FUNCTION_ROUTES.map(({ path }) => path)), ...downloads].map((path) =>
    path.replace(/\[(\w+)\]/g, '{$1}'),
  );
  expect(Object.keys(document.paths).sort()).toEqual(paths.sort());
});

test('the document has every action of every ruleset, with its fields', () => {
  const { schemas } = document.components;
  const listed = schemas.Action.anyOf.map(({ $ref }) => $ref.split('/').at(-1));
  for (const ruleset of Object.values(RULESETS)) {
    for (const [type, { request }] of catalogueOf(ruleset)) {
      const name = listed.find((each) => each === type || each === `${ruleset.id}.${type}`);
      expect(Object.keys(schemas[name].properties)).toEqual(Object.keys(request.shape));
    }
  }
});

test('each answer has the type and the shape that the document gives', async () => {
  const game = await openCampaign(server.url, { ruleset: 'adnd2e-house' });
  const { body } = await game.send(1, { type: 'roll-character' });
  const anyGame = await openCampaign(server.url, { ruleset: 'recipe', recipe: '5e' });
  const shapeOf = (path) => ROUTES.find((route) => route.path === path).answers[0].schema;
  expect(shapeOf('/api/campaigns').safeParse(game).error).toBeUndefined();
  expect(shapeOf('/api/campaigns/{id}/actions').parse(body)).toEqual(body);
  for (const { path, answers } of ROUTES.filter(({ method }) => method === 'get')) {
    const id = /^\/(api\/entries|r)\//.test(path) ? body.id : path.endsWith('recipe.json') ? anyGame.id : game.id;
    const url =
      server.url +
      path
        .replace('{id}', id)
        .replace('{format}', 'sheet')
        .replace('/api/dice', '$&?text=d20')
        .replace(/\{\w+\}/g, '1');
    const response = await fetch(url, { headers: { Authorization: `Bearer ${game.dmKey}` } });
    const [{ type, schema }] = answers;
    expect(response.headers.get('Content-Type'), path).toContain(type);
    expect(response.headers.get('Access-Control-Allow-Origin'), path).toBe('*');
    const answer = await (type === 'application/json' ? response.json() : response.text());
    expect(schema.parse(answer), path).toEqual(answer);
  }
});
