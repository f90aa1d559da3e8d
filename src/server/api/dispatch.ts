import type { Config } from '@netlify/functions';
import { ANY_ORIGIN, secured, withHeaders } from '../http/headers.ts';
import { Problem, problemDocument } from '../problem.ts';
import type { HostContext } from '../site.ts';
import { NO_SUCH_ROUTE, type Route } from './route.ts';

export type Handler = (request: Request, context: HostContext) => Promise<Response>;

const METHODS = { get: ['GET', 'OPTIONS'], post: ['POST'] };

/** Netlify allows a slash at the end. */
const patternOf = (path: string): URLPattern => new URLPattern({ pathname: `${path}{/}?` });

/** Whether a function's `config` claims a path. */
export function claimsOf({ path = [], excludedPath = [] }: Config): (pathname: string) => boolean {
  const taken = [path].flat().map(patternOf);
  const left = [excludedPath].flat().map(patternOf);
  return (pathname) => taken.some((each) => each.test({ pathname })) && !left.some((each) => each.test({ pathname }));
}

/** Answers the routes that a function's `config` claims and no others, so that none is reached around its rate limit. */
export function dispatching(config: Config, offered: Route[]): Handler {
  const claims = claimsOf(config);
  const routes = offered
    .filter(({ path }) => claims(path))
    .map(({ path, method, endpoint }) => ({
      pattern: patternOf(path.replace(/\{(\w+)\}/g, ':$1')),
      methods: METHODS[method],
      endpoint,
    }));
  return async (request, context) => {
    const { pathname } = new URL(request.url);
    const here = routes.filter(({ pattern }) => pattern.test({ pathname }));
    const route = here.find(({ methods }) => methods.includes(request.method === 'HEAD' ? 'GET' : request.method));
    if (route) return route.endpoint(request, context, route.pattern.exec({ pathname })?.pathname.groups ?? {});
    return secured(refusal(here.flatMap(({ methods }) => methods)));
  };
}

function refusal(allowed: string[]): Response {
  if (allowed.length === 0) return withHeaders(problemDocument(new Problem(404, NO_SUCH_ROUTE)), ANY_ORIGIN);
  const refused = problemDocument(new Problem(405, `This address takes ${allowed[0]} requests.`));
  return withHeaders(refused, { Allow: allowed.join(', ') });
}
