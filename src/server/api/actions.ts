import * as z from 'zod';
import { afterWrite } from '../../registries/after-write.ts';
import { readerOf } from '../../registries/forms.ts';
import { type Action, type Campaign, DM } from '../../rules/index.ts';
import { type Fields, jsonOr, numberIn, textOf } from '../../text/form-fields.ts';
import { type Acted, type ActRequest, act } from '../act.ts';
import { actedCookie, seatCookie } from '../http/cookies.ts';
import { type ApiPost, localPath, presentedKey, requestOf, seeOther, withQuery } from '../http/endpoint.ts';
import { addedDmLink, inviteOf, type Link, signUpLink } from '../invites.ts';
import { campaignKeys, findKeys } from '../keyring.ts';
import { entryPath } from '../paths.ts';
import { problem } from '../problem.ts';
import { lookAt } from '../sealing.ts';
import { replacesDmKey } from '../seat-keys.ts';
import type { Site } from '../site.ts';
import { actsOnce, checkFresh } from '../stale.ts';
import { viewOf } from '../view.ts';
import { NOT_THERE, post } from './route.ts';
import { invitesShape, jwsShape } from './shapes.ts';

/** A form holds the settled part of its action as JSON in `_action`, a picked character likewise in `_character`, and the rest as fields. */
function subjectOf(form: Fields): Action {
  const parts = ['_action', '_character'].map((name) => jsonOr(textOf(form, name) ?? ''));
  const fixed = parts.flatMap((part) => (typeof part === 'object' && part ? Object.entries(part) : []));
  return { type: textOf(form, 'type'), ...Object.fromEntries(fixed) } as Action;
}

async function attemptByForm(
  { site, request }: ApiPost,
  form: FormData,
): Promise<Omit<ActRequest, 'campaign' | 'key'>> {
  const read = await readerOf(form);
  const actionIn = (campaign: Campaign): Action => read(campaign, subjectOf(form));
  const nextDmKey = /^[\w-]{32}$/.exec(textOf(form, '_key') ?? '')?.[0];
  const seen = numberIn(textOf(form, '_seen'));
  return {
    idempotencyKey: requestOf(form),
    nextDmKey,
    action: actionIn,
    async check(head, by) {
      if (replacesDmKey(actionIn(head.campaign)) && !nextDmKey) {
        problem(409, 'The new DM link is shown before it replaces the old one. Start again from Settings.');
      }
      if (seen === undefined) return;
      const shown = { by, subject: subjectOf(form), seen };
      await checkFresh(viewOf(site, head, request), shown, actionIn(head.campaign));
    },
  };
}

/** Dice, sealed or not, and calls for dice are shown on their own page. Any other act goes back to its form's page, unless the form says otherwise. */
function onward(request: Request, form: FormData, { entry, campaign, keys, resent }: Acted): Response {
  const back =
    entry.draws.length > 0 || ['seal-roll', 'call-roll'].includes(entry.action.type)
      ? undefined
      : localPath(textOf(form, '_page'));
  const page = localPath(textOf(form, '_then')) ?? back;
  const cookies = keys.filter(({ seat }) => seat === DM).map(({ key }) => seatCookie(request, campaign, DM, key));
  if (actsOnce(entry.action.type)) cookies.push(actedCookie(entry.id));
  const query = { ...(page && { done: entry.id }), ...(resent && { resent: '1' }) };
  return seeOther(withQuery(page ?? entryPath(entry.id), query), cookies);
}

async function sealedIn(site: Site, { entry, campaign }: Acted): Promise<object> {
  const number = entry.result.number as number;
  const { result } = await lookAt(campaignKeys(site.keyring, campaign), campaign, number, async () => entry);
  return { number, ...result };
}

/** The link that an entry issued, if it did and that still works. */
function linksIssued(
  posted: ApiPost,
  { entry: { action, result }, campaign }: Acted,
): Record<string, Link | undefined> {
  const { origin } = posted.url;
  const keys = findKeys(posted.site.keyring, campaign);
  const issue = result.issue as number;
  if (!keys) return {};
  if (action.type === 'add-dm') return { dm: addedDmLink(origin, keys, campaign, issue, presentedKey(posted) ?? '') };
  const isLatest = action.type === 'open-sign-up' && issue === campaign.signUp?.keyHashes.length;
  return isLatest ? { signUp: signUpLink(origin, keys, campaign) } : {};
}

const linkShape = z.object({ key: z.string(), url: z.string() });
const actedShape = z.object({
  id: z.string(),
  url: z.string(),
  seq: z.int(),
  entry: jwsShape,
  keys: invitesShape.optional(),
  signUp: linkShape.optional().describe('The public link of an `open-sign-up`.'),
  dm: linkShape.optional().describe('The private link of an `add-dm`.'),
  sealed: z
    .looseObject({ number: z.int(), total: z.int().optional() })
    .optional()
    .describe('What a `seal-roll` came to. A set has `rolls`.'),
});

export const postAction = post(
  {
    path: '/api/campaigns/{id}/actions',
    summary: 'Act as the seat whose key this is',
    key: true,
    parameters: [{ name: 'Idempotency-Key', in: 'header', description: 'A random string, the same when you resend.' }],
    body: { schema: 'Action' },
    answers: [
      { status: 201, schema: actedShape },
      { status: 200, schema: actedShape, description: 'The first answer to a request that was sent again' },
    ],
    errors: [400, 401, 403, ...NOT_THERE, 409, 413, 422, 429],
  },
  async (posted) => {
    const { site, request, url, id, form, json } = posted;
    const attempt = form
      ? await attemptByForm(posted, form)
      : { idempotencyKey: request.headers.get('Idempotency-Key') ?? undefined, action: () => json };
    const acted = await act(site, { ...attempt, campaign: id, key: presentedKey(posted) });
    afterWrite(site, id, posted.context, acted);
    if (form) return onward(request, form, acted);
    const { entry, jws, campaign, resent } = acted;
    const keys = acted.keys.map(({ seat, key }) => inviteOf(url.origin, campaign, seat, key));
    return Response.json(
      {
        id: entry.id,
        url: url.origin + entryPath(entry.id),
        seq: entry.seq,
        entry: jws,
        ...(keys.length > 0 && { keys }),
        ...linksIssued(posted, acted),
        ...(entry.action.type === 'seal-roll' && { sealed: await sealedIn(site, acted) }),
      },
      { status: resent ? 200 : 201, headers: { Location: entryPath(entry.id) } },
    );
  },
);
