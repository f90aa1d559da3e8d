import { characterOf, titleOf } from '../campaign/characters.ts';
import { charactersIn, describeDeed, ownerOf } from '../campaign/describe.ts';
import { seatOf } from '../campaign/seats.ts';
import { describeRollStanding, describeStanding } from '../campaign/standing.ts';
import type { Campaign } from '../campaign/state.ts';
import { verifyEntry } from '../ledger/verify-entry.ts';
import type { CharacterRef } from '../rulesets/ruleset.ts';
import { problem, toProblem } from './problem.ts';
import type { Site } from './site.ts';

export const MAX_LINKS = 50;

// Whatever can end an address in prose, Markdown, BBCode or HTML.
const BETWEEN_LINKS = /[\s"'<>[\]()*|]+|[,;](?=http)|\burl=/i;
const TARGET = /\/r\/([\w-]{1,21})|\/c\/([\w-]{21})\/character\/(\d{1,3})\/(\d{1,3})/;

export interface Link {
  host: string | undefined;
  path: string;
  target: { entry: string } | { campaign: string; character: CharacterRef };
}

export interface Finding {
  link: Link;
  /** Whether all is well: genuine, from this campaign, and still standing. */
  sound: boolean;
  verdict: string;
  facts: string[];
}

/** The host that a browser would go to. What cannot be read as an address counts as a host that is not ours. */
function hostIn(start: string): string | undefined {
  if (!/[.:]/.test(start)) return undefined;
  const address = /https?:\/\/.*/i.exec(start)?.[0] ?? `http://${start}`;
  return URL.parse(address)?.host ?? start.slice(0, 80);
}

export function linksIn(text: string): Link[] {
  // Markdown puts a backslash before the underscores and dashes of an id, and forums wrap long words invisibly.
  const words = text.replace(/\\(?=[_-])|\u200b|\u00ad/g, '').split(BETWEEN_LINKS);
  const links = new Map<string, Link>();
  for (const word of words) {
    const found = TARGET.exec(word);
    if (!found) continue;
    const [path, entry, campaign = '', seat, number] = found;
    const host = hostIn(word.slice(0, found.index));
    const target = entry ? { entry } : { campaign, character: { seat: Number(seat), number: Number(number) } };
    links.set(`${host}${path}`, { host, path, target });
    if (links.size > MAX_LINKS) problem(400, `That text has more than ${MAX_LINKS} links. Check it in parts.`);
  }
  return [...links.values()];
}

async function entryBehind(site: Site, { target }: Link): Promise<string> {
  if ('entry' in target) return target.entry;
  return characterOf((await site.logs.load(target.campaign)).campaign, target.character).entry;
}

async function examine(site: Site, ours: Campaign, link: Link): Promise<Omit<Finding, 'link'>> {
  const { jws, entry, head } = await site.logs.find(await entryBehind(site, link));
  const { campaign } = head;
  const checked = await verifyEntry(
    jws,
    site.keyring.all.map((keys) => keys.pair()),
  );
  if (checked.status !== 'verified') {
    return {
      sound: false,
      verdict: checked.status === 'fault' ? 'Not genuine' : 'Cannot check',
      facts: [`The reason: ${checked.reason}`],
    };
  }
  const { headline, detail } = describeDeed(campaign, entry);
  const characters = 'character' in link.target ? [link.target.character] : charactersIn(entry);
  const told =
    'character' in link.target
      ? [titleOf(campaign, link.target.character), describeStanding(campaign, link.target.character)]
      : [headline, detail, describeRollStanding(campaign, entry)];
  const facts = told.filter(Boolean);
  if (campaign.id !== ours.id) {
    return { sound: false, verdict: `Genuine, but from another campaign, called “${campaign.name}”`, facts };
  }
  const fallen = characters.filter((ref) => characterOf(campaign, ref).status === 'void').length;
  const whose = `Genuine, from this campaign, and ${seatOf(campaign, ownerOf(entry)).name}’s`;
  if (fallen === 0) return { sound: true, verdict: `${whose}. It still stands`, facts };
  return {
    sound: false,
    verdict: `${whose}, but ${fallen < characters.length ? 'part of it' : 'it'} no longer stands`,
    facts,
  };
}

/** Judges a link by this site's own records. It never fetches what was pasted. */
export async function checkLink(site: Site, ours: Campaign, host: string, link: Link): Promise<Finding> {
  if (link.host && link.host !== host) {
    return {
      link,
      sound: false,
      verdict: 'Not from this site',
      facts: [`It leads to ${link.host}, which can show anything it likes`],
    };
  }
  try {
    return { link, ...(await examine(site, ours, link)) };
  } catch (error) {
    const { status, message } = toProblem(error);
    if (status >= 500) throw error;
    return { link, sound: false, verdict: 'Not on record', facts: [message.replace(/\.$/, '')] };
  }
}
