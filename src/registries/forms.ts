import { withTypedDice } from '../dice/reader/form.ts';
import { type Action, type Campaign, ruleFor } from '../rules/index.ts';
import { readEdits } from '../text/form-fields.ts';

/** Gives the action that a form asks for. `subject` is the part of it that no field sets. */
export type FormReader = (campaign: Campaign, subject: Action) => Action;

export async function readerOf(form: FormData): Promise<FormReader> {
  if (form.has('_previewed')) {
    // The readers of tables bring libraries that a cold roll should not wait for.
    const { loadedAction } = await import('../features/tables/reader/loading.ts');
    return (campaign, { type }) => loadedAction(campaign, type, form);
  }
  return (campaign, subject) =>
    withTypedDice({ ...subject, ...readEdits(ruleFor(campaign, subject).request, form) }, form);
}
