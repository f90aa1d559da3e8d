import type { APIContext, MiddlewareHandler, MiddlewareNext } from 'astro';
import { mendedPath } from './server/cut-links.ts';
import { readPosted } from './server/http/body.ts';
import { ANY_ORIGIN, secured, withHeaders } from './server/http/headers.ts';
import { Problem, problemDocument, toProblem } from './server/problem.ts';
import { siteOf } from './server/view.ts';
import { inFormWords } from './ui/forms/labels.ts';

const PROBLEM_PAGE = '/problem';
/** Addresses that answer programs, not people. */
const DATA = /^\/api\/|\.(json|csv|xml|txt|png)$/;

/** Pages never write. A POST to one is a preview, or a form that a function refused and sent back. */
async function readForm({ request, url, locals }: APIContext): Promise<void> {
  locals.posted = (await readPosted(request)).form;
  const status = url.searchParams.get('status') ?? '';
  const message = url.searchParams.get('problem');
  if (message && /^[45]\d\d$/.test(status)) {
    locals.problem = new Problem(Number(status), inFormWords(message, locals.posted ?? new FormData()));
  }
}

async function answer(context: APIContext, next: MiddlewareNext): Promise<Response> {
  const { request, url, locals } = context;
  try {
    if (request.method === 'POST' && !url.pathname.startsWith('/api/')) await readForm(context);
    const meant = await mendedPath(() => siteOf(context), url.pathname);
    if (meant !== url.pathname) return context.redirect(meant + url.search);
    const response = await next();
    if (!response.headers.get('Content-Type')?.startsWith('text/html')) return response;
    // A page is sent only once it is whole, so that a part of it that fails gives a reason and not half a page.
    const page = await response.arrayBuffer();
    return new Response(page, { status: locals.problem?.status ?? response.status, headers: response.headers });
  } catch (error) {
    locals.problem = toProblem(error);
    if (DATA.test(url.pathname) || url.pathname === PROBLEM_PAGE) return problemDocument(locals.problem);
    return context.rewrite(new Request(new URL(PROBLEM_PAGE, url)));
  }
}

export const onRequest: MiddlewareHandler = async (context, next) => {
  if (context.isPrerendered) return next();
  const isData = DATA.test(context.url.pathname);
  const isPosted = context.request.method === 'POST';
  const response = secured(withHeaders(await answer(context, next), isData ? ANY_ORIGIN : {}));
  // Back shows a page that came by a POST only if the browser has kept it. Otherwise it offers to post the form again.
  if (isPosted && !isData) response.headers.set('Cache-Control', 'private, no-cache');
  // Live reload needs inline styles and a socket.
  if (import.meta.env.DEV) response.headers.delete('Content-Security-Policy');
  return response;
};
