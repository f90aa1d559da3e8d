import * as z from 'zod';
import { parse } from '../../rules/index.ts';
import { NOT_THERE, post } from '../../server/api/route.ts';
import { entryPath } from '../../server/paths.ts';
import { viewOf } from '../../server/view.ts';
import { fromForm } from '../../text/form-fields.ts';
import { checkThread } from './thread/check.ts';

const checkSchema = z.strictObject({
  text: z.string().describe('A post or a whole thread, as Markdown, BBCode or plain text.'),
});

const reportShape = z.object({
  links: z.array(
    z.object({
      url: z.string(),
      genuine: z.boolean().describe('It leads to a sound entry, a character or a seat of this very campaign.'),
      quoted: z.boolean().describe('Rollbook’s own post for it is in the text, whole, and no altered copy is.'),
    }),
  ),
  unposted: z
    .array(z.object({ seat: z.int(), number: z.int(), url: z.string() }))
    .describe(
      'Each linked seat’s free rolls that the text lacks, from four before its first link to four after its last.',
    ),
});

export const postCheck = post(
  {
    path: '/api/campaigns/{id}/check',
    summary: 'Check the posts and links in a text. It stores nothing',
    body: { schema: checkSchema },
    answers: [{ status: 200, schema: reportShape }],
    errors: [400, ...NOT_THERE, 409],
  },
  async ({ site, id, url, request, form, json }) => {
    const view = viewOf(site, await site.logs.load(id), request);
    const { text } = parse(checkSchema, form ? fromForm(checkSchema, form) : json);
    const { findings, seats } = await checkThread(view, url, text);
    const byLink = Map.groupBy(
      findings.filter((finding) => finding.url),
      (finding) => finding.url as string,
    );
    return Response.json({
      links: [...byLink].map(([link, same]) => {
        const worded = same.filter(({ verdict }) => verdict !== 'bare');
        const quoted = worded.length > 0 && worded.every(({ verdict }) => verdict === 'matches');
        return { url: link, genuine: same.some(({ truth }) => truth), quoted };
      }),
      unposted: seats.flatMap(({ seat, unposted }) =>
        unposted.map((roll) => ({ seat, number: roll.number, url: url.origin + entryPath(roll.id) })),
      ),
    } satisfies z.infer<typeof reportShape>);
  },
);
