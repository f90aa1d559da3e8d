import * as z from 'zod/mini';
import { type KeyPair, trustedPairs } from '../../ledger/keys.ts';
import { cannotCheck, failed, type Verdict } from '../../ledger/verdict.ts';
import { verifyEntry } from '../../ledger/verify-entry.ts';
import { type LogOptions, verifyLog } from '../../ledger/verify-log.ts';
import { contentOf } from './saved-content.ts';

const logSchema = z.object({ entries: z.array(z.string()) });
const receiptSchema = z.object({ entry: z.string() });
const NO_RECORD = 'the file is neither a log, with a list of signed “entries”, nor a receipt, with one “entry”';

/** Holds a verified log against an entry that someone kept. */
async function withReceipt(log: Verdict, entries: string[], receipt: unknown, trusted: KeyPair[]): Promise<Verdict> {
  if (log.status !== 'verified') return log;
  const jws = receiptSchema.safeParse(receipt).data?.entry ?? cannotCheck('the receipt has no “entry”');
  const kept = await verifyEntry(jws, trusted);
  // Only a genuine receipt can accuse a log.
  if (kept.status !== 'verified') cannotCheck(`the receipt is not genuine: ${kept.reason}`);
  if (kept.campaign !== log.campaign) cannotCheck('the receipt is from another campaign');
  if (entries[kept.seq] === jws) return log;
  const reason =
    kept.seq > log.seq ? 'the receipt holds it, but the log has lost it' : 'it is not the entry that the receipt holds';
  return { status: 'fault', seq: kept.seq, reason };
}

export interface Files {
  /** A log, `{entries}`, or one receipt, `{entry}`. */
  record: string;
  keys: string;
  receipt?: string | undefined;
}

/** Verifies the text of saved files. The `/verify` page and the command line both come through here. */
export async function verifyFiles({ record, keys, receipt }: Files, options: LogOptions = {}): Promise<Verdict> {
  try {
    const trusted = trustedPairs(contentOf(keys, 'the file of keys'));
    const content = contentOf(record, 'the file');
    const { entries } = logSchema.safeParse(content).data ?? {};
    if (entries) {
      const verdict = await verifyLog(entries, trusted, options);
      return receipt === undefined
        ? verdict
        : await withReceipt(verdict, entries, contentOf(receipt, 'the receipt'), trusted);
    }
    const { entry } = receiptSchema.safeParse(content).data ?? cannotCheck(NO_RECORD);
    if (receipt !== undefined) cannotCheck('a receipt is held against a whole log, and the file is one entry');
    return await verifyEntry(entry, trusted);
  } catch (error) {
    return failed(error);
  }
}
