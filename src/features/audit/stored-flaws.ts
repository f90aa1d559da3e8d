import { dequal } from 'dequal';
import { LRUCache } from 'lru-cache';
import { type Entry, hashOf, readEntry } from '../../ledger/entry.ts';
import { Damaged, FLAWS, flawOf } from '../../server/damage.ts';
import { type Log, logBytes } from '../../server/outline.ts';
import { pacer } from '../../server/pace.ts';
import { entrySigned, openingSigned } from '../../server/signatures.ts';
import type { Site } from '../../server/site.ts';
import { eraseAfter, type FiledRow, filedRowsAfter } from '../../server/storage/entries.ts';

/** One damaged entry, or a run of missing ones. */
export interface Flaw {
  seq: number;
  through?: number;
  /** The id that its row is filed under. */
  id?: string;
  reason: string;
}

type Reader = (row: FiledRow) => Entry | undefined;

/** The rows of logs that were last found without a flaw. Comparing a row with its like is far quicker than checking it. */
const flawless = new LRUCache<string, { macs: string; rows: FiledRow[] }>({ maxSize: 24_000_000 });
/** Roughly what a row takes in memory, besides its entry. */
const ROW_BYTES = 300;

function rowsKnownSound({ campaign, outline }: Log): FiledRow[] {
  const known = flawless.get(campaign.id);
  return known && outline.macs.startsWith(known.macs) ? known.rows : [];
}

async function* filedRows({ database }: Site, campaign: string): AsyncGenerator<FiledRow> {
  const pause = pacer();
  for (let after: number | undefined = -1; after !== undefined; ) {
    const { rows, next } = await filedRowsAfter(database, campaign, after);
    for (const row of rows) {
      yield row;
      await pause();
    }
    after = next === undefined ? undefined : rows.at(-1)?.seq;
  }
}

/** For a log that cannot be folded. A row counts if this site's keys signed it for its place, or the log's own did. */
function bySignature(site: Site, campaign: string): Reader {
  const keys = new Set(site.keyring.all.map(({ sign }) => sign));
  return ({ seq, jws }) => {
    const named = seq === 0 && openingSigned(campaign, jws)?.action.keys.sign;
    if (named) keys.add(named);
    const entry = keys
      .values()
      .map((sign) => entrySigned(jws, sign))
      .find(Boolean);
    return entry?.campaign === campaign && entry.seq === seq ? entry : undefined;
  };
}

function isMisfiled(row: FiledRow, entry: Entry): boolean {
  return row.id !== entry.id || row.erase_after !== eraseAfter(entry);
}

/** Everything that is wrong with a campaign's rows. `state` is its log, or what kept that from loading. */
export async function storedFlaws(site: Site, campaign: string, state: Log | Damaged): Promise<Flaw[]> {
  const read: Reader =
    state instanceof Damaged
      ? bySignature(site, campaign)
      : (row) => (site.logs.holds(state, row) ? readEntry(row.jws) : undefined);
  const sound = state instanceof Damaged ? [] : rowsKnownSound(state);
  const rows: FiledRow[] = [];
  const flaws: Flaw[] = [];
  let expected = 0;
  let hash: string | undefined;
  for await (const row of filedRows(site, campaign)) {
    const { seq, jws } = row;
    // It was written after the log was loaded.
    if (!(state instanceof Damaged) && seq > state.seq) break;
    if (seq > expected) flaws.push({ seq: expected, through: Math.ceil(seq) - 1, reason: FLAWS.missing });
    const isNext = seq === expected;
    expected = Math.floor(seq) + 1;
    const known = dequal(row, sound[seq]) && sound[seq];
    rows.push(known || row);
    if (known) continue;
    const entry = read(row);
    const unchained = hash && isNext && entry?.prev !== hash;
    const reason = entry ? (unchained && FLAWS.unchained) || (isMisfiled(row, entry) && FLAWS.misfiled) : flawOf(row);
    if (reason) flaws.push({ seq, id: String(row.id), reason });
    hash = entry && state instanceof Damaged ? hashOf(jws) : undefined;
  }
  if (state.seq >= expected) flaws.push({ seq: expected, through: state.seq, reason: FLAWS.missing });
  const isListed = flaws.some(({ seq, through = seq }) => seq <= state.seq && state.seq <= through);
  if (state instanceof Damaged && !isListed) flaws.push({ seq: state.seq, reason: state.reason });
  if (!(state instanceof Damaged) && flaws.length === 0) {
    flawless.set(
      campaign,
      { macs: state.outline.macs, rows },
      { size: logBytes(state.outline) + ROW_BYTES * rows.length },
    );
  }
  return flaws.toSorted((a, b) => a.seq - b.seq);
}
