import { describeTotals } from '../../dice/totals.ts';
import { type Call, type Campaign, isolated, quote, signed } from '../../rules/index.ts';
import { entryPath } from '../../server/paths.ts';
import type { Post } from '../../text/post-formats.ts';
import { callLines, type Order, sorted } from './calls.ts';

export function callPost(origin: string, campaign: Campaign, call: Call, order: Order): Post {
  const lines = sorted(callLines(campaign, call), order).map(({ name, answer, awaited }) => {
    if (!answer) return `${isolated(name)}: ${awaited ? 'not yet' : 'did not roll'}`;
    return `${isolated(name)}: ${describeTotals(answer)}${answer.modifier ? `, with ${signed(answer.modifier)}` : ''}`;
  });
  return {
    title: `The DM called for ${quote(call.label)}, ${call.notation}`,
    url: origin + entryPath(call.entry),
    lines,
  };
}
