import * as z from 'zod';
import { afterWrite } from '../../registries/after-write.ts';
import { type Action, type Campaign, seatOf } from '../../rules/index.ts';
import { type Acted, act } from '../../server/act.ts';
import { FORM, NOT_THERE, post } from '../../server/api/route.ts';
import { seatCookie } from '../../server/http/cookies.ts';
import { requestOf, seeOther } from '../../server/http/endpoint.ts';
import { entryPath, seatPath } from '../../server/paths.ts';
import { problem, toProblem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import { textOf } from '../../text/form-fields.ts';
import { charactersAtOnce, seatsToRoll } from '../sheets/index.ts';
import { askedRoll, ownSeat } from './recruiting.ts';

/** The roll that a newcomer came to make, if they can make it at once. */
function firstRoll(campaign: Campaign, seat: number): Action | undefined {
  const { closed, charactersRolled } = seatOf(campaign, seat);
  const call = askedRoll(campaign);
  if (call && !closed) return { type: 'answer-call', call: call.number };
  const isDue = charactersRolled === 0 && seatsToRoll(campaign).includes(seat);
  return isDue ? { type: 'roll-character', count: charactersAtOnce(campaign, seat) } : undefined;
}

/** The seat is taken whatever comes of this, and its page offers the same roll. So a refusal here stops nothing. */
async function rollAtOnce(site: Site, { campaign, entry }: Acted, key: string): Promise<Acted | undefined> {
  const action = firstRoll(campaign, entry.by);
  const attempt = action && act(site, { campaign: campaign.id, key, idempotencyKey: entry.id, action: () => action });
  return attempt?.catch((error: unknown) => void toProblem(error));
}

export const postSignUp = post(
  {
    path: '/api/campaigns/{id}/sign-up',
    summary: 'For browsers: sign up, keep the seat’s key in a cookie, and make the first roll',
    body: { schema: z.object({ key: z.string(), name: z.string() }), type: FORM },
    answers: [{ status: 303 }],
    errors: [400, 401, 403, ...NOT_THERE, 409, 429],
  },
  async ({ site, request, id, form, context }) => {
    if (!form) problem(400, 'This address is for browsers, by a form. A program sends the action “sign-up”.');
    const own = ownSeat(request, (await site.logs.load(id)).campaign);
    if (own !== undefined) return seeOther(seatPath(id, own));
    const signedUp = await act(site, {
      campaign: id,
      key: textOf(form, 'key'),
      idempotencyKey: requestOf(form),
      action: () => ({ type: 'sign-up', name: textOf(form, 'name') }),
    });
    const [issued] = signedUp.keys;
    if (!issued) problem(409, 'You have signed up already, and the DM has since replaced your link. Ask them for it.');
    const rolled = await rollAtOnce(site, signedUp, issued.key);
    afterWrite(site, id, context);
    const isAnswer = rolled?.entry.action.type === 'answer-call';
    const cookie = seatCookie(request, signedUp.campaign, issued.seat, issued.key);
    return seeOther(isAnswer ? entryPath(rolled.entry.id) : seatPath(id, issued.seat), [cookie]);
  },
);
