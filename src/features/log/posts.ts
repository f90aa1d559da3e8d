import { repeatOf } from '../../dice/repeated-calls.ts';
import { workingText } from '../../dice/working.ts';
import type { Entry } from '../../ledger/entry.ts';
import { describeAction, shownBy } from '../../registries/entries.ts';
import type { ShownThrow } from '../../registries/entry-view.ts';
import { NOTATION_LIMITS } from '../../rules/dice/notation/limits.ts';
import { type Campaign, type Character, placeOf, quote, STATUS_WORDS, seatName } from '../../rules/index.ts';
import { characterPath, entryPath } from '../../server/paths.ts';
import { charactersIn } from '../../server/subjects.ts';
import { AT_ONCE } from '../../text/paging.ts';
import type { Post } from '../../text/post-formats.ts';
import { figuresOf, figuresText, sheetOf } from '../sheets/index.ts';
import { rolledInside } from '../tables/index.ts';
import { describeRollStanding, describeStanding } from './standing.ts';
import { workedRolls } from './throws.ts';

function figuresLine(campaign: Campaign, character: Character): string {
  const { scores, vitals } = figuresOf(campaign, character);
  // A line in a chat has room for the first two.
  return figuresText([...scores, ...vitals.slice(0, 2)]);
}

function headlineOf(campaign: Campaign, character: Character): string {
  const status = character.status === 'alive' ? '' : ` (${STATUS_WORDS[character.status]})`;
  const { name, description } = sheetOf(campaign, character);
  return `${name ? quote(name) : placeOf(campaign, character)}${status}: ${description}`;
}

export function characterPost(origin: string, campaign: Campaign, character: Character): Post {
  return {
    title: headlineOf(campaign, character),
    url: origin + characterPath(campaign.id, character),
    lines: [figuresLine(campaign, character), `${describeStanding(campaign, character)}, in ${campaign.name}`].filter(
      Boolean,
    ),
  };
}

export function funnelPost(title: string, url: string, campaign: Campaign, characters: readonly Character[]): Post {
  const line = (character: Character): string =>
    [seatName(campaign, character.holder), headlineOf(campaign, character), figuresLine(campaign, character)]
      .filter(Boolean)
      .join(' · ');
  const rest = characters.length - AT_ONCE.lines;
  return {
    title,
    url,
    lines: [...characters.slice(0, AT_ONCE.lines).map(line), ...(rest > 0 ? [`And ${rest} more`] : [])],
  };
}

/** As many as one roll can have. A set can have ten times that, and a page holds its post in every format. */
const MOST_THROWS = NOTATION_LIMITS.repeats;

/** A throw's working, with its faces: a line for each throw. */
function throwLines(shown: ShownThrow, { draws }: Entry): string[] {
  const lines = workedRolls(shown, draws).flatMap(({ label, notation, worked }) =>
    workingText(worked).map((working) => `${label ? quote(label) : notation}: ${working}`),
  );
  const rest = lines.splice(MOST_THROWS).length;
  if (rest > 0) lines.push(`And ${rest} more`);
  return [shown.name ? `For ${quote(shown.name)}` : '', ...lines, shown.call ? 'Called for by the DM' : ''];
}

/** `tries` is from `triesAround`. It comes first, so that a link's preview has room for it. */
export function entryPost(origin: string, campaign: Campaign, entry: Entry, tries: string = ''): Post {
  const { headline, detail } = describeAction(campaign, entry);
  const shown = shownBy(campaign, entry);
  const named = entry.draws.length > 0 && charactersIn(entry).length > 0;
  const standing =
    named || repeatOf(campaign, entry) || entry.action.type === 'reveal-roll'
      ? describeRollStanding(campaign, entry)
      : '';
  const details =
    shown.kind === 'throw'
      ? throwLines(shown, entry)
      : [detail, shown.kind === 'table' ? rolledInside(shown.roll).join('; ') : ''];
  const place = `Entry ${entry.seq} of ${campaign.name}${campaign.expires ? ' (practice)' : ''}`;
  return {
    title: headline,
    url: origin + entryPath(entry.id),
    lines: [tries, ...details, standing, place].filter(Boolean),
  };
}
