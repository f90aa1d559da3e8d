import type { Checkpoint } from '../../../../ledger/chain.ts';
import { type KeyPair, trustedPairs } from '../../../../ledger/keys.ts';
import { pooled } from '../../../../ledger/pool.ts';
import type { Verdict } from '../../../../ledger/verdict.ts';
import { type Bookmark, type LogOptions, verifyLog, verifyRest } from '../../../../ledger/verify-log.ts';
import { fetchLog, fetchText } from '../../fetch-log.ts';
import { contentOf } from '../../saved-content.ts';
import { type Files, verifyFiles } from '../../saved-record.ts';
import { answer } from './answer.ts';
import { bookmarkAt, keepBookmark } from './bookmarks.ts';
import { KEYS_URL } from './seal.ts';
import { startThread } from './threads.ts';

export interface CampaignJob {
  campaign: string;
  checkpoint: Checkpoint | undefined;
  /** The last entry that the page's figures count. */
  shown: number;
  /** Whether to fetch even what was verified before. */
  whole: boolean;
}

const checker = pooled(navigator.hardwareConcurrency, startThread);

async function fetchKeys(): Promise<KeyPair[]> {
  return trustedPairs(contentOf(await fetchText(KEYS_URL), 'the list of keys'));
}

/** Reads on from a bookmark where the log still holds its entry, and otherwise from the start. */
async function verifyCampaign({ campaign, checkpoint, whole }: CampaignJob, options: LogOptions): Promise<Verdict> {
  const url = new URL(`/api/campaigns/${campaign}/log`, location.href);
  const from = (seq: number): Promise<[string[], KeyPair[]]> => Promise.all([fetchLog(url, seq), fetchKeys()]);
  const bookmark = checkpoint && !whole ? await bookmarkAt(campaign, checkpoint) : undefined;
  const rest = bookmark && (await verifyRest(bookmark, ...(await from(bookmark.head.seq)), options));
  return rest ?? verifyLog(...(await from(0)), { ...options, campaign, checkpoint });
}

answer<CampaignJob | Files>(async (job, onProgress) => {
  if ('record' in job) return verifyFiles(job, { checker, onProgress });
  let reached: Bookmark | undefined;
  const verdict = await verifyCampaign(job, { checker, onProgress, onVerified: (bookmark) => (reached = bookmark) });
  if (verdict.status === 'verified' && verdict.seq < job.shown)
    return { status: 'fault', seq: verdict.seq + 1, reason: 'this page counts it, but the log lacks it' };
  if (reached && verdict.status === 'verified') await keepBookmark(reached);
  return verdict;
});
