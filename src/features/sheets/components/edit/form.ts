import type { Campaign, Character } from '../../../../rules/index.ts';
import { type ActionFormState, formOf, stepForm } from '../../../../ui/forms/index.ts';

export interface EditProps {
  campaign: Campaign;
  character: Character;
  actor: number;
}

/** One of the several forms that write on a sheet. */
export function editForm(
  page: Parameters<typeof formOf>[0],
  { campaign, character, actor }: EditProps,
  id: string,
): ActionFormState {
  return { ...stepForm(page, campaign, actor, character, 'write-sheet'), ...formOf(page, id) };
}
