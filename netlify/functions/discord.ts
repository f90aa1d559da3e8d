import type { Config } from '@netlify/functions';
import { interactions } from '../../src/features/discord/endpoint.ts';

// It has no rate limit: every table's commands come from Discord's few addresses, and each is signed.
export const config: Config = { path: '/api/discord' };

export default interactions;
