import type { Config } from '@netlify/functions';
import { FUNCTION_ROUTES } from '../../src/registries/routes.ts';
import { dispatching } from '../../src/server/api/dispatch.ts';

// These paths share the other of the free plan's two rate limits. Discord bars a host that tries many bad webhooks.
export const config: Config = {
  path: ['/api/campaigns', '/api/practice', '/api/ask', '/api/roll', '/api/campaigns/:id/webhook/connect'],
  method: 'POST',
  rateLimit: { windowLimit: 120, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};

export default dispatching(config, FUNCTION_ROUTES);
