import { contentOf } from '../../ledger/content.ts';
import { readEntry } from '../../ledger/entry.ts';
import { fetchText } from '../../ledger/fetch-log.ts';
import { trustedPairs } from '../../ledger/trust.ts';
import { fault } from '../../ledger/verdict.ts';
import { verifyEntry } from '../../ledger/verify-entry.ts';
import { answer } from './answer.ts';
import { KEYS_URL } from './seal.ts';

export interface EntryJob {
  jws: string;
  /** The id in the address bar, and the faces on the page. */
  id: string;
  shown: number[];
}

answer<EntryJob>(async ({ jws, id, shown }) => {
  const verdict = await verifyEntry(jws, trustedPairs(contentOf(await fetchText(KEYS_URL), 'the list of keys')));
  if (verdict.status !== 'verified') return verdict;
  const entry = readEntry(jws);
  const signed = entry.draws.flatMap(({ dice }) => dice.flatMap(({ faces }) => faces));
  if (entry.id !== id) fault('it belongs at another address');
  // A throw's working puts a reroll or an explosion beside its die, not where it was drawn.
  const listed = (faces: number[]): string => ('total' in entry.result ? faces.toSorted() : faces).join();
  if (listed(signed) !== listed(shown)) fault('the page shows other dice than the signed ones');
  return verdict;
});
