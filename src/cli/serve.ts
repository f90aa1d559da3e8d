import { fileURLToPath } from 'node:url';
import { type ServerMiddleware, serve } from 'srvx';
import { staticMiddleware } from 'srvx/static';
import { STATIC_HEADERS, withHeaders } from '../server/http/headers.ts';
import { currentKeys } from '../server/keyring.ts';
import { siteFor } from '../server/site.ts';
import { functionsIn } from './functions.ts';
import { applyLocalDefaults } from './settings.ts';

type Pages = (request: Request, context: { ip: string | undefined }) => Promise<Response>;

// These are relative to the bundle, `dist/app`.
const built = (path: string): URL => new URL(path, import.meta.url);

const staticHeaders: ServerMiddleware = async (request, next) => {
  const response = await next();
  const { pathname } = new URL(request.url);
  for (const [start, headers] of Object.entries(STATIC_HEADERS)) {
    if (pathname.startsWith(start) && (start === '/' || response.status < 400)) withHeaders(response, headers);
  }
  return response;
};

export async function serveSite(): Promise<void> {
  const { env } = process;
  applyLocalDefaults(env);
  // A missing or weak secret stops the start. A database that is down does not: it may come back.
  currentKeys((await siteFor()).keyring).pair();
  const pages = ((await import(built('pages.js').href)) as { default: Pages }).default;
  const server = serve({
    port: env.PORT || 4321,
    hostname: env.HOST || '127.0.0.1',
    trustProxy: env.ROLLBOOK_PROXIES?.split(/[\s,]+/) ?? 'loopback',
    silent: true,
    gracefulShutdown: false,
    middleware: [
      await functionsIn(built('functions/'), env.ROLLBOOK_RATE_LIMIT !== 'off'),
      staticHeaders,
      staticMiddleware({ dir: fileURLToPath(built('../site')) }),
    ],
    fetch: (request) => pages(request, { ip: request.ip }),
  });
  await server.ready();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.close().finally(() => process.exit(0)));
  console.log(`Rollbook is at ${server.url}`);
  console.log(`Its data is in ${env.DATABASE_URL || env.NETLIFY_DB_URL ? 'Postgres' : env.ROLLBOOK_DATA}`);
}
