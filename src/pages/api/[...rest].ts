import type { APIRoute } from 'astro';
import { problem } from '../../server/problem.ts';

export const ALL: APIRoute = () => problem(404, 'The API has no such route. /openapi.json lists them all.');
