import * as z from 'zod';
import type { Campaign } from '../../rules/campaign/state.ts';
import { isListed } from '../../rules/rulesets/character.ts';
import type { Character } from '../../rules/rulesets/ruleset.ts';
import { stillSealed } from '../../views/entries/sealed.ts';
import { sheetOf } from '../../views/sheets.ts';
import { receiptCaching } from '../cdn-cache.ts';
import { PART_BYTES, streamed } from '../downloads.ts';
import { bearerKey } from '../http/body.ts';
import { CACHED_BRIEFLY, unlessUnchanged } from '../http/headers.ts';
import { invitesOf } from '../invites.ts';
import { campaignKeys, currentKeys, doubtOf, jwksOf } from '../keyring.ts';
import { readableLog } from '../log-pages.ts';
import { pacer } from '../pace.ts';
import { characterPath } from '../paths.ts';
import { problem } from '../problem.ts';
import { checkDmKey } from '../seat-keys.ts';
import { rowsAfter } from '../storage/entries.ts';
import { numberIn } from '../view.ts';
import { get } from './route.ts';
import { campaignShape, characterShape, invitesShape, jwsShape, warningShape } from './shapes.ts';

export function characterJson(origin: string, campaign: Campaign, character: Character): object {
  const { seat, number, holder, status, note, xp, role } = character;
  const url = origin + characterPath(campaign.id, character);
  return { seat, number, holder, status, note, xp, role, url, ...sheetOf(campaign, character) };
}

export const getCampaign = get(
  {
    path: '/api/campaigns/{id}',
    summary: 'A campaign’s seats, options and last entry',
    schema: campaignShape,
    conditional: true,
  },
  async ({ site, request, id }) => {
    const { campaign, seq, hash } = await site.logs.load(id);
    const { name, ruleset, options, expires } = campaign;
    return unlessUnchanged(request, hash, () => {
      const seats = campaign.seats.map(({ name, closed }, seat) => ({ seat, name, closed }));
      const made = campaign.seals.length;
      const sealed = made > 0 ? { made, unrevealed: stillSealed(campaign).length } : undefined;
      const warning = doubtOf(site.keyring, campaign);
      return Response.json({ id, name, ruleset, options, expires, seats, sealed, seq, hash, warning });
    });
  },
);

export const getLog = get(
  {
    path: '/api/campaigns/{id}/log',
    summary: 'A page of the signed log',
    parameters: [{ name: 'after', in: 'query', description: 'The `seq` of the last entry that you have.' }],
    schema: z.object({ entries: z.array(jwsShape), more: z.boolean() }),
  },
  async ({ site, url, id }) => {
    const after = url.searchParams.get('after') ?? '-1';
    if (!/^(-1|\d{1,9})$/.test(after)) problem(400, '“after” must be the number of an entry.');
    await readableLog(site, id);
    const { rows, next } = await rowsAfter(site.database, id, Number(after));
    return Response.json({ entries: rows.map(({ jws }) => jws), more: next !== undefined });
  },
);

async function* charactersJson(url: URL, campaign: Campaign, warning: string | undefined): AsyncGenerator<string> {
  const skip = numberIn(url.searchParams.get('skip')) ?? 0;
  const pause = pacer();
  const rolled = campaign.characters.filter((each) => !isListed(each));
  const members = campaign.characters.filter((each) => skip === 0 && isListed(each) && each.status !== 'void');
  let [place, bytes] = [skip, 0];
  yield '{"characters":[';
  for (; place < rolled.length && bytes < PART_BYTES; place++) {
    const json = JSON.stringify(characterJson(url.origin, campaign, rolled[place] as Character));
    bytes += Buffer.byteLength(json);
    yield place > skip ? `,${json}` : json;
    await pause();
  }
  const next = place < rolled.length ? `${url.origin}${url.pathname}?skip=${place}` : undefined;
  const listed = members.length > 0 ? members.map((each) => characterJson(url.origin, campaign, each)) : undefined;
  yield next || warning || listed ? `],${JSON.stringify({ listed, next, warning }).slice(1)}` : ']}';
}

export const getCharacters = get(
  {
    path: '/api/campaigns/{id}/characters',
    summary: 'Every character’s sheet',
    parameters: [{ name: 'skip', in: 'query', description: 'How many characters to leave out at the start.' }],
    schema: z.object({
      characters: z.array(characterShape),
      listed: z
        .array(characterShape)
        .optional()
        .describe('Those made elsewhere, if any. They come with the first part.'),
      next: z.string().optional().describe('The address of the rest, if they come to more than 15 MB.'),
      warning: warningShape,
    }),
    conditional: true,
  },
  async ({ site, request, url, id }) => {
    const { campaign, hash } = await site.logs.load(id);
    const list = charactersJson(url, campaign, doubtOf(site.keyring, campaign));
    return unlessUnchanged(request, hash, () => streamed('application/json', list));
  },
);

export const getInvites = get(
  {
    path: '/api/campaigns/{id}/invites',
    summary: 'The invites, with the DM’s key',
    key: true,
    schema: z.object({ seats: invitesShape }),
  },
  async ({ site, request, url, id }) => {
    const { campaign } = await site.logs.load(id);
    await checkDmKey(site, campaign, bearerKey(request));
    return Response.json({ seats: invitesOf(url.origin, campaignKeys(site.keyring, campaign), campaign) });
  },
);

export const getEntry = get(
  {
    path: '/api/entries/{id}',
    summary: 'One signed entry: a receipt',
    schema: z.object({ entry: jwsShape, warning: warningShape }),
  },
  async ({ site, id }) => {
    const { jws, head } = await site.logs.find(id);
    const receipt = { entry: jws, warning: doubtOf(site.keyring, head.campaign) };
    return Response.json(receipt, { headers: receiptCaching(head.campaign) });
  },
);

export const getKeys = get(
  {
    path: '/.well-known/jwks.json',
    summary: 'The site’s public keys',
    schema: z.object({ keys: z.array(z.looseObject({ kid: z.string(), x: z.string(), dice: z.string() })) }),
  },
  async ({ site }) => {
    currentKeys(site.keyring);
    return Response.json(jwksOf(site.keyring), { headers: CACHED_BRIEFLY });
  },
);
