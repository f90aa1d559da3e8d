import { jwsOf } from './logs.ts';
import { Problem } from './problem.ts';
import type { Site } from './site.ts';
import { rowsFrom } from './storage/entries.ts';

const PAGE_ENTRIES = 500;
// Netlify lets a function answer with 6 MB.
const PAGE_BYTES = 2_000_000;

export interface LogPage {
  entries: string[];
  more: boolean;
  /** The `seq` of the last of `entries`. */
  last: number;
}

/** Refuses a campaign that is unknown or gone. A damaged log passes: a verifier must be able to see it. */
export async function checkReadable(site: Site, campaign: string): Promise<void> {
  await site.logs.load(campaign).catch((error: unknown) => {
    if (!(error instanceof Problem && error.status === 409)) throw error;
  });
}

export async function logPage(site: Site, campaign: string, after: number): Promise<LogPage> {
  const rows = await rowsFrom(site.database, campaign, after + 1, PAGE_ENTRIES + 1);
  const page: LogPage = { entries: [], more: false, last: after };
  let bytes = 0;
  for (const row of rows) {
    if (page.entries.length === PAGE_ENTRIES || bytes > PAGE_BYTES) return { ...page, more: true };
    page.entries.push(jwsOf(row));
    page.last = row.seq;
    bytes += row.jws.length;
  }
  return page;
}

/** A whole log, a page at a time. It stops at `through`, so that it matches a campaign that was loaded before. */
export async function* logPages(site: Site, campaign: string, through: number = Infinity): AsyncGenerator<string[]> {
  for (let after = -1, more = true; more && after < through; ) {
    const page = await logPage(site, campaign, after);
    yield page.entries.slice(0, through - after);
    ({ last: after, more } = page);
  }
}
