import type { APIRoute } from 'astro';
import { openApiDocument } from '../server/api/openapi.ts';

export const prerender = true;

export const GET: APIRoute = () => Response.json(openApiDocument());
