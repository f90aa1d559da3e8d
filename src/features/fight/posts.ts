import { shownBy } from '../../registries/entries.ts';
import { callOf, type Fight, figure, quote } from '../../rules/index.ts';
import { entryWithId, latestEntries } from '../../server/log-view.ts';
import { entryPath } from '../../server/paths.ts';
import type { View } from '../../server/view.ts';
import type { Post } from '../../text/post-formats.ts';
import { asOfLine, entryPost, type Moment } from '../log/index.ts';
import { describeTurn, fightRows } from './rows.ts';

/** How far back a page looks for the last two rounds. */
const MOST_ENTRIES = 120;

/** The order, with only what the table may know. */
export function fightPost(origin: string, moment: Moment, fight: Fight): Post {
  const { campaign } = moment;
  const lines = fightRows(campaign, fight).map(({ name, initiative, facts, note, hasTurn }) => {
    const parts = [initiative === undefined ? 'not yet' : figure(initiative), ...facts, note && quote(note)];
    return `${hasTurn ? '→ ' : ''}${name}: ${parts.filter(Boolean).join(', ')}`;
  });
  const url = origin + entryPath(callOf(campaign, fight.call).entry);
  return { title: describeTurn(campaign, fight), url, lines: [...lines, asOfLine(moment)] };
}

export interface RoundPosts {
  round: number;
  /** Each roll and each blow is its own post, so that each can be checked. */
  posts: Post[];
  /** Whether the round began too long ago for all of it to be here. */
  isCut: boolean;
}

/** This round, and the one before it. */
export async function roundPosts(origin: string, view: View, fight: Fight): Promise<RoundPosts[]> {
  const { campaign } = view;
  const starts = await Promise.all(fight.starts.map(async (id) => (await entryWithId(view, id))?.seq ?? view.seq));
  const entries = (await latestEntries(view, { after: starts[0] }, MOST_ENTRIES)).toReversed();
  const results = entries.filter((entry) => {
    const shown = shownBy(campaign, entry);
    if (shown.kind === 'throw') return shown.call !== fight.call && entry.action.type !== 'add-monsters';
    return shown.kind === 'table' || ['apply-damage', 'undo-damage'].includes(entry.action.type);
  });
  return starts.map((start, place) => ({
    round: fight.round - (starts.length - 1 - place),
    posts: results
      .filter(({ seq }) => seq > start && seq < (starts[place + 1] ?? Infinity))
      .map((entry) => entryPost(origin, campaign, entry)),
    isCut: (entries[0]?.seq ?? 0) > start + 1,
  }));
}
