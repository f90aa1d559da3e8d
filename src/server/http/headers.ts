const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // Whole logs are checked in WebAssembly. This allows no `eval` of JavaScript.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SECURITY_HEADERS: Record<string, string> = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  // An invite's path holds a key. `no-referrer` would hide it too, but makes our own forms send `Origin: null`.
  'Referrer-Policy': 'strict-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
  'Strict-Transport-Security': 'max-age=31536000',
};

export const ANY_ORIGIN: Record<string, string> = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'If-None-Match',
  'Access-Control-Expose-Headers': 'ETag',
};

/** For static files, by the start of their path. Netlify reads these from `_headers`. */
export const STATIC_HEADERS: Record<string, Record<string, string>> = {
  '/': SECURITY_HEADERS,
  '/_astro/': { 'Cache-Control': 'public, max-age=31536000, immutable' },
  '/openapi.json': ANY_ORIGIN,
};

export function withHeaders(response: Response, headers: Record<string, string>): Response {
  for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
  return response;
}

/** The headers of every on-demand answer. Nothing is cached unless it says so itself. */
export function secured(response: Response): Response {
  if (!response.headers.has('Cache-Control')) response.headers.set('Cache-Control', 'private, no-store');
  return withHeaders(response, { ...SECURITY_HEADERS, 'X-Robots-Tag': 'noindex, nofollow' });
}

/** For what is the same for everyone. What belongs to a campaign takes its headers from `cdn-cache.ts`. */
export const CACHED_BRIEFLY: Record<string, string> = {
  'Cache-Control': 'public, no-cache',
  'Netlify-CDN-Cache-Control': 'public, durable, max-age=300',
};

/** Answers 304 if the client has the log as far as `hash` already. */
export async function unlessUnchanged(
  request: Request,
  hash: string,
  answer: () => Response | Promise<Response>,
): Promise<Response> {
  const unchanged = request.headers.get('If-None-Match')?.includes(hash);
  const response = unchanged ? new Response(null, { status: 304 }) : await answer();
  return withHeaders(response, { ETag: `"${hash}"`, 'Cache-Control': 'no-cache' });
}
