import { failed, type Verdict } from '../../../../ledger/verdict.ts';
import type { WorkerReply } from './ask.ts';

const reply = (message: WorkerReply): void => self.postMessage(message);

/** The worker's side of `ask`. */
export function answer<Job>(check: (job: Job, onShare: (share: number) => void) => Promise<Verdict>): void {
  self.onmessage = ({ data }: MessageEvent<Job>) =>
    check(data, (share) => reply({ share }))
      .catch(failed)
      .then((verdict) => reply({ verdict }), reportError);
}
