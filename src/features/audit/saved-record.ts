import * as z from 'zod/mini';
import { type KeyPair, trustedPairs } from '../../ledger/keys.ts';
import { cannotCheck, failed, type Verdict } from '../../ledger/verdict.ts';
import { verifyEntry } from '../../ledger/verify-entry.ts';
import { type LogOptions, type LogSource, verifyLog } from '../../ledger/verify-log.ts';
import { contentOf } from './saved-content.ts';
import { NO_RECORD, savedLog } from './saved-log.ts';

const receiptSchema = z.object({ entry: z.string() });
const emptyLogSchema = z.object({ entries: z.tuple([]) });
/** A file with no entries at its start is read whole. No receipt is as large as this. */
const MOST_WHOLE_BYTES = 100_000_000;

/** Verifies a log, and holds it against an entry that someone kept. */
async function withReceipt(
  source: LogSource,
  receipt: unknown,
  trusted: KeyPair[],
  options: LogOptions,
): Promise<Verdict> {
  const jws = receiptSchema.safeParse(receipt).data?.entry;
  let isHeld = false;
  async function* watched(from: number): AsyncGenerator<string> {
    for await (const entry of source(from)) {
      isHeld ||= entry === jws;
      yield entry;
    }
  }
  const log = await verifyLog(watched, trusted, options);
  if (log.status !== 'verified' || isHeld) return log;
  const kept = await verifyEntry(jws ?? cannotCheck('the receipt has no “entry”'), trusted);
  // Only a genuine receipt can accuse a log.
  if (kept.status !== 'verified') cannotCheck(`the receipt is not genuine: ${kept.reason}`);
  if (kept.campaign !== log.campaign) cannotCheck('the receipt is from another campaign');
  const reason =
    kept.seq > log.seq ? 'the receipt holds it, but the log has lost it' : 'it is not the entry that the receipt holds';
  return { status: 'fault', seq: kept.seq, reason };
}

async function isLog(file: Blob): Promise<boolean> {
  const entries = savedLog(file);
  const first = await entries.next().catch(() => undefined);
  await entries.return(undefined);
  return first?.done === false;
}

export interface Files {
  /** A file with a log, `{entries}`, or with one receipt, `{entry}`. Or a log from elsewhere. */
  record: Blob | LogSource;
  keys: string;
  receipt?: string | undefined;
}

export type FileOptions = Omit<LogOptions, 'bookmark'> & { onRead?: (share: number) => void };

/** Verifies saved files. The `/verify` page and the command line both come through here. */
export async function verifyFiles({ record, keys, receipt }: Files, options: FileOptions = {}): Promise<Verdict> {
  try {
    const trusted = trustedPairs(contentOf(keys, 'the file of keys'));
    if (typeof record === 'function' || (await isLog(record))) {
      const source = typeof record === 'function' ? record : () => savedLog(record, options.onRead);
      return receipt === undefined
        ? await verifyLog(source, trusted, options)
        : await withReceipt(source, contentOf(receipt, 'the receipt'), trusted, options);
    }
    const content = contentOf(await record.slice(0, MOST_WHOLE_BYTES).text(), 'the file');
    if (emptyLogSchema.safeParse(content).success) return await verifyLog([], trusted);
    const { entry } = receiptSchema.safeParse(content).data ?? cannotCheck(NO_RECORD);
    if (receipt !== undefined) cannotCheck('a receipt is held against a whole log, and the file is one entry');
    return await verifyEntry(entry, trusted);
  } catch (error) {
    return failed(error);
  }
}
