import type { Config } from '@netlify/functions';
import { getLog } from '../../src/server/api/reads.ts';
import { reading } from '../../src/server/http/endpoint.ts';

export default reading(getLog);

export const config: Config = { path: '/api/campaigns/:id/log', method: ['GET', 'OPTIONS'] };
