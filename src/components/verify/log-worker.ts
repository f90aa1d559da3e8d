import { contentOf } from '../../ledger/content.ts';
import { fetchLog, fetchText } from '../../ledger/fetch-log.ts';
import { trustedPairs } from '../../ledger/trust.ts';
import { fault } from '../../ledger/verdict.ts';
import { type Files, verifyFiles } from '../../ledger/verify-file.ts';
import { type Checkpoint, verifyLog } from '../../ledger/verify-log.ts';
import { answer } from './answer.ts';
import { KEYS_URL } from './seal.ts';

export interface CampaignJob {
  campaign: string;
  checkpoint: Checkpoint | undefined;
  /** The last entry that the page's figures count. */
  shown: number;
}

answer<CampaignJob | Files>(async (job, onProgress) => {
  if ('record' in job) return verifyFiles(job, { onProgress });
  const { campaign, checkpoint, shown } = job;
  const [entries, keys] = await Promise.all([
    fetchLog(new URL(`/api/campaigns/${campaign}/log`, location.href)),
    fetchText(KEYS_URL),
  ]);
  const verdict = await verifyLog(entries, trustedPairs(contentOf(keys, 'the list of keys')), {
    checkpoint,
    onProgress,
  });
  if (verdict.status !== 'verified') return verdict;
  if (verdict.campaign !== campaign) fault('the site sent the log of another campaign');
  return verdict.seq < shown
    ? { status: 'fault', seq: verdict.seq + 1, reason: 'this page counts it, but the log lacks it' }
    : verdict;
});
