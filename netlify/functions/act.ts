import type { Config } from '@netlify/functions';
import { dispatching } from '../../src/server/api/dispatch.ts';

// One of the free plan's two rate limits.
export const config: Config = {
  path: ['/api/campaigns/:id/actions', '/api/campaigns/:id/sign-up'],
  method: 'POST',
  rateLimit: { windowLimit: 1200, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};

export default dispatching(config);
