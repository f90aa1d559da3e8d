import type { Verdict } from '../../../../ledger/verdict.ts';

export type WorkerReply = { share: number } | { verdict: Verdict };

export const DID_NOT_RUN: Verdict = {
  status: 'unknown',
  seq: null,
  reason: 'the checker did not run. Try reloading the page',
};

/** Gives a function that sends a new worker one job at a time, and keeps a progress bar up to date until its verdict. */
export function askerOf<Job>(worker: Worker, bar?: HTMLProgressElement | null): (job: Job) => Promise<Verdict> {
  // A worker that fails to load says so once, perhaps long before its first job.
  const broken = new Promise<Verdict>((resolve) => worker.addEventListener('error', () => resolve(DID_NOT_RUN)));
  return async (job) => {
    bar?.removeAttribute('value');
    bar?.removeAttribute('hidden');
    const answered = new Promise<Verdict>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
        if ('verdict' in data) resolve(data.verdict);
        else bar?.setAttribute('value', String(data.share));
      };
      worker.postMessage(job);
    });
    return Promise.race([answered, broken]).finally(() => bar?.setAttribute('hidden', ''));
  };
}
