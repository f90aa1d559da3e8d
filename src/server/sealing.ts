import { nanoid } from 'nanoid';
import { base64url, type Draw, type Entry, hashOf } from '../ledger/entry.ts';
import type { SiteKeys } from '../ledger/write.ts';
import { faceStream } from '../rules/dice/stream.ts';
import {
  type Action,
  type ActionRecord,
  type Campaign,
  checkActor,
  DM,
  NEWEST_VERSION,
  planSealed,
  Roller,
  type Seal,
  type SealedAsk,
  sealedSlot,
  sealHash,
  sealOf,
  TABLE_ACTIONS,
  type Turn,
} from '../rules/index.ts';
import { fromBox, toBox } from './box.ts';
import { findKeys } from './keyring.ts';
import { Problem, problem } from './problem.ts';
import { askedMonsters, loggedMonsters, MONSTER_ACTIONS } from './secret-monsters.ts';
import { askedTables, loggedTables, rowOpener } from './secret-tables.ts';
import type { Site } from './site.ts';
import type { View } from './view.ts';

/** Every box is padded to this, which holds the longest single roll, so that its length tells nothing. */
const BOX_BYTES = 2048;

interface Contents {
  salt: string;
  asked: SealedAsk;
}

type Look = ActionRecord & { draws: Draw[] };

/** Finds a stored entry by its id. */
export type EntryFinder = (id: string) => Promise<Entry>;

export function entryFinder(site: Site): EntryFinder {
  return async (id) => (await site.logs.find(id)).entry;
}

function lock(keys: SiteKeys, contents: Contents): Promise<string> {
  if (Buffer.byteLength(JSON.stringify(contents)) > BOX_BYTES)
    problem(400, 'That is too long to seal. Shorten its labels, or seal fewer rolls at once.');
  return toBox(keys, contents, BOX_BYTES);
}

async function unlock(keys: SiteKeys, campaign: Campaign, number: number, find: EntryFinder): Promise<Contents> {
  const { entry, hash } = sealOf(campaign, number);
  const { salt, asked } = await fromBox<Contents>(keys, String((await find(entry)).action.box));
  if (sealHash(campaign.id, number, salt, asked) !== hash) problem(409, `Sealed roll ${number} is damaged.`);
  return { salt, asked };
}

/** A request as its entry holds it. Only sealed rolls, secret tables and monsters differ from what was asked. */
export async function loggedAction(keys: SiteKeys, turn: Turn, action: Action, find: EntryFinder): Promise<Action> {
  const { type, ...fields } = action;
  if (Object.hasOwn(TABLE_ACTIONS, type)) return loggedTables(keys, turn, action);
  if (MONSTER_ACTIONS.includes(type)) return loggedMonsters(keys, turn, action);
  if (type !== 'seal-roll' && type !== 'reveal-roll') return action;
  // Before all else: a player's guess must learn nothing from how it is refused.
  checkActor(turn, action);
  const { campaign } = turn;
  if (type === 'reveal-roll') {
    const { salt, asked } = await unlock(keys, campaign, action.number as number, find);
    return { ...action, salt, ...asked };
  }
  const [salt, asked] = [nanoid(22), fields as SealedAsk];
  // What could not be revealed is refused now.
  planSealed(campaign, campaign.seals.length + 1, asked, NEWEST_VERSION);
  const hash = sealHash(campaign.id, campaign.seals.length + 1, salt, asked);
  return { type, hash, box: await lock(keys, { salt, asked }) };
}

/** The reverse of `loggedAction`, to compare with a request that was sent again. */
export async function askedAction(keys: () => SiteKeys, campaign: Campaign, entry: Entry): Promise<Action> {
  const { type, number } = entry.action;
  if (type === 'reveal-roll') return { type, number };
  if (type === 'save-tables') return askedTables(keys, entry.action);
  if (MONSTER_ACTIONS.includes(type)) return askedMonsters(keys, entry.action);
  if (type === 'open-table') return { type, table: entry.action.table, open: entry.action.open };
  if (type === 'sign-up') return { type, name: entry.action.name };
  if (type !== 'seal-roll') return entry.action;
  return { type, ...(await unlock(keys(), campaign, entry.result.number as number, async () => entry)).asked };
}

/** The reveal of a sealed roll, as it will be. It is for the DM's eyes, and only a stored seal has one. */
export async function lookAt(keys: SiteKeys, campaign: Campaign, number: number, find: EntryFinder): Promise<Look> {
  const { asked } = await unlock(keys, campaign, number, find);
  const openRow = await rowOpener(keys, campaign, asked);
  const slot = sealedSlot(number);
  const proof = keys.prove(campaign.id, slot);
  const dice = new Roller(faceStream(proof));
  const result = { ...planSealed(campaign, number, asked, NEWEST_VERSION)(dice, openRow) };
  const draws = [{ slot, proof: base64url.encode(proof), dice: dice.groups }];
  return { by: DM, action: { type: 'reveal-roll', number, ...asked }, result, draws };
}

function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof Problem && error.status === 409)) throw error;
}

/** For a page. There is nothing to see unless the browser is the DM's, and the site still has the campaign's secret. */
export async function dmLook({ site, campaign, isDm }: View, number: number): Promise<Look | undefined> {
  const keys = isDm ? findKeys(site.keyring, campaign) : undefined;
  // One damaged entry must not keep the DM from the desk.
  return keys && lookAt(keys, campaign, number, entryFinder(site)).catch(unlessDamaged);
}

/** A `request` that nobody can test guesses against: one may be made from a sealed roll's text, or fetch a seat's key. */
export function hiddenRequest(keys: SiteKeys, campaign: Campaign, request: string): string {
  return hashOf(keys.seatKey(`request/${campaign.id}/${request}`));
}

export function stillSealed(campaign: Campaign): Seal[] {
  return campaign.seals.filter(({ revealed }) => !revealed);
}
