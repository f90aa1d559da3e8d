import Papa from 'papaparse';
import type { Entry } from '../../ledger/entry.ts';
import { describeAction, shownBy } from '../../registries/entries.ts';
import { type Campaign, seatOf } from '../../rules/index.ts';
import { PART_BYTES } from '../../server/downloads.ts';
import { unvouchedWarning } from '../../server/keyring.ts';
import { seqsFrom } from '../../server/outline.ts';
import { pacer } from '../../server/pace.ts';
import { auditPath, campaignPath, entryPath } from '../../server/paths.ts';
import { ownerOf } from '../../server/subjects.ts';
import type { View } from '../../server/view.ts';
import { groupOwners } from './throws.ts';

const COLUMNS = 'entry time seat player action label slot dice sides faces total summary link'.split(' ');
const ENTRIES_AT_ONCE = 500;
/** A longer summary stands on its entry's first row alone. */
const MOST_REPEATED = 200;

type CsvRow = Record<string, unknown>;

function csvRows(origin: string, campaign: Campaign, entry: Entry): CsvRow[] {
  const { seq, at, action, id, draws } = entry;
  const shown = shownBy(campaign, entry);
  const owners = shown.kind === 'throw' ? groupOwners(shown, draws) : [];
  const seat = ownerOf(entry);
  const player = seatOf(campaign, seat).name;
  const common = { entry: seq, time: at, seat, player, action: action.type, link: origin + entryPath(id) };
  const { headline } = describeAction(campaign, entry);
  const groups = draws.flatMap(({ slot, dice }) =>
    dice.map((group, index) => ({ ...group, slot, owner: owners[index] })),
  );
  return groups.map(({ slot, label, sides, faces, owner }, index) => ({
    ...common,
    label: owner?.label || undefined,
    slot,
    dice: label,
    sides,
    // A spreadsheet would read "1 2 3" as a date. In brackets it stays text.
    faces: `[${faces.join(' ')}]`,
    total: owner?.total,
    summary: index === 0 || headline.length <= MOST_REPEATED ? headline : undefined,
  }));
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
function csvOf(lines: CsvRow[]): string {
  const cells = lines.map((line) => COLUMNS.map((name) => line[name]));
  const csv = Papa.unparse(cells, { escapeFormulae: true, quotes: (cell) => typeof cell === 'string' });
  return csv && `${csv}\r\n`;
}

/** Each entry's lines, in order. A damaged entry has one that says so. */
async function* linesFrom(origin: string, view: View, from: number): AsyncGenerator<[seq: number, lines: CsvRow[]]> {
  const { site, campaign, outline } = view;
  const damage = { action: 'damaged', summary: 'This entry is damaged', link: origin + auditPath(campaign.id) };
  for (let seq = from; seq <= view.seq; ) {
    const { entries, damaged } = await site.logs.read(view, seqsFrom(outline, {}, seq, ENTRIES_AT_ONCE));
    const sound = new Map(entries.map((entry) => [entry.seq, entry]));
    for (const end = seq + entries.length + damaged.length; seq < end; seq++) {
      const entry = sound.get(seq);
      yield [seq, entry ? csvRows(origin, campaign, entry) : [{ entry: seq, ...damage }]];
    }
  }
}

/** One row for each group of dice. A very large file ends with a row that links to the rest. */
export async function* rollsCsv(origin: string, view: View, from: number): AsyncGenerator<string> {
  const doubt = unvouchedWarning(view.site.keyring, view.campaign);
  yield `${Papa.BYTE_ORDER_MARK}${COLUMNS.join()}\r\n${csvOf(doubt ? [{ action: 'warning', summary: doubt }] : [])}`;
  const pause = pacer();
  let bytes = 0;
  for await (const [entry, lines] of linesFrom(origin, view, from)) {
    const csv = csvOf(lines);
    const isFirst = bytes === 0;
    bytes += Buffer.byteLength(csv);
    if (bytes > PART_BYTES && !isFirst) {
      const link = `${origin}${campaignPath(view.campaign.id)}/rolls.csv?from=${entry}`;
      return yield csvOf([{ entry, action: 'continued', summary: 'This file is full. The link has the rest', link }]);
    }
    if (csv) yield csv;
    await pause();
  }
}
