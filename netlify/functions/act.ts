import type { Config } from '@netlify/functions';
import { postAction } from '../../src/server/api/actions.ts';
import { writing } from '../../src/server/http/endpoint.ts';

export default writing(postAction);

export const config: Config = {
  path: '/api/campaigns/:id/actions',
  method: 'POST',
  rateLimit: { windowLimit: 1200, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
