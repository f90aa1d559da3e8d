import type { APIRoute } from 'astro';
import { postToCopy } from '../../../features/play/call-post.ts';
import { orderIn } from '../../../features/play/calls.ts';
import { problem } from '../../../server/problem.ts';
import { siteOf } from '../../../server/view.ts';
import { asBbcode, asMarkdown, asPlainText } from '../../../text/post-formats.ts';

const FORMATS = new Map(Object.entries({ markdown: asMarkdown, bbcode: asBbcode, plain: asPlainText }));

export const GET: APIRoute = async (context) => {
  const { url, params } = context;
  const write =
    FORMATS.get(url.searchParams.get('format')?.toLowerCase() || 'markdown') ??
    problem(400, 'The format is markdown, bbcode or plain.');
  const { entry, head } = await (await siteOf(context)).logs.find(params.id ?? '');
  return new Response(write(postToCopy(url.origin, head, entry, orderIn(url))), {
    headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  });
};
