import * as z from 'zod';
import { idSchema } from '../../ledger/entry.ts';
import { fromForm, jsonOr, textOf } from '../../readers/form.ts';
import { namesIn } from '../../readers/names.ts';
import { optionsSchema } from '../../rules/campaign/options.ts';
import { parse } from '../../rules/campaign/parse.ts';
import { players, seatField } from '../../rules/campaign/seats.ts';
import { DM } from '../../rules/campaign/state.ts';
import { offeredRulesets } from '../../views/rulesets/registry.ts';
import { act } from '../act.ts';
import { deleteCampaign } from '../delete-campaign.ts';
import { leavingCookie, seatCookie } from '../http/cookies.ts';
import { keyOf, localPath, requestOf, seeOther } from '../http/endpoint.ts';
import { ID_LENGTH } from '../ids.ts';
import { inviteOf } from '../invites.ts';
import { PRACTICE_DAYS } from '../limits.ts';
import { newCampaignSchema, openCampaign } from '../open-campaign.ts';
import { campaignPath, deskPath, entryPath, seatPath } from '../paths.ts';
import { problem } from '../problem.ts';
import { useKey } from '../seat-keys.ts';
import { FORM, NOT_THERE, post } from './route.ts';
import { invitesShape } from './shapes.ts';

const deletionSchema = z.strictObject({ name: z.string().describe('The campaign’s name, as confirmation.') });
const leavingSchema = z.strictObject({ seat: seatField });

/** The form holds every ruleset's options, each under its ruleset's id. */
function campaignIn(form: FormData): object {
  const ruleset = offeredRulesets().get(form.get('ruleset'))?.rules;
  return {
    name: textOf(form, 'name'),
    ruleset: textOf(form, 'ruleset'),
    players: namesIn(textOf(form, 'players') ?? ''),
    options: ruleset && fromForm(optionsSchema(ruleset), form, ruleset.id),
    recipe: ruleset?.fromRecipe && (textOf(form, 'preset') ?? jsonOr(textOf(form, '_recipe') ?? '')),
  };
}

/** The DM's key follows from this, so one that is short enough to guess is not used. */
function openingRequest(form: FormData): string | undefined {
  return (textOf(form, '_request') ?? '').length >= ID_LENGTH ? requestOf(form) : undefined;
}

export const postCampaign = post(
  {
    path: '/api/campaigns',
    summary: 'Open a campaign. Each ruleset’s options are in the schema named for it.',
    body: { schema: newCampaignSchema },
    answers: [
      { status: 201, schema: z.object({ id: z.string(), dmKey: z.string(), dmUrl: z.string(), seats: invitesShape }) },
    ],
    errors: [400, 403, 413, 429],
  },
  async ({ site, request, url, form, json }) => {
    const { campaign, keyOf } = await openCampaign(site, form ? campaignIn(form) : json, {
      request: form && openingRequest(form),
    });
    if (form) return seeOther(`${deskPath(campaign.id)}/link`, [seatCookie(request, campaign, DM, keyOf(DM))]);
    const dm = inviteOf(url.origin, campaign, DM, keyOf(DM));
    const seats = players(campaign).map(({ seat }) => inviteOf(url.origin, campaign, seat, keyOf(seat)));
    const headers = { Location: campaignPath(campaign.id) };
    return Response.json({ id: campaign.id, dmKey: dm.key, dmUrl: dm.url, seats }, { status: 201, headers });
  },
);

/** The visitor gets both the player's seat and the DM's, to try either side. */
export const postPractice = post(
  {
    path: '/api/practice',
    summary: 'For browsers: open a practice campaign and roll four characters',
    body: { schema: z.object({}), type: FORM },
    answers: [{ status: 303 }],
    errors: [403, 429],
  },
  async ({ site, request, form }) => {
    const expires = new Date(Date.now() + PRACTICE_DAYS * 24 * 60 * 60 * 1000);
    const asked = { name: 'Practice funnel', ruleset: 'ose-level0', players: ['Visitor'] };
    const once = form && openingRequest(form);
    const { campaign, keyOf } = await openCampaign(site, asked, { expires, request: once });
    const action = (): object => ({ type: 'roll-character', count: campaign.options.charactersPerPlayer });
    const { entry } = await act(site, {
      campaign: campaign.id,
      key: keyOf(1),
      idempotencyKey: once && campaign.id,
      action,
    });
    const cookies = [...campaign.seats.keys()].map((seat) => seatCookie(request, campaign, seat, keyOf(seat)));
    return seeOther(entryPath(entry.id), cookies);
  },
);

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
    const seat = await useKey(site, campaign, key);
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

export const postDeletion = post(
  {
    path: '/api/campaigns/{id}/delete',
    summary: 'Delete a campaign for good, with the DM’s key',
    key: true,
    body: { schema: deletionSchema },
    answers: [{ status: 204 }],
    errors: [400, 401, 403, ...NOT_THERE],
  },
  async (posted) => {
    const { site, id, form, json } = posted;
    const { name } = parse(deletionSchema, form ? fromForm(deletionSchema, form) : json);
    await deleteCampaign(site, id, keyOf(posted), name);
    return form ? seeOther(campaignPath(id)) : new Response(null, { status: 204 });
  },
);
