import { type Action, type Campaign, DM, seatOf } from '../rules/index.ts';
import { type Actor, actorWithKey, findSeat, keyMaker } from './invites.ts';
import { findKeys, macOf } from './keyring.ts';
import { type Log, seqsBefore } from './outline.ts';
import { problem } from './problem.ts';
import type { Site } from './site.ts';
import { beginHandover, endHandovers, type Handover, readHandover } from './storage/handovers.ts';

// The answer that holds a new DM key can be lost. So until the new key is used, the old one may ask for another.
const HANDOVER_MS = 24 * 60 * 60 * 1000;
/** How many entries by added DMs may follow the request before the old key can no longer ask again. */
const MOST_ADDED_ACTS = 500;

export const ONLY_ASKS_AGAIN =
  'This DM key has been replaced. If the new one never arrived, send the same “reissue-key” request again.';

export function replacesDmKey(action: unknown): boolean {
  const { type, seat }: Partial<Action> = Object(action);
  return type === 'reissue-key' && seat === DM;
}

function handoverMac({ keyring }: Site, campaign: Campaign, issue: number, ends: string): string {
  return macOf(keyring, campaign)(`handover/${campaign.id}/${issue}/${ends}`);
}

/** Comes before the entry is stored, so that no crash can leave the DM with neither key. Asking again adds no time. */
export function allowAskingAgain(site: Site, campaign: Campaign, underWay: Handover | undefined): Promise<void> {
  const issue = seatOf(campaign, DM).keyIssue + 1;
  const ends = underWay?.ends ?? new Date(Date.now() + HANDOVER_MS).toISOString();
  const mac = handoverMac(site, campaign, issue, ends);
  return beginHandover(site.database, { campaign: campaign.id, issue, ends, mac });
}

/** The handover in which this key asked for the DM's present one, unless that has been used or the time is up. */
export async function handoverFrom(site: Site, log: Log, key: string | undefined): Promise<Handover | undefined> {
  const { campaign, outline } = log;
  const { keyIssue } = seatOf(campaign, DM);
  const keys = findKeys(site.keyring, campaign);
  if (!key || !keys || findSeat(campaign, keyMaker(keys, campaign.id, key)(DM, keyIssue)) !== DM) return undefined;
  const handover = await readHandover(site.database, campaign.id, keyIssue);
  // A row can be put back, but any later act of the first DM's shows in the log that the new key arrived.
  const lately = seqsBefore(outline, { by: DM }, Infinity, campaign.dms ? MOST_ADDED_ACTS : 1);
  const last = (await site.logs.read(log, lately)).entries.find(isFirstDm);
  if (!handover || !last || !replacesDmKey(last.action)) return undefined;
  const isOurs =
    last.v >= 3
      ? handover.mac === handoverMac(site, campaign, keyIssue, handover.ends)
      : Date.parse(handover.ends) <= Date.parse(last.at) + HANDOVER_MS;
  return isOurs ? handover : undefined;
}

/** Whose present key this is. Using the first DM's ends any handover. */
export async function useKey(site: Site, campaign: Campaign, key: string | undefined): Promise<Actor> {
  const actor = actorWithKey(campaign, key);
  const { keyIssue } = seatOf(campaign, DM);
  if (isFirstDm(actor) && keyIssue > 1) await endHandovers(site.database, campaign.id, keyIssue);
  return actor;
}

export function isFirstDm(actor: Actor | undefined): boolean {
  return actor?.by === DM && actor.dm === undefined;
}

export async function checkDmKey(site: Site, campaign: Campaign, key: string | undefined): Promise<Actor> {
  const actor = await useKey(site, campaign, key);
  return actor.by === DM ? actor : problem(403, 'Only the DM can do that.');
}
