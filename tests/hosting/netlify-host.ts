// Stands in for what lies around Netlify's function runtime: its CDN's routing, AWS Lambda, and the services that it calls.
// Each request goes by the manifest in BUNDLES to a bundle's own entry point.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { StaticHandler } from '@netlify/static';
import { serve } from 'srvx';
import { sqlOverHttp } from './netlify-database.ts';
import { routeTo } from './netlify-routes.ts';

const { BUNDLES, PUBLISH, CONTEXT, PUBLISHED, NETLIFY_DATABASE, PURGES } = process.env;
const { functions } = JSON.parse(readFileSync(join(BUNDLES, 'manifest.json'), 'utf8'));
functions.sort((a, b) => b.priority - a.priority);
const files = new StaticHandler({ directory: PUBLISH });

globalThis.awslambda = {
  streamifyResponse: (handler) => handler,
  HttpResponseStream: {
    from(stream, head) {
      stream.emit('head', head);
      return stream;
    },
  },
};

const { fetch: realFetch } = globalThis;
globalThis.fetch = async (input, init) => {
  const request = new Request(input, init);
  if (request.headers.has('Neon-Connection-String')) return sqlOverHttp(NETLIFY_DATABASE, await request.json());
  if (request.url === 'https://api.netlify.com/api/v1/purge') {
    return realFetch(PURGES, { method: 'POST', body: await request.text() });
  }
  const { protocol, hostname } = new URL(request.url);
  if (protocol !== 'data:' && hostname !== '127.0.0.1') throw new Error(`No test may reach ${request.url}`);
  return realFetch(request);
};

async function eventOf(request) {
  return {
    httpMethod: request.method,
    rawUrl: request.url,
    headers: {
      ...Object.fromEntries(request.headers),
      'x-nf-client-connection-ip': request.ip,
      'x-nf-deploy-context': CONTEXT,
      'x-nf-deploy-published': PUBLISHED,
    },
    body: Buffer.from(await request.arrayBuffer()).toString('base64'),
    isBase64Encoded: true,
    // The driver makes its service's address from this one, so it needs a host's name.
    netlifyDBURL: NETLIFY_DATABASE && 'postgres://rollbook:password@site.database.test/rollbook',
    purgeAPIToken: PURGES && 'token',
  };
}

async function invoke(name, request) {
  const { handler } = await import(pathToFileURL(join(BUNDLES, name, '___netlify-entry-point.mjs')).href);
  const [event, stream] = [await eventOf(request), new PassThrough()];
  const { statusCode: status, multiValueHeaders } = await new Promise((resolve, reject) => {
    stream.once('head', resolve);
    handler(event, stream, { awsRequestId: randomUUID(), getRemainingTimeInMillis: () => 60_000 }).catch(reject);
  });
  const headers = Object.entries(multiValueHeaders).flatMap(([key, values]) => values.map((value) => [key, value]));
  return new Response([204, 304].includes(status) ? null : Readable.toWeb(stream), { status, headers });
}

const server = serve({
  port: 0,
  hostname: '127.0.0.1',
  silent: true,
  async fetch(request) {
    const { pathname } = new URL(request.url);
    const taker = functions.find((each) => routeTo(each, request.method, pathname));
    const file = routeTo(taker, request.method, pathname).prefer_static && (await files.match(request));
    return file ? file.handle() : invoke(taker.name, request);
  },
});
await server.ready();
console.log(`Rollbook is at ${server.url}`);
