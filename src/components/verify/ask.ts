import type { Verdict } from '../../ledger/verdict.ts';

export type Reply = { checked: number; total: number } | { verdict: Verdict };

/** Sends a worker one job, and keeps a progress bar up to date until its verdict comes. */
export async function ask<Job>(worker: Worker, job: Job, bar?: HTMLProgressElement | null): Promise<Verdict> {
  return new Promise<Verdict>((resolve) => {
    bar?.removeAttribute('value');
    bar?.removeAttribute('hidden');
    worker.onerror = () =>
      resolve({ status: 'unknown', seq: null, reason: 'the checker could not run in this browser' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('verdict' in data) resolve(data.verdict);
      else bar?.setAttribute('value', String(data.checked / data.total));
    };
    worker.postMessage(job);
  }).finally(() => bar?.setAttribute('hidden', ''));
}
