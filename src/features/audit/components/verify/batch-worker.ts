import { type Batch, checkBatch, loadCheckers } from '../../../../ledger/batch.ts';

loadCheckers();
self.onmessage = ({ data }: MessageEvent<Batch>) =>
  checkBatch(data).then((findings) => self.postMessage(findings), reportError);
