import { sentenceFor } from '../../features/audit/verdict-words.ts';
import { keyPairSchema } from '../../ledger/keys.ts';
import { failed, type Verdict } from '../../ledger/verdict.ts';
import { peek } from '../../ledger/verify-entry.ts';
import { verifyLog } from '../../ledger/verify-log.ts';
import type { Keyring } from '../../server/keyring.ts';
import type { Progress } from '../progress.ts';
import type { SavedLog } from './file.ts';

const MAYBE_NEWER = 'If a newer Rollbook wrote it, that one can restore it.';

async function openingOf(entries: AsyncIterable<string>): Promise<string | undefined> {
  for await (const jws of entries) return jws;
  return undefined;
}

/** Verifies the campaigns that a backup or a restore passes, and tells the host what became of them. */
export class Report {
  readonly #keyring: Keyring;
  readonly #progress: Progress;
  readonly #counts = new Map<string, number>();
  #withoutSecret = 0;

  constructor(keyring: Keyring, progress: Progress) {
    this.#keyring = keyring;
    this.#progress = progress;
  }

  /** What is wrong with a log, if anything. Where its secret is not here, it is held to the keys that it names. */
  async flawIn({ campaign, length, entries }: SavedLog): Promise<string | undefined> {
    const ours = this.#keyring.all.map((keys) => keys.pair());
    let verdict: Verdict;
    try {
      const { action } = peek((await openingOf(entries())) ?? '').payload as { action?: { keys?: unknown } };
      const named = keyPairSchema.safeParse(action?.keys).data;
      const isForeign = named && !ours.some(({ sign }) => sign === named.sign);
      verdict = await this.#progress.verify(campaign, (options) =>
        verifyLog(entries, isForeign ? [named] : ours, options),
      );
      if (isForeign && verdict.status === 'verified') this.#withoutSecret++;
    } catch (error) {
      verdict = failed(error, 0);
    }
    if (verdict.status === 'unknown' && length > 0) return `${sentenceFor(verdict, '')} ${MAYBE_NEWER}`;
    if (verdict.status !== 'verified') return sentenceFor(verdict, '');
    return verdict.campaign === campaign ? undefined : 'Its log is that of another campaign.';
  }

  count(outcome: string): void {
    this.#counts.set(outcome, (this.#counts.get(outcome) ?? 0) + 1);
  }

  fault(message: string): void {
    // A damaged log's text must not steer the terminal.
    console.error(message.replace(/\p{Cc}/gu, ' '));
    process.exitCode = 1;
  }

  print(heading: string): void {
    console.log(heading);
    if (this.#counts.size === 0) console.log('  No campaigns.');
    for (const [outcome, count] of this.#counts) console.log(`  ${outcome}: ${count}`);
    if (this.#withoutSecret === 0) return;
    console.log(
      `Campaigns under a secret that is not set here: ${this.#withoutSecret}. Each was checked against the keys that it names, which does not show who signed it. A site can roll in them only with that secret as ROLLBOOK_SECRET or in ROLLBOOK_OLD_SECRETS.`,
    );
  }
}
