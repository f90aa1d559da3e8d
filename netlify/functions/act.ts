import type { Config } from '@netlify/functions';
import { postSignUp } from '../../src/features/seats/sign-up-route.ts';
import { postAction } from '../../src/server/api/actions.ts';
import { dispatching } from '../../src/server/api/dispatch.ts';

// One of the free plan's two rate limits.
export const config: Config = {
  path: ['/api/campaigns/:id/actions', '/api/campaigns/:id/sign-up'],
  method: 'POST',
  rateLimit: { windowLimit: 1200, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};

// A roll waits for all that a cold function loads, so this one names its routes and leaves the registry alone.
export default dispatching(config, [postAction, postSignUp]);
