import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fetchLog, fetchText } from '../ledger/fetch-log.ts';
import { cannotCheck, failed, sentenceFor, type Verdict } from '../ledger/verdict.ts';
import { verifyFiles } from '../ledger/verify-file.ts';

const EXIT_CODES: Record<Verdict['status'], number> = { verified: 0, fault: 1, unknown: 2 };
const isUrl = (source: string): boolean => /^https?:\/\//i.test(source) && URL.canParse(source);

async function read(source: string): Promise<string> {
  if (isUrl(source)) return fetchText(source);
  // `npm run` moves to the project's folder, and says here where it was called from.
  return readFile(resolve(process.env.INIT_CWD ?? '', source), 'utf8').catch((error: NodeJS.ErrnoException) =>
    cannotCheck(`${source} cannot be read (${error.code})`),
  );
}

/** People paste the address of a page as often as that of the data behind it. */
async function readRecord(source: string): Promise<string> {
  if (!isUrl(source)) return read(source);
  const url = new URL(source);
  url.pathname = url.pathname.replace(/^\/c\/([\w-]+).*/, '/api/campaigns/$1/log').replace(/^\/r\//, '/api/entries/');
  return url.pathname.endsWith('/log') ? JSON.stringify({ entries: await fetchLog(url) }) : fetchText(url);
}

async function verdictOn(record: string, keys: string, receipt: string | undefined): Promise<Verdict> {
  try {
    return await verifyFiles({
      record: await readRecord(record),
      keys: await read(keys),
      receipt: receipt && (await readRecord(receipt)),
    });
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
  // A hostile log's text must not steer the terminal.
  const sentence = sentenceFor(verdict, `the keys ${verdict.signer} from ${values.keys}`).replace(/\p{Cc}/gu, ' ');
  console.log(values.json ? JSON.stringify(verdict) : sentence);
  process.exitCode = EXIT_CODES[verdict.status];
}
