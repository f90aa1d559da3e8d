import * as z from 'zod';
import { idSchema } from '../../ledger/entry.ts';
import { DM, parse, seatField } from '../../rules/index.ts';
import { FORM, get, post } from '../../server/api/route.ts';
import { invitesShape } from '../../server/api/shapes.ts';
import { bearerKey } from '../../server/http/body.ts';
import { heldSeats, leavingCookie, seatCookie } from '../../server/http/cookies.ts';
import { localPath, seeOther } from '../../server/http/endpoint.ts';
import { findActor, invitesOf } from '../../server/invites.ts';
import { campaignKeys } from '../../server/keyring.ts';
import { seatPath } from '../../server/paths.ts';
import { problem } from '../../server/problem.ts';
import { checkDmKey, isFirstDm, useKey } from '../../server/seat-keys.ts';
import { fromForm, textOf } from '../../text/form-fields.ts';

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

const leavingSchema = z.strictObject({ seat: seatField });

export const postJoin = post(
  {
    path: '/api/campaigns/{id}/join',
    summary: 'For browsers: keep a seat’s key in a cookie',
    body: { schema: z.object({ key: z.string() }), type: FORM },
    answers: [{ status: 303 }],
    errors: [403],
  },
  async ({ site, request, id, form }) => {
    if (!form) problem(400, 'Joining is for browsers, by a form. A program sends its key with each action.');
    const { campaign } = await site.logs.load(id);
    const key = textOf(form, 'key') ?? '';
    const { by: seat, dm } = await useKey(site, campaign, key);
    // A browser holds one DM key for a campaign, and the first DM's must not be lost to a look at another's link.
    if (dm && isFirstDm(findActor(campaign, heldSeats(request, campaign).get(DM)))) {
      problem(409, `This browser is the first DM’s, so it keeps that link. Send this one to ${dm}.`);
    }
    return seeOther(seatPath(id, seat), [seatCookie(request, campaign, seat, key)]);
  },
);

export const postLeave = post(
  {
    path: '/api/campaigns/{id}/leave',
    summary: 'For browsers: forget a seat’s key',
    body: { schema: leavingSchema, type: FORM },
    answers: [{ status: 303 }],
    errors: [400, 403],
  },
  async ({ id, form }) => {
    if (!form) problem(400, 'Leaving is for browsers, by a form. A program need only forget its key.');
    const { seat } = parse(leavingSchema, fromForm(leavingSchema, form));
    if (!idSchema.safeParse(id).success) problem(400, 'That is not a campaign’s id.');
    return seeOther(localPath(textOf(form, '_page')) ?? '/mine', [leavingCookie(id, seat)]);
  },
);
