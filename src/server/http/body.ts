import { BODY_SECONDS, MAX_BODY_BYTES } from '../limits.ts';
import { Problem, problem } from '../problem.ts';
import { formIn, jsonIn } from './decode.ts';

const FORM_TYPES = /^(application\/x-www-form-urlencoded|multipart\/form-data)/i;

/** What was posted: a form from a page, or JSON from a program. */
export type Posted = { form: FormData; json?: undefined } | { form?: undefined; json: unknown };

export const TOO_LARGE = `That is more than Rollbook takes at once (${MAX_BODY_BYTES / 1024} kB). Nothing was changed.`;
export const TOO_SLOW = `The request had not all arrived after ${BODY_SECONDS} seconds. Nothing was changed.`;
export const CROSS_SITE =
  'That form was sent from another site, so Rollbook refused it and changed nothing. If it came from this one, its proxy is not passing on the Host header.';

export async function readBodyBytes(request: Request): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get('Content-Length')) > MAX_BODY_BYTES) problem(413, TOO_LARGE);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) problem(413, TOO_LARGE);
      chunks.push(chunk);
    },
  });
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Problem(408, TOO_SLOW)), BODY_SECONDS * 1000);
  try {
    await request.body?.pipeTo(sink, { preventCancel: true, signal: late.signal });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(400, 'The request was cut short.');
  } finally {
    clearTimeout(timer);
  }
  return Buffer.concat(chunks);
}

export function bearerKey(request: Request): string | undefined {
  return /^Bearer\s+(\S+)/i.exec(request.headers.get('Authorization') ?? '')?.[1];
}

/** Browsers add cookies, and a proxy's Basic password, to another site's forms. They never add a bearer key. */
function checkSameSite(request: Request): void {
  if (bearerKey(request)) return;
  const { headers, url } = request;
  const site = headers.get('Sec-Fetch-Site') ?? 'none';
  const origin = headers.get('Origin');
  // Hosts alone are compared: behind a TLS proxy the request may be http while the Origin is https.
  const foreign = origin !== null && URL.parse(origin)?.host !== new URL(url).host;
  if (foreign || !['same-origin', 'none'].includes(site)) problem(403, CROSS_SITE);
}

export async function readPosted(request: Request): Promise<Posted> {
  checkSameSite(request);
  const bytes = await readBodyBytes(request);
  const type = request.headers.get('Content-Type') ?? '';
  // `curl -d` labels JSON as a form.
  const isForm = FORM_TYPES.test(type) && bytes[0] !== '{'.charCodeAt(0);
  return isForm ? { form: await formIn(bytes, type) } : { json: jsonIn(bytes) };
}
