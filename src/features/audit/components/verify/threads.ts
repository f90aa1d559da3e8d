import type { BatchChecker, Findings } from '../../../../ledger/batch.ts';
import { DID_NOT_RUN } from './ask.ts';

/** A worker that checks one batch at a time. It ends with the worker that started it. */
export function startThread(): BatchChecker {
  const worker = new Worker(new URL('./batch-worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<undefined>((resolve) => worker.addEventListener('error', () => resolve(undefined)));
  return async (batch) => {
    const answered = new Promise<Findings>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Findings>) => resolve(data);
    });
    worker.postMessage(batch);
    return (await Promise.race([answered, broken])) ?? { unreadable: { ...DID_NOT_RUN, seq: batch.from } };
  };
}
