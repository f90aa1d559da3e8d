import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fetchLog, fetchText } from '../features/audit/fetch-log.ts';
import { verifyFiles } from '../features/audit/saved-record.ts';
import { campaignIn, endOf, sentenceFor } from '../features/audit/verdict-words.ts';
import { pooled } from '../ledger/pool.ts';
import { cannotCheck, failed, type Verdict } from '../ledger/verdict.ts';
import { startThread } from './threads.ts';

const EXIT_CODES: Record<Verdict['status'], number> = { verified: 0, fault: 1, unknown: 2 };
const CAMPAIGN_PATH = /^\/(?:c|api\/campaigns)\/([\w-]{21})(?:\/|$)/;
const ROLL_PATH = /^\/r\/([\w-]{21})\/?$/;
const isUrl = (source: string): boolean => /^https?:\/\//i.test(source) && URL.canParse(source);

async function read(source: string): Promise<string> {
  if (isUrl(source)) return fetchText(source);
  // `npm run` moves to the project's folder, and says here where it was called from.
  return readFile(resolve(process.env.INIT_CWD ?? '', source), 'utf8').catch((error: NodeJS.ErrnoException) =>
    cannotCheck(`${source} cannot be read (${error.code})`),
  );
}

/** People paste the address of a page as often as that of the data behind it. */
async function readRecord(source: string): Promise<{ text: string; campaign?: string }> {
  if (!isUrl(source)) return { text: await read(source) };
  const url = new URL(source);
  const campaign = CAMPAIGN_PATH.exec(url.pathname)?.[1];
  if (!campaign) {
    url.pathname = url.pathname.replace(ROLL_PATH, '/api/entries/$1');
    return { text: await fetchText(url) };
  }
  const entries = await fetchLog(new URL(`/api/campaigns/${campaign}/log`, url));
  return { text: JSON.stringify({ entries }), campaign };
}

async function verdictOn(record: string, keys: string, receipt: string | undefined): Promise<Verdict> {
  const checker = pooled(availableParallelism(), startThread);
  try {
    const { text, campaign } = await readRecord(record);
    const files = { record: text, keys: await read(keys), receipt: receipt && (await readRecord(receipt)).text };
    return await verifyFiles(files, { campaign, checker });
  } catch (error) {
    return failed(error);
  }
}

export async function verify(args: string[]): Promise<void> {
  const options = { keys: { type: 'string' }, receipt: { type: 'string' }, json: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [record, ...others] = positionals;
  if (!record || others.length > 0 || !values.keys) {
    throw new Error(
      'Name one log or receipt, and with --keys the keys that you trust: a site’s /.well-known/jwks.json.',
    );
  }
  const verdict = await verdictOn(record, values.keys, values.receipt);
  const lines = values.json
    ? [JSON.stringify(verdict)]
    : [sentenceFor(verdict, `the keys ${verdict.signer} from ${values.keys}`), campaignIn(verdict), endOf(verdict)];
  // A hostile log's text must not steer the terminal.
  for (const line of lines.filter(Boolean)) console.log(line.replace(/\p{Cc}/gu, ' '));
  process.exitCode = EXIT_CODES[verdict.status];
}
