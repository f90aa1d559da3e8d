import type { Config } from '@netlify/functions';
import { FUNCTION_ROUTES } from '../../src/registries/routes.ts';
import { dispatching } from '../../src/server/api/dispatch.ts';

// Every route that has no rate limit. Netlify reads this without running it, so the others' paths are spelt out again.
export const config: Config = {
  path: ['/api/*', '/.well-known/jwks.json'],
  excludedPath: [
    '/api/campaigns/:id/actions',
    '/api/campaigns/:id/sign-up',
    '/api/campaigns',
    '/api/ask',
    '/api/roll',
    '/api/practice',
    '/api/campaigns/:id/webhook/connect',
    '/api/discord',
  ],
};

export default dispatching(config, FUNCTION_ROUTES);
