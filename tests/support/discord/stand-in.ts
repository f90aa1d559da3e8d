import { generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { serve } from 'srvx';
import { commandFaults, messageFaults } from './limits.ts';

let made = 0n;
/** An id, which says when it was made. */
export const snowflake = (at = Date.now()) => String((BigInt(at - Date.UTC(2015, 0, 1)) << 22n) + ++made);

const WEBHOOKS = 'https://discord.com/api/webhooks/';

const refusal = (status, message, more = {}) => Response.json({ message, ...more }, { status });
const unknownWebhook = () => refusal(404, 'Unknown Webhook', { code: 10015 });

/**
 * Discord's HTTP API, on loopback, as far as its documentation describes what Rollbook uses.
 * `faults` lists every documented rule that was broken.
 */
export async function startDiscord() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const verifyKey = Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex');
  const [application, botToken] = [snowflake(), randomBytes(24).toString('base64url')];
  const [webhooks, exchanges, faults] = [new Map(), new Map(), []];
  const discord = { application, botToken, verifyKey, exchanges, faults, commands: [] };

  function refusedIf(found) {
    faults.push(...found);
    return found.length > 0 ? refusal(400, 'Invalid Form Body', { code: 50035 }) : undefined;
  }

  function execute(webhook, message, query) {
    webhook.requests++;
    if (webhook.saidGone) faults.push('a webhook was used after a 404');
    if (Date.now() < webhook.pausedUntil) faults.push('a webhook was used before retry_after had passed');
    if (webhook.deleted) return Object.assign(webhook, { saidGone: true }) && unknownWebhook();
    if (webhook.down) return refusal(503, 'Service Unavailable');
    const block = webhook.blocks.shift();
    if (block) return block;
    const seconds = webhook.limits.shift();
    if (seconds) {
      webhook.pausedUntil = Date.now() + seconds * 1000;
      return refusal(429, 'You are being rate limited.', { retry_after: seconds, global: false });
    }
    const refused = refusedIf(messageFaults(message));
    if (refused) return refused;
    const channel_id = query.get('thread_id') ?? webhook.channel;
    webhook.messages.push({ ...message, channel_id });
    if (query.get('wait') !== 'true') return new Response(null, { status: 204 });
    return webhook.answer?.() ?? Response.json({ id: snowflake(), channel_id, content: message.content });
  }

  /** An exchange has its `original` answer, which is `loading` while deferred, and `followUps`. */
  function followUp(exchange, method, message, isOriginal) {
    if (!exchange?.original) return unknownWebhook();
    if (method === 'DELETE') exchange.original.deleted = true;
    if (method === 'DELETE') return new Response(null, { status: 204 });
    const refused = refusedIf(messageFaults(message));
    if (refused) return refused;
    // A follow-up to an answer that is still loading edits it, and a message never changes who can see it.
    if (isOriginal || exchange.original.loading) {
      Object.assign(exchange.original, message, { flags: exchange.original.flags, loading: false });
      exchange.edits++;
    } else exchange.followUps.push({ id: snowflake(), ...message });
    return Response.json({ id: snowflake() });
  }

  function administer(request, path, body) {
    if (request.headers.get('Authorization') !== `Bot ${botToken}`) return refusal(401, '401: Unauthorized');
    if (path === '/applications/@me') return Response.json({ id: application, name: 'Dice', verify_key: verifyKey });
    if (request.method !== 'PUT' || path !== `/applications/${application}/commands`) return refusal(404, 'Not Found');
    return refusedIf(commandFaults(body)) ?? Response.json(Object.assign(discord, { commands: body }).commands);
  }

  const server = serve({
    port: 0,
    hostname: '127.0.0.1',
    silent: true,
    gracefulShutdown: false,
    async fetch(request) {
      const { pathname, searchParams } = new URL(request.url);
      if (!/^DiscordBot \(.+, .+\)/.test(request.headers.get('User-Agent'))) faults.push('no valid User-Agent');
      const isJson = request.headers.get('Content-Type') === 'application/json';
      const body = isJson ? await request.json() : undefined;
      const path = pathname.replace(/^\/api\/v10/, '');
      const [, id, token, original] = /^\/webhooks\/(\d+)\/([\w-]+)(\/messages\/@original)?$/.exec(path) ?? [];
      if (!id) return administer(request, path, body);
      if (id === application) return followUp(exchanges.get(token), request.method, body, original);
      const webhook = webhooks.get(`${id}/${token}`);
      return webhook ? execute(webhook, body, searchParams) : unknownWebhook();
    },
  });
  await server.ready();

  return Object.assign(discord, {
    settings: { DISCORD_API: `${server.url}api/v10`, DISCORD_PUBLIC_KEY: verifyKey },
    stop: () => server.close(true),
    signed(body, timestamp = String(Math.floor(Date.now() / 1000))) {
      const signature = sign(null, Buffer.from(timestamp + body), privateKey).toString('hex');
      return {
        'Content-Type': 'application/json',
        'X-Signature-Ed25519': signature,
        'X-Signature-Timestamp': timestamp,
      };
    },
    /** A test may set `down`, `deleted`, the `limits` (in seconds) or `blocks` to answer with, or an `answer` to a saved message. */
    newWebhook(channel = snowflake(), address = `${WEBHOOKS}${snowflake()}/${randomBytes(51).toString('base64url')}`) {
      const webhook = {
        address,
        channel,
        messages: [],
        requests: 0,
        limits: [],
        blocks: [],
      };
      webhook.text = () => webhook.messages.map(({ content }) => content).join('\n\n');
      webhook.entries = () => [...webhook.text().matchAll(/· entry (\d+) ·/g)].map(([, seq]) => Number(seq));
      webhooks.set(address.replace(WEBHOOKS, ''), webhook);
      return webhook;
    },
  });
}
