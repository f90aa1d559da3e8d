import * as z from 'zod/mini';
import { cannotCheck } from '../../ledger/verdict.ts';
import { contentOf } from './saved-content.ts';

const pageSchema = z.object({ entries: z.array(z.string()), more: z.optional(z.boolean()) });

/** For each request. A page of a log is about 2 MB at most. */
const PATIENCE_SECONDS = 30;

export async function fetchText(url: string | URL): Promise<string> {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  const unreachable = (): never =>
    cannotCheck(signal.aborted ? `${url} did not answer in ${PATIENCE_SECONDS} seconds` : `${url} cannot be reached`);
  const response = await fetch(url, { signal }).catch(unreachable);
  if (response.status === 410) cannotCheck('the campaign has been deleted or has expired');
  return response.ok
    ? response.text().catch(unreachable)
    : cannotCheck(`${url} answered with status ${response.status}`);
}

/** Follows a log through all of its pages, from the entry `from` on. */
export async function fetchLog(url: URL, from: number = 0): Promise<string[]> {
  const entries: string[] = [];
  const next = new URL(url);
  next.searchParams.delete('after');
  for (;;) {
    const after = from + entries.length - 1;
    if (after >= 0) next.searchParams.set('after', String(after));
    const content = contentOf(await fetchText(next), 'the answer');
    const page = pageSchema.safeParse(content).data ?? cannotCheck(`${url} did not answer with a log`);
    // A server that ignores `after` would send the same page for ever.
    if (page.more && page.entries.at(-1) === entries.at(-1)) return entries;
    for (const entry of page.entries) entries.push(entry);
    if (!page.more || page.entries.length === 0) return entries;
  }
}
