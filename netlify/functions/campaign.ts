import type { Config } from '@netlify/functions';
import { getCampaign } from '../../src/server/api/reads.ts';
import { reading } from '../../src/server/http/endpoint.ts';

export default reading(getCampaign);

export const config: Config = { path: '/api/campaigns/:id', method: ['GET', 'OPTIONS'] };
