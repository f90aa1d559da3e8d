import { STATUS_CODES } from 'node:http';
import * as z from 'zod';
import { entrySchema } from '../../ledger/entry.ts';
import { entryView } from '../../registries/entries.ts';
import { describedOptions } from '../../registries/options.ts';
import { ROUTES } from '../../registries/routes.ts';
import { catalogueOf, RULESETS, type RulesetRef } from '../../rules/index.ts';
import type { Operation } from './route.ts';
import { problemShape } from './shapes.ts';

type Json = Record<string, unknown>;

const refTo = (name: string): Json => ({ $ref: `#/components/schemas/${name}` });

const prefixOf = ({ id, version }: RulesetRef): string => (version === 1 ? id : `${id}.v${version}`);

function jsonSchema(schema: z.core.$ZodType): Json {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: 'input' });
  return described;
}

const WHOSE = {
  'first-dm': 'The first DM’s.',
  dm: 'The DM’s.',
  anyone: 'For any seat.',
  newcomer: 'With the sign-up key.',
};

/** An action that every ruleset shares is listed once. Any other goes under its ruleset's name. */
function actionSchemas(): Record<string, Json> {
  const all = Object.values(RULESETS).flatMap((ruleset) =>
    [...catalogueOf(ruleset)].map(([type, rule]) => ({ ruleset, type, rule })),
  );
  return Object.fromEntries(
    all.map(({ ruleset, type, rule }) => {
      const shared = all.filter((other) => other.rule.fields === rule.fields && other.type === type).length > 1;
      const description = `${WHOSE[rule.by]}${shared ? '' : ` In ${ruleset.id}.`}`;
      return [
        shared ? type : `${prefixOf(ruleset)}.${type}`,
        { title: entryView(ruleset, type).title, description, ...jsonSchema(rule.request) },
      ];
    }),
  );
}

function operationOf({ path, summary, key, body, parameters = [], answers, errors }: Operation): Json {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ name, in: 'path', required: true }));
  const content = (type: string, schema: z.ZodType | 'Action'): Json => ({
    content: { [type]: { schema: schema === 'Action' ? refTo(schema) : jsonSchema(schema) } },
  });
  const problem = { content: { 'application/problem+json': { schema: refTo('Problem') } } };
  return {
    summary,
    security: key ? [{ seatKey: [] }] : [],
    parameters: [...inPath, ...parameters].map((parameter) => ({ ...parameter, schema: { type: 'string' } })),
    ...(body && { requestBody: { required: true, ...content(body.type ?? 'application/json', body.schema) } }),
    responses: Object.fromEntries([
      ...answers.map(({ status, schema, type = 'application/json', description = STATUS_CODES[status] }) => [
        status,
        { description, ...(schema && content(type, schema)) },
      ]),
      ...[...errors, 503].map((status) => [status, { description: STATUS_CODES[status], ...problem }]),
    ]),
  };
}

export function openApiDocument(): Json {
  const actions = actionSchemas();
  const options = Object.values(RULESETS).map((ruleset) => [
    `${prefixOf(ruleset)}.options`,
    jsonSchema(describedOptions(ruleset).partial()),
  ]);
  const paths: Record<string, Json> = {};
  for (const each of ROUTES) paths[each.path] = { ...paths[each.path], [each.method]: operationOf(each) };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Rollbook',
      version: '1',
      description: 'Signed, logged dice and characters. `Entry` is the payload of each JWS.',
    },
    servers: [{ url: '/' }],
    paths,
    components: {
      securitySchemes: { seatKey: { type: 'http', scheme: 'bearer' } },
      schemas: {
        Action: { anyOf: Object.keys(actions).map(refTo) },
        Entry: jsonSchema(entrySchema),
        Problem: jsonSchema(problemShape),
        ...actions,
        ...Object.fromEntries(options),
      },
    },
  };
}
