import type { Config } from '@netlify/functions';
import { getCharacters } from '../../src/server/api/reads.ts';
import { reading } from '../../src/server/http/endpoint.ts';

export default reading(getCharacters);

export const config: Config = { path: '/api/campaigns/:id/characters', method: ['GET', 'OPTIONS'] };
