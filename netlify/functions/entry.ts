import type { Config } from '@netlify/functions';
import { getEntry } from '../../src/server/api/reads.ts';
import { reading } from '../../src/server/http/endpoint.ts';

export default reading(getEntry);

export const config: Config = { path: '/api/entries/:id', method: ['GET', 'OPTIONS'] };
