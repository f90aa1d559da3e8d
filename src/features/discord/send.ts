import { discordApi } from './settings.ts';

/** Longer than `fetch` takes to give up connecting, which is a failure that surely sent nothing. */
export const SEND_MS = 15_000;
const RETRY_MS = 2000;
const LONGEST_PAUSE_MS = 24 * 60 * 60 * 1000;
const NEVER_SENT = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH', 'UND_ERR_CONNECT_TIMEOUT'];
/** A 403 may be a block that passes. A 504 is not among these: it is a proxy's word that it heard nothing either. */
const TURNED_AWAY = [403, 429, 500, 502, 503];

/** What came of a request. `later` was not taken, and may be sent again. `unknown` may have been taken. */
export interface Sent {
  outcome: 'done' | 'later' | 'refused' | 'unknown';
  /** 0 where no answer came. */
  status: number;
  body: Record<string, unknown>;
  /** How long to hold back the next request. */
  pauseMs: number;
  /** For a message to a person: "404: Unknown Webhook". */
  why: string;
}

function outcomeOf({ ok, status }: Response): Sent['outcome'] {
  if (ok) return 'done';
  if (TURNED_AWAY.includes(status)) return 'later';
  return status < 500 ? 'refused' : 'unknown';
}

function pauseOf({ status, headers }: Response, body: Sent['body']): number {
  const spent = headers.get('X-RateLimit-Remaining') === '0' ? headers.get('X-RateLimit-Reset-After') : 0;
  const asked = Number(body.retry_after ?? headers.get('Retry-After') ?? spent) * 1000;
  if (asked > 0) return Math.min(Math.ceil(asked), LONGEST_PAUSE_MS);
  return TURNED_AWAY.includes(status) ? RETRY_MS : 0;
}

/** One request to Discord. It never throws, and never follows a redirect. */
export async function send(method: string, path: string, json?: object, botToken?: string): Promise<Sent> {
  try {
    const response = await fetch(discordApi() + path, {
      method,
      headers: {
        // Discord turns away a client that does not name itself in this form.
        'User-Agent': 'DiscordBot (rollbook, 1)',
        ...(json && { 'Content-Type': 'application/json' }),
        ...(botToken && { Authorization: `Bot ${botToken}` }),
      },
      body: json ? JSON.stringify(json) : null,
      redirect: 'manual',
      signal: AbortSignal.timeout(SEND_MS),
    });
    const body: Sent['body'] = Object(await response.json().catch(() => undefined));
    const { status } = response;
    const why = typeof body.message === 'string' ? `${status}: ${body.message.slice(0, 200)}` : String(status);
    return { outcome: outcomeOf(response), status, body, pauseMs: pauseOf(response, body), why };
  } catch (error) {
    const { code = '' } = Object((error as Error).cause) as { code?: string };
    const outcome = NEVER_SENT.includes(code) ? 'later' : 'unknown';
    return { outcome, status: 0, body: {}, pauseMs: RETRY_MS, why: 'no answer' };
  }
}
