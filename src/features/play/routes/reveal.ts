import * as z from 'zod';
import { afterWrite } from '../../../registries/after-write.ts';
import { parse } from '../../../rules/index.ts';
import { act } from '../../../server/act.ts';
import { NOT_THERE, post } from '../../../server/api/route.ts';
import { localPath, presentedKey, seeOther } from '../../../server/http/endpoint.ts';
import { pacer } from '../../../server/pace.ts';
import { deskPath, entryPath } from '../../../server/paths.ts';
import { stillSealed } from '../../../server/sealing.ts';
import { checkDmKey } from '../../../server/seat-keys.ts';
import { fromForm, textOf } from '../../../text/form-fields.ts';

const MOST_AT_ONCE = 200;

const revealSchema = z.strictObject({
  through: z.int().min(1).optional().describe('Later rolls stay sealed. By default, none does.'),
});

export const postReveal = post(
  {
    path: '/api/campaigns/{id}/reveal',
    summary: `Reveal every sealed roll, with the DM’s key: one \`reveal-roll\` entry each, and up to ${MOST_AT_ONCE} at once`,
    key: true,
    body: { schema: revealSchema },
    answers: [
      {
        status: 200,
        schema: z.object({ revealed: z.array(z.object({ number: z.int(), url: z.string() })), left: z.int() }),
      },
    ],
    errors: [400, 401, 403, ...NOT_THERE, 409],
  },
  async (posted) => {
    const { site, id, url, form, json } = posted;
    const key = presentedKey(posted);
    const { campaign } = await site.logs.load(id);
    await checkDmKey(site, campaign, key);
    const { through = Infinity } = parse(revealSchema, form ? fromForm(revealSchema, form) : json);
    const sealed = stillSealed(campaign);
    const revealed = [];
    const pause = pacer();
    for (const { number } of sealed.filter((seal) => seal.number <= through).slice(0, MOST_AT_ONCE)) {
      const action = (): object => ({ type: 'reveal-roll', number });
      const { entry } = await act(site, { campaign: id, key, idempotencyKey: undefined, action });
      revealed.push({ number, url: url.origin + entryPath(entry.id) });
      await pause();
    }
    afterWrite(site, id, posted.context);
    if (form) return seeOther(`${localPath(textOf(form, '_page')) ?? deskPath(id)}#lately`);
    return Response.json({ revealed, left: sealed.length - revealed.length });
  },
);
