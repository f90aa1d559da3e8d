import { describeAction, entryView } from '../../registries/entries.ts';
import { type Campaign, characterOf, quote, seatName, titleOf } from '../../rules/index.ts';
import { wholeEntryId } from '../../server/cut-links.ts';
import { Damaged } from '../../server/damage.ts';
import { unvouchedWarning } from '../../server/keyring.ts';
import { toProblem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import { charactersIn, ownerOf } from '../../server/subjects.ts';
import type { Link, Target } from '../log/index.ts';
import { describeRollStanding, describeStanding, triesAround } from '../log/index.ts';

export interface Finding {
  link: Link;
  /** Whether all is well: genuine, from this campaign, and still standing. */
  sound: boolean;
  verdict: string;
  facts: string[];
}

async function entryBehind(site: Site, target: Target): Promise<string> {
  if ('entry' in target) return wholeEntryId(site, target.entry);
  return characterOf((await site.logs.load(target.campaign)).campaign, target.character).entry;
}

async function examine(site: Site, ours: Campaign, target: Target): Promise<Omit<Finding, 'link'>> {
  const { entry, head } = await site.logs.find(await entryBehind(site, target));
  const { campaign } = head;
  const doubt = unvouchedWarning(site.keyring, campaign);
  if (doubt) return { sound: false, verdict: 'Cannot check', facts: [doubt.replace(/\.$/, '')] };
  const { headline, detail } = describeAction(campaign, entry);
  const characters = 'character' in target ? [target.character] : charactersIn(entry);
  const told =
    'character' in target
      ? [titleOf(campaign, target.character), describeStanding(campaign, target.character)]
      : [
          headline,
          detail,
          describeRollStanding(campaign, entry),
          await triesAround({ ...head, site, held: new Map(), isDm: false, damaged: [] }, entry),
        ];
  const facts = told.filter(Boolean);
  if (campaign.id !== ours.id) {
    return { sound: false, verdict: `Genuine, but from another campaign, called ${quote(campaign.name)}`, facts };
  }
  const fallen = characters.filter((ref) => characterOf(campaign, ref).status === 'void').length;
  const whose = `Genuine, from this campaign, and ${seatName(campaign, ownerOf(entry))}’s`;
  // Only dice can fall. The entry that voids a character is as true as it ever was.
  if (entry.draws.length === 0 && 'entry' in target) return { sound: true, verdict: whose, facts };
  if (entryView(campaign.ruleset, entry.action.type).attempt?.(campaign, entry)?.overruled) {
    return { sound: false, verdict: `${whose}, but it no longer stands`, facts };
  }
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
  if (!link.target)
    return {
      link,
      sound: false,
      verdict: 'Not a link to a roll or a character',
      facts: ['Ask for the roll’s own link'],
    };
  try {
    return { link, ...(await examine(site, ours, link.target)) };
  } catch (error) {
    const { status, message } = toProblem(error);
    if (status >= 500) throw error;
    const verdict = error instanceof Damaged ? 'Not genuine' : 'Not on record';
    return { link, sound: false, verdict, facts: [message.replace(/\.$/, '')] };
  }
}
