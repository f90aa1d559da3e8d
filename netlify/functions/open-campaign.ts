import type { Config } from '@netlify/functions';
import { postCampaign, postPractice } from '../../src/server/api/campaigns.ts';
import { writing } from '../../src/server/http/endpoint.ts';

// Both paths are one function so that they share one of the free plan's two rate limits.
export default writing((post) =>
  post.url.pathname.startsWith('/api/practice') ? postPractice(post) : postCampaign(post),
);

export const config: Config = {
  path: ['/api/campaigns', '/api/practice'],
  method: 'POST',
  rateLimit: { windowLimit: 120, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
