import type { Config } from '@netlify/functions';
import { getKeys } from '../../src/server/api/reads.ts';
import { reading } from '../../src/server/http/endpoint.ts';

export default reading(getKeys);

export const config: Config = { path: '/.well-known/jwks.json', method: ['GET', 'OPTIONS'] };
