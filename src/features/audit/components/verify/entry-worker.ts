import { type Entry, readEntry } from '../../../../ledger/entry.ts';
import { trustedPairs } from '../../../../ledger/keys.ts';
import { fault } from '../../../../ledger/verdict.ts';
import { verifyEntry } from '../../../../ledger/verify-entry.ts';
import { fetchText } from '../../fetch-log.ts';
import { contentOf } from '../../saved-content.ts';
import { answer } from './answer.ts';
import { misprint, type Printed } from './figures.ts';
import { KEYS_URL } from './seal.ts';

export interface EntryJob {
  /** One entry for a roll's page; all that rolled something for a character's. */
  entries: string[];
  /** The page's address, and the faces that it shows. */
  path: string;
  shown: number[];
  working: boolean;
  printed: Printed[];
}

/** The faces that belong on the page at an address. A character's has those of its own slots alone. */
function facesAt(path: string, entry: Entry): number[] {
  const [, kind, id, , seat, number] = path.split('/');
  if (id !== (kind === 'r' ? entry.id : entry.campaign)) fault('it belongs at another address');
  const own = kind === 'r' ? '' : `seat/${Number(seat)}/character/${Number(number)}/`;
  return entry.draws
    .filter(({ slot }) => slot.startsWith(own))
    .flatMap(({ dice }) => dice.flatMap(({ faces }) => faces));
}

answer<EntryJob>(async ({ entries, path, shown, working, printed }) => {
  const trusted = trustedPairs(contentOf(await fetchText(KEYS_URL), 'the list of keys'));
  const verdicts = await Promise.all(entries.map((jws) => verifyEntry(jws, trusted)));
  const verdict =
    verdicts.find(({ status }) => status !== 'verified') ?? verdicts[0] ?? fault('the page holds no entry');
  if (verdict.status !== 'verified') return verdict;
  const payloads = entries.map(readEntry);
  // A throw's working puts a reroll or an explosion beside its die, not where it was drawn.
  const listed = (faces: number[]): string => (working ? faces.toSorted() : faces).join();
  const signed = payloads.flatMap((entry) => facesAt(path, entry));
  if (listed(signed) !== listed(shown)) fault('the page shows other dice than the signed ones');
  for (const each of printed) {
    const wrong = misprint(each, each.entry ? payloads.find(({ id }) => id === each.entry) : payloads[0]);
    if (wrong) fault(wrong);
  }
  return verdict;
});
