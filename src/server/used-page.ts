import * as z from 'zod';
import { describeAction } from '../registries/entries.ts';
import { jsonOr } from '../text/form-fields.ts';
import { entryPath } from './paths.ts';
import { rivalOf, type ShownForm } from './stale.ts';
import type { View } from './view.ts';

// Back and Reload draw a page afresh, and all that it then knows of its past is its address. So the address holds the
// last entry that the page first showed, and the test that refuses a stale form is made before the form is drawn.

/** What has been done with a page. */
export interface Used {
  /** The type of action that it offers no more. */
  type: string;
  headline: string;
  path: string;
}

const sentSchema = z.object({
  by: z.int(),
  subject: z.looseObject({ type: z.string(), seat: z.int().optional(), character: z.int().optional() }),
  seen: z.int(),
});

/** The form that a browser noted in a page's address as it sent it. */
export function formSentFrom(url: URL): ShownForm | undefined {
  return sentSchema.safeParse(jsonOr(url.searchParams.get('sent') ?? '')).data;
}

export async function useOf(view: View, form: ShownForm | undefined): Promise<Used | undefined> {
  const entry = form && (await rivalOf(view, form));
  if (!form || !entry) return undefined;
  return {
    type: form.subject.type,
    headline: describeAction(view.campaign, entry).headline,
    path: entryPath(entry.id),
  };
}
