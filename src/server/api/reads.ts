import * as z from 'zod';
import { addedDms } from '../../rules/index.ts';
import { receiptCaching } from '../cdn-cache.ts';
import { CACHED_BRIEFLY, unlessUnchanged } from '../http/headers.ts';
import { currentKeys, jwksOf, unvouchedWarning } from '../keyring.ts';
import { readableLog } from '../log-pages.ts';
import { problem } from '../problem.ts';
import { stillSealed } from '../sealing.ts';
import { rowsAfter } from '../storage/entries.ts';
import { get } from './route.ts';
import { campaignShape, jwsShape, warningShape } from './shapes.ts';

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
      const seats = campaign.seats.map(({ name, closed, away }, seat) => ({
        seat,
        name,
        closed,
        away: away ?? undefined,
      }));
      const signUp = campaign.signUp && { ...campaign.signUp, keyHashes: undefined };
      const dms = campaign.dms && addedDms(campaign).map((dm) => dm.name);
      const made = campaign.seals.length;
      const sealed = made > 0 ? { made, unrevealed: stillSealed(campaign).length } : undefined;
      const warning = unvouchedWarning(site.keyring, campaign);
      return Response.json({ id, name, ruleset, options, expires, seats, signUp, dms, sealed, seq, hash, warning });
    });
  },
);

export const getLog = get(
  {
    path: '/api/campaigns/{id}/log',
    summary: 'A page of the signed log',
    parameters: [{ name: 'after', in: 'query', description: 'The `seq` of the last entry that you have.' }],
    schema: z.object({
      entries: z.array(jwsShape),
      more: z.boolean(),
      last: z.int().optional().describe('With `more`: the next `after`, which holds even if the log has a hole.'),
    }),
  },
  async ({ site, url, id }) => {
    const after = url.searchParams.get('after') ?? '-1';
    if (!/^(-1|\d{1,9})$/.test(after)) problem(400, '“after” must be the number of an entry.');
    await readableLog(site, id);
    const { rows, next } = await rowsAfter(site.database, id, Number(after));
    const more = next !== undefined;
    return Response.json({ entries: rows.map(({ jws }) => jws), more, last: more ? rows.at(-1)?.seq : undefined });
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
    const receipt = { entry: jws, warning: unvouchedWarning(site.keyring, head.campaign) };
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
