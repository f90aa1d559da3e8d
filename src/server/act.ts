import { dequal } from 'dequal';
import { type Entry, hashOf } from '../ledger/entry.ts';
import { issuedKeys } from '../ledger/replay.ts';
import { type NewEntry, type SiteKeys, writeEntry } from '../ledger/write.ts';
import { admit, readAction } from '../registries/policy.ts';
import type { Action } from '../rules/index.ts';
import { type Campaign, DM, NEWEST_VERSION } from '../rules/index.ts';
import { purgeAfterWrite } from './cdn-cache.ts';
import { newId } from './ids.ts';
import { type Actor, findSeat, isSignUpKey, keyMaker, ONLY_SIGNS_UP } from './invites.ts';
import { campaignKeys, findKeys } from './keyring.ts';
import { MAX_IDEMPOTENCY_KEY } from './limits.ts';
import { checkRoom } from './log-size.ts';
import type { Signed } from './logs.ts';
import type { Log } from './outline.ts';
import { problem } from './problem.ts';
import { askedAction, entryFinder, hiddenRequest, loggedAction } from './sealing.ts';
import { allowAskingAgain, handoverFrom, ONLY_ASKS_AGAIN, replacesDmKey, useKey } from './seat-keys.ts';
import { rowOpener } from './secret-tables.ts';
import type { Site } from './site.ts';
import { takingTurns } from './turns.ts';

export interface ActRequest {
  campaign: string;
  key: string | undefined;
  /** In place of a key: someone who showed one earlier. It throws if that no longer holds. */
  holder?: ((head: Log) => Actor) | undefined;
  /** For a sign-up: stands for the account that a chat service has vouched for. */
  account?: string | undefined;
  idempotencyKey: string | undefined;
  /** A form's fields can only be read once the campaign, and so its rules, are known. */
  action(campaign: Campaign): unknown;
  /** One more check on a new request, before the rules' own. */
  check?: ((head: Log, by: number) => Promise<void>) | undefined;
  /** The key that is to replace the DM's, where the DM has been shown it beforehand. */
  nextDmKey?: string | undefined;
}

export interface Acted {
  entry: Entry;
  jws: string;
  campaign: Campaign;
  /** Whether this is the stored answer to an earlier request. */
  resent: boolean;
  /** The keys that the entry issued, as far as they still hold. */
  keys: { seat: number; key: string }[];
}

/** One at a time for each campaign, so that this process's requests do not race each other and sign in vain. */
const inTurn = takingTurns();

function keyMakerFor(keys: SiteKeys, { campaign, key = '', nextDmKey }: ActRequest): NewEntry['keyFor'] {
  const derived = keyMaker(keys, campaign, key);
  return (holder, issue) => (holder === DM && nextDmKey) || derived(holder, issue);
}

function keysIssued(site: Site, campaign: Campaign, entry: Entry, attempt: ActRequest): Acted['keys'] {
  const keys = findKeys(site.keyring, campaign);
  if (!keys || !entry.result.keys) return [];
  const keyFor = keyMakerFor(keys, attempt);
  const issued = issuedKeys.parse(entry.result.keys).map(({ seat, issue }) => ({ seat, key: keyFor(seat, issue) }));
  return issued.filter(({ seat, key }) => findSeat(campaign, key) === seat);
}

/** The entry that an earlier sending of a request made. */
export async function firstAnswer(site: Site, log: Log, actor: Actor, request: string): Promise<Signed | undefined> {
  const { campaign } = log;
  const first = await site.logs.answerTo(log, actor, request);
  const keys = actor.by === DM ? findKeys(site.keyring, campaign) : undefined;
  return first ?? (keys && site.logs.answerTo(log, actor, hiddenRequest(keys, campaign, request)));
}

async function actorOf(site: Site, head: Log, attempt: ActRequest, key: string | undefined): Promise<Actor> {
  const { campaign } = head;
  if (attempt.holder) return attempt.holder(head);
  if (!isSignUpKey(campaign, key)) return useKey(site, campaign, key);
  const { type }: Partial<Action> = Object(attempt.action(campaign));
  return type === 'sign-up' ? { by: campaign.seats.length } : problem(403, ONLY_SIGNS_UP);
}

/** Everyone has the sign-up link, and its answer holds a seat's key. So only the same key and name get that again. */
function signUpRequest(site: Site, campaign: Campaign, attempt: ActRequest, request: string): string {
  const { name } = readAction(campaign, attempt.action(campaign));
  return hiddenRequest(campaignKeys(site.keyring, campaign), campaign, `${request}/${name}`);
}

async function tryOnce(site: Site, attempt: ActRequest, sent: string | null): Promise<Acted | undefined> {
  const { nextDmKey, account } = attempt;
  const head = await site.logs.load(attempt.campaign);
  const { campaign } = head;
  // A form that is sent again has a dead key in its cookie, but holds the new one itself.
  const key = findSeat(campaign, nextDmKey) === DM ? nextDmKey : attempt.key;
  const handover = await handoverFrom(site, head, key);
  if (handover && (nextDmKey || !replacesDmKey(attempt.action(campaign)))) problem(401, ONLY_ASKS_AGAIN);
  const actor = handover ? { by: DM } : await actorOf(site, head, attempt, key);
  const { by } = actor;
  const isNewcomer = by === campaign.seats.length;
  const request = sent && isNewcomer ? signUpRequest(site, campaign, attempt, sent) : sent;

  // This comes after the load: a twin request stored since then takes our place in the log, and we look again.
  // An outgoing key may have leaked. It gets no earlier answer, and so can never share a key unseen.
  const first = request && !handover && (await firstAnswer(site, head, actor, request));
  if (first) {
    const asked = await askedAction(() => campaignKeys(site.keyring, campaign), campaign, first);
    if (!dequal(readAction(campaign, asked), readAction(campaign, attempt.action(campaign)))) {
      problem(422, 'That idempotency key was already used for another action.');
    }
    return { entry: first, jws: first.jws, campaign, resent: true, keys: keysIssued(site, campaign, first, attempt) };
  }

  const asked = readAction(campaign, attempt.action(campaign));
  const siteKeys = campaignKeys(site.keyring, campaign);
  checkRoom(head, site.logs.snapshotBytes(campaign.id), by, asked.type);
  await attempt.check?.(head, by);
  const id = newId();
  const turn = { campaign, ...actor, entry: id, v: NEWEST_VERSION };
  const action = await loggedAction(
    siteKeys,
    turn,
    isNewcomer && account ? { ...asked, account } : asked,
    entryFinder(site),
  );
  const plan = admit(turn, action);
  if (replacesDmKey(action) && !nextDmKey) await allowAskingAgain(site, campaign, handover);

  const keyFor = keyMakerFor(siteKeys, attempt);
  const named = request && 'box' in action ? hiddenRequest(siteKeys, campaign, request) : request;
  const openRow = await rowOpener(siteKeys, campaign, action);
  const draft = { campaign: campaign.id, id, ...actor, request: named, action, plan, keyFor, openRow };
  const written = await writeEntry(siteKeys, head, draft);
  if (!(await site.logs.append(written))) return undefined;
  await purgeAfterWrite(site.database, campaign.id);
  const { entry, jws, head: next } = written;
  return { entry, jws, campaign: next.campaign, resent: false, keys: keysIssued(site, next.campaign, entry, attempt) };
}

/** The one write path: load, check, draw, sign, insert. The loser of a race starts again from the winner's entry. */
export async function act(site: Site, attempt: ActRequest): Promise<Acted> {
  const { idempotencyKey } = attempt;
  if (idempotencyKey && idempotencyKey.length > MAX_IDEMPOTENCY_KEY) {
    problem(400, `An idempotency key can have at most ${MAX_IDEMPOTENCY_KEY} characters.`);
  }
  const request = idempotencyKey ? hashOf(idempotencyKey) : null;
  return inTurn(attempt.campaign, async () => {
    // Each lost race is someone else's stored entry, so this ends when they pause or the log is full.
    for (;;) {
      const acted = await tryOnce(site, attempt, request);
      if (acted) return acted;
    }
  });
}
