import type { AstroGlobal } from 'astro';
import { withQuery } from '../../server/http/endpoint.ts';
import { useOf } from '../../server/used-page.ts';
import type { View } from '../../server/view.ts';
import { numberIn } from '../../text/form-fields.ts';
import type { ActionFormState } from './form.ts';

/**
 * For a page whose address describes one act to confirm, and so would offer it again whatever the log says.
 * It gives a redirect to an address that holds the log's last entry. There it notes whether the act has been done since.
 */
export async function confirming(page: AstroGlobal, view: View, form: ActionFormState): Promise<Response | undefined> {
  const { pathname, search, searchParams } = page.url;
  const seen = numberIn(searchParams.get('seen'));
  if (seen === undefined) return page.redirect(withQuery(pathname + search, { seen: String(view.seq) }), 303);
  page.locals.used = await useOf(view, { by: form.actor, subject: form.action, seen });
  return undefined;
}
