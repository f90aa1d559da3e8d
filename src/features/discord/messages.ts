import { hashOf } from '../../ledger/entry.ts';
import { shownBy } from '../../registries/entries.ts';
import { characterViews } from '../../registries/rulesets.ts';
import { type Campaign, capitalised, seatName } from '../../rules/index.ts';
import type { Signed } from '../../server/logs.ts';
import type { Log } from '../../server/outline.ts';
import type { Site } from '../../server/site.ts';
import { entryPost, triesAround, witnessText } from '../log/index.ts';
import { bareLink, type Chat, inline } from './chat.ts';

/** With this on every message, no text can ping anyone, whatever it holds. */
export const NO_PINGS = { allowed_mentions: { parse: [] } };

const nameOf = ({ name, expires }: Campaign): string => inline(`${name}${expires ? ' (practice)' : ''}`);

/** The small print of a message that tells of the log as it stands. */
export function headFooter({ campaign, seq, hash }: Log, url: string): string {
  return `-# ${nameOf(campaign)} · as of ${witnessText(seq, hash)} · ${bareLink(url)}`;
}

/** An entry as the channel is told it. A gap in a seat's numbers shows a roll whose answer was lost. */
export async function entryChat(site: Site, head: Log, origin: string, entry: Signed): Promise<Chat> {
  const { campaign } = head;
  const tries = await triesAround({ ...head, site, held: new Map(), isDm: false, damaged: [] }, entry);
  const { title, lines, url } = entryPost(origin, campaign, entry, tries);
  const shown = shownBy(campaign, entry);
  const number = 'freeRoll' in shown && shown.freeRoll;
  const small = [
    number && inline(`${seatName(campaign, entry.by)}’s roll ${number}`),
    nameOf(campaign),
    witnessText(entry.seq, hashOf(entry.jws)),
    bareLink(url),
  ];
  const rolled = shown.kind === 'new-characters' ? (entry.result.characters as object[]) : [];
  const characters = rolled.map((each) => capitalised(characterViews(campaign).describeRoll(each)));
  // The small print has the entry's place, and a chat has room for a line for each character.
  const told = lines.slice(rolled.length > 0 ? 1 : 0, -1);
  return {
    title,
    lines: [...characters, ...told],
    footer: `-# ${small.filter(Boolean).join(' · ')}`,
  };
}
