import type { Config } from '@netlify/functions';
import { postDeletion } from '../../src/server/api/campaigns.ts';
import { writing } from '../../src/server/http/endpoint.ts';

export default writing(postDeletion);

export const config: Config = { path: '/api/campaigns/:id/delete', method: 'POST' };
