import { Refusal, type RefusalKind } from '../rules/index.ts';

const STATUS_OF: Record<RefusalKind, number> = { malformed: 400, forbidden: 403, 'not-found': 404, 'not-now': 409 };

/** A request that cannot be met. The message is fit to show, and never holds a key or a die. */
export class Problem extends Error {
  readonly status: number;
  /** For its page, where the status alone would give a vague one. */
  heading?: string;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }
}

export function problem(status: number, detail: string): never {
  throw new Problem(status, detail);
}

export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) return new Problem(STATUS_OF[error.kind], error.message);
  console.error(error);
  return new Problem(500, 'Something went wrong in Rollbook. Its host can find the cause in the server’s log.');
}

/** Runs a check, and heads the page of its refusal with these words. */
export function headed<T>(heading: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw Object.assign(toProblem(error), { heading });
  }
}

/** An RFC 9457 problem document, with any `extensions` of its own. */
export function problemDocument({ status, message }: Problem, extensions: object = {}): Response {
  // Not imported: a cold function that refuses nothing has no other use for it.
  const { STATUS_CODES } = process.getBuiltinModule('node:http');
  const headers = new Headers({ 'Content-Type': 'application/problem+json', 'Cache-Control': 'no-store' });
  if (status === 401) headers.set('WWW-Authenticate', 'Bearer');
  return Response.json(
    { type: 'about:blank', title: STATUS_CODES[status], status, detail: message, ...extensions },
    { status, headers },
  );
}
