import type { Config } from '@netlify/functions';
import { getInvites } from '../../src/server/api/reads.ts';
import { reading } from '../../src/server/http/endpoint.ts';

export default reading(getInvites);

export const config: Config = { path: '/api/campaigns/:id/invites', method: ['GET', 'OPTIONS'] };
