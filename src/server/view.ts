import { type Campaign, type Character, characterOf, DM } from '../rules/index.ts';
import { numberIn } from '../text/form-fields.ts';
import { heldKeys, heldSeats } from './http/cookies.ts';
import { findActor } from './invites.ts';
import type { Log } from './outline.ts';
import { problem } from './problem.ts';
import { type HostContext, type Site, siteFor } from './site.ts';
import { formSentFrom, type Used, useOf } from './used-page.ts';

/** As much of Astro's context as a view needs. */
export interface Visit {
  request: Request;
  params: Record<string, string | undefined>;
  locals: { netlify?: { context: HostContext }; seen?: number; used?: Used | undefined };
}

/** A campaign as one browser sees it. */
export interface View extends Log {
  site: Site;
  /** The seats that this browser holds, with their keys. */
  held: Map<number, string>;
  isDm: boolean;
  /** This browser's name as a DM, unless it is the first DM's. */
  addedDm?: string | undefined;
  /** The entries that were left out of this page as damaged. It is frozen once the page has said so. */
  damaged: number[];
}

export function siteOf({ locals }: Visit): Promise<Site> {
  return siteFor(locals.netlify?.context);
}

export function viewOf(site: Site, head: Log, request: Request): View {
  const held = heldSeats(request, head.campaign);
  const addedDm = head.campaign.dms && findActor(head.campaign, held.get(DM))?.dm;
  return { ...head, site, held, isDm: held.has(DM), addedDm, damaged: [] };
}

/** The view for a page, which also tells the page's forms how far the log goes and whether they have been used. */
export async function pageView({ request, locals }: Visit, site: Site, head: Log): Promise<View> {
  const view = viewOf(site, head, request);
  locals.seen = head.seq;
  locals.used = await useOf(view, formSentFrom(new URL(request.url)));
  return view;
}

export async function campaignView(visit: Visit): Promise<View> {
  const site = await siteOf(visit);
  return pageView(visit, site, await site.logs.load(visit.params.id ?? ''));
}

export async function deskView(visit: Visit): Promise<View> {
  const view = await campaignView(visit);
  if (view.isDm) return view;
  return heldKeys(visit.request).some(({ campaign, seat }) => campaign === view.campaign.id && seat === DM)
    ? problem(
        401,
        'The DM link that this browser had has been replaced or removed. If you are still a DM, open the new one here.',
      )
    : problem(401, 'This page is the DM’s. If that is you, open your DM link in this browser.');
}

export function numberParam({ params }: Visit, name: string): number {
  return numberIn(params[name]) ?? noSuchPage();
}

export function noSuchPage(): never {
  return problem(404, 'There is no page at this address.');
}

export function characterAt(visit: Visit, campaign: Campaign): Character {
  return characterOf(campaign, { seat: numberParam(visit, 'seat'), number: numberParam(visit, 'number') });
}

/** The DM's browser acts as the DM even where it has taken a player's invite. A practice campaign's visitor plays both. */
export function isAlwaysDm({ isDm, campaign }: View): boolean {
  return isDm && !campaign.expires;
}

/** The seat as which this browser acts for a seat, if any. */
export function actorFor(view: View, seat: number): number | undefined {
  const { held, isDm, campaign } = view;
  if (isAlwaysDm(view)) return DM;
  if (held.has(seat) && !campaign.seats[seat]?.closed) return seat;
  return isDm ? DM : undefined;
}
