import type { Checkpoint } from '../../../../ledger/chain.ts';
import { type KeyPair, trustedPairs } from '../../../../ledger/keys.ts';
import { pooled } from '../../../../ledger/pool.ts';
import type { Verdict } from '../../../../ledger/verdict.ts';
import { type Bookmark, verifyLog } from '../../../../ledger/verify-log.ts';
import { fetchedLog, fetchText } from '../../fetch-log.ts';
import { contentOf } from '../../saved-content.ts';
import { type Files, verifyFiles } from '../../saved-record.ts';
import { answer } from './answer.ts';
import { bookmarkOf, keepBookmark } from './bookmarks.ts';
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

/** A visitor who leaves a long check loses no more of it than this. */
const KEEP_EVERY_MS = 10_000;

const checker = pooled(navigator.hardwareConcurrency, startThread);

async function fetchKeys(): Promise<KeyPair[]> {
  return trustedPairs(contentOf(await fetchText(KEYS_URL), 'the list of keys'));
}

/** Reads on from where this browser had got to, if the log still holds that entry, and otherwise from the start. */
async function verifyCampaign(job: CampaignJob, onShare: (share: number) => void): Promise<Verdict> {
  const { campaign, checkpoint, shown, whole } = job;
  const url = new URL(`/api/campaigns/${campaign}/log`, location.href);
  const [keys, bookmark] = await Promise.all([fetchKeys(), whole ? undefined : bookmarkOf(campaign)]);
  let [reached, keptAt]: [Bookmark | undefined, number] = [undefined, Date.now()];
  const verdict = await verifyLog((from) => fetchedLog(url, from), keys, {
    campaign,
    checkpoint,
    bookmark,
    checker,
    onProgress: (read) => onShare(read / (shown + 1)),
    async onVerified(latest) {
      reached = latest;
      if (Date.now() - keptAt < KEEP_EVERY_MS) return;
      await keepBookmark(latest);
      keptAt = Date.now();
    },
  });
  if (verdict.status !== 'verified') return verdict;
  if (verdict.seq < shown)
    return { status: 'fault', seq: verdict.seq + 1, reason: 'this page counts it, but the log lacks it' };
  if (reached) await keepBookmark(reached);
  return verdict;
}

answer<CampaignJob | Files>((job, onShare) =>
  'record' in job ? verifyFiles(job, { checker, onRead: onShare }) : verifyCampaign(job, onShare),
);
