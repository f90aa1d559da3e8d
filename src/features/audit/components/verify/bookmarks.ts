import { createStore, get, set } from 'idb-keyval';
import type { Bookmark } from '../../../../ledger/verify-log.ts';

// Where a browser blocks this storage or has no room, each visit fetches the whole log.
const store = createStore('rollbook', 'bookmarks');
/** The worker's address holds a hash of its code. Another release may keep a campaign's state in another shape. */
const release = self.location.pathname;

/** The bookmark that this release left. */
export async function bookmarkOf(campaign: string): Promise<Bookmark | undefined> {
  try {
    const kept = await get<Bookmark & { release: string }>(campaign, store);
    return kept?.release === release ? kept : undefined;
  } catch {
    return undefined;
  }
}

export async function keepBookmark(bookmark: Bookmark): Promise<void> {
  try {
    await set(bookmark.head.campaign.id, { ...bookmark, release }, store);
  } catch {}
}
