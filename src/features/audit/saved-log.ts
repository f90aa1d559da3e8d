import { JSONParser } from '@streamparser/json';
import { cannotCheck } from '../../ledger/verdict.ts';
import { notJson } from './saved-content.ts';

export const NO_RECORD = 'the file is neither a log, with a list of signed “entries”, nor a receipt, with one “entry”';

/** The entries in a saved log, read as they are needed. `onRead` is told what share of the file that has taken. */
export async function* savedLog(file: Blob, onRead?: (share: number) => void): AsyncGenerator<string> {
  const found: unknown[] = [];
  let [read, hasEnded] = [0, false];
  const parser = new JSONParser({ paths: ['$.entries.*'], keepStack: false });
  parser.onValue = ({ key, value }) => found.push(typeof key === 'number' && value);
  parser.onError = () => notJson('the file');
  parser.onEnd = () => (hasEnded = true);
  const reader = file.stream().getReader();
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      parser.write(chunk.value);
      read += chunk.value.length;
      onRead?.(read / file.size);
      for (const entry of found.splice(0)) yield typeof entry === 'string' ? entry : cannotCheck(NO_RECORD);
    }
  } finally {
    await reader.cancel();
  }
  if (!hasEnded) notJson('the file');
}
