import type { Config } from '@netlify/functions';
import { postJoin } from '../../src/server/api/campaigns.ts';
import { writing } from '../../src/server/http/endpoint.ts';

export default writing(postJoin);

export const config: Config = { path: '/api/campaigns/:id/join', method: 'POST' };
