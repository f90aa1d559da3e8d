import { withTypedDice } from '../dice/reader/form.ts';
import { loadedAction } from '../features/tables/reader/loading.ts';
import { type Action, type Campaign, ruleFor } from '../rules/index.ts';
import { readEdits } from '../text/form-fields.ts';

/** The action that a form asks for. `subject` is the part of it that no field sets. */
export function actionOfForm(campaign: Campaign, subject: Action, form: FormData): Action {
  if (form.has('_previewed')) return loadedAction(campaign, subject.type, form);
  return withTypedDice({ ...subject, ...readEdits(ruleFor(campaign, subject).request, form) }, form);
}
