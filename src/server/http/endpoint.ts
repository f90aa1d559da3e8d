import { hashOf } from '../../ledger/entry.ts';
import { textOf } from '../../text/form-fields.ts';
import { type Problem, problemDocument, toProblem } from '../problem.ts';
import { type HostContext, type Site, siteFor } from '../site.ts';
import { bearerKey, type Posted, readPosted } from './body.ts';
import { heldKeys } from './cookies.ts';
import { ANY_ORIGIN, secured, withHeaders } from './headers.ts';

type Params = Record<string, string | undefined>;

export type Endpoint = (request: Request, context: HostContext, params: Params) => Promise<Response>;

export interface ApiRequest {
  request: Request;
  url: URL;
  /** The parameters in the route's path, as they were sent. */
  params: Params;
  /** The one of them that nearly every route has. */
  id: string;
  site: Site;
  context: HostContext;
}

export type ApiPost = ApiRequest & Posted;

async function callOf(request: Request, context: HostContext, params: Params): Promise<ApiRequest> {
  return { request, url: new URL(request.url), params, id: params.id ?? '', site: await siteFor(context), context };
}

/** A path on this site, from a field that anyone could have filled. */
export function localPath(path: string | undefined): string | undefined {
  const url = path?.startsWith('/') ? URL.parse(path, 'http://local') : null;
  return url?.host === 'local' && !url.pathname.startsWith('//') ? url.pathname + url.search + url.hash : undefined;
}

export function withQuery(path: string, query: Record<string, string>): string {
  const url = new URL(path, 'http://local');
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.pathname + url.search + url.hash;
}

export function seeOther(path: string, cookies: string[] = []): Response {
  const headers = new Headers({ Location: path });
  for (const cookie of cookies) headers.append('Set-Cookie', cookie);
  return new Response(null, { status: 303, headers });
}

/** A 307 makes the browser post the same form to its page, which shows it again with all that was typed. */
function backToForm(form: FormData, { status, message }: Problem): Response {
  const page = localPath(textOf(form, '_page')) ?? '/problem';
  const location = withQuery(page, { status: String(status), problem: message.slice(0, 600) });
  return new Response(null, { status: 307, headers: { Location: location } });
}

/** For a request refused unread. A browser gets the true status, and is sent on to a page that explains it. */
export function refusedUnread(request: Request, refused: Problem): Response {
  if (!request.headers.get('Accept')?.includes('text/html')) return problemDocument(refused);
  const { status, message } = refused;
  return new Response(message, { status, headers: { Refresh: `0; url=/problem?status=${status}` } });
}

/** A program sends its key. A form says which of the browser's seats it acts as. */
export function presentedKey({ request, form, id }: ApiPost): string | undefined {
  const cookie =
    form && heldKeys(request).find(({ campaign, seat }) => campaign === id && String(seat) === form.get('_seat'));
  return bearerKey(request) ?? cookie?.key;
}

/** After Back, a page offers its old forms again. Filled in differently, one of them is a new request. */
export function requestOf(form: FormData): string | undefined {
  // A form that comes back after a 5xx is the same request, though its page has seen more of the log.
  const asked = [...form].filter(([name]) => name !== '_seen' && !name.startsWith('_was.'));
  return textOf(form, '_request') ? hashOf(JSON.stringify(asked)) : undefined;
}

/** An endpoint that anyone may read, from any origin. */
export function reading(answer: (call: ApiRequest) => Promise<Response>): Endpoint {
  return async (request, context, params) => {
    const response =
      request.method === 'OPTIONS'
        ? new Response(null, { status: 204 })
        : await callOf(request, context, params)
            .then(answer)
            .catch((error: unknown) => problemDocument(toProblem(error)));
    return secured(withHeaders(response, ANY_ORIGIN));
  };
}

/** An endpoint that takes JSON from programs and forms from pages. */
export function writing(answer: (post: ApiPost) => Promise<Response>): Endpoint {
  return async (request, context, params) => {
    let posted: Posted | undefined;
    try {
      posted = await readPosted(request);
      return secured(await answer({ ...(await callOf(request, context, params)), ...posted }));
    } catch (error) {
      const refused = toProblem(error);
      return secured(posted?.form ? backToForm(posted.form, refused) : refusedUnread(request, refused));
    }
  };
}
