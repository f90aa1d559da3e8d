import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type ServerMiddleware, serve } from 'srvx';
import { staticMiddleware } from 'srvx/static';
import { eraseDue } from '../server/erasure.ts';
import { STATIC_HEADERS, withHeaders } from '../server/http/headers.ts';
import { currentKeys } from '../server/keyring.ts';
import { siteFor } from '../server/site.ts';
import { prepareToServe, unusable } from './first-secret.ts';
import { servingFunctions } from './functions.ts';

type Pages = (request: Request, context: { ip: string | undefined }) => Promise<Response>;

const GRACE_MS = 3000;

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
  const folder = await prepareToServe(env);
  const { keyring, database } = await siteFor();
  // A missing or weak secret stops the start, as does an unusable folder. A Postgres that is down may come back.
  currentKeys(keyring).pair();
  await eraseDue(database, keyring).catch(() => folder && unusable(folder));
  const pages = ((await import(built('pages.js').href)) as { default: Pages }).default;
  const functions = readdirSync(built('functions')).map((file) => import(built(`functions/${file}`).href));
  const unfinished = new Set<Promise<unknown>>();
  const waitUntil = (work: Promise<unknown>): void => {
    unfinished.add(work);
    work.finally(() => unfinished.delete(work));
  };
  const answer = servingFunctions(await Promise.all(functions), env.ROLLBOOK_RATE_LIMIT !== 'off', { waitUntil });
  const server = serve({
    port: env.PORT || 4321,
    hostname: env.HOST || '127.0.0.1',
    trustProxy: env.ROLLBOOK_PROXIES?.match(/[^\s,]+/g) ?? 'loopback',
    silent: true,
    gracefulShutdown: false,
    middleware: [
      async (request, next) => (await answer(request)) ?? next(),
      staticHeaders,
      staticMiddleware({ dir: fileURLToPath(built('../site')) }),
    ],
    fetch: (request) => pages(request, { ip: request.ip }),
  });
  await server.ready();
  // A roll under way is answered and posted, but nothing slow can keep the process alive.
  const finish = (): Promise<unknown> => server.close().then(() => Promise.all(unfinished));
  const stop = (): unknown => Promise.race([finish(), setTimeout(GRACE_MS)]).finally(() => process.exit(0));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  console.log(`Rollbook is at ${server.url}`);
  console.log(`Its data is in ${folder ?? 'Postgres'}`);
}
