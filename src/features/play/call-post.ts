import { describeTotals } from '../../dice/totals.ts';
import type { Entry } from '../../ledger/entry.ts';
import { shownBy } from '../../registries/entries.ts';
import { type Call, callOf, isolated, quote } from '../../rules/index.ts';
import { entryPath } from '../../server/paths.ts';
import type { Post } from '../../text/post-formats.ts';
import { asOfLine, entryPost, type Moment } from '../log/index.ts';
import { callLines, describeAdded, diceCalled, type Order, sorted } from './calls.ts';

export function callPost(origin: string, moment: Moment, call: Call, order: Order): Post {
  const lines = sorted(callLines(moment.campaign, call), order).map(({ name, answer, awaited }) => {
    if (!answer) return `${isolated(name)}: ${awaited ? 'not yet' : 'did not roll'}`;
    return `${isolated(name)}: ${[describeTotals(answer), describeAdded(answer)].filter(Boolean).join(', ')}`;
  });
  return {
    title: `The DM called for ${quote(call.label)}, ${diceCalled(call)}`,
    url: origin + entryPath(call.entry),
    lines: [...lines, asOfLine(moment)],
  };
}

/** What Copy gives on an entry's page. */
export function postToCopy(origin: string, moment: Moment, entry: Entry, order: Order): Post {
  const { campaign } = moment;
  const shown = shownBy(campaign, entry);
  return shown.kind === 'call'
    ? callPost(origin, moment, callOf(campaign, shown.call), order)
    : entryPost(origin, campaign, entry);
}
