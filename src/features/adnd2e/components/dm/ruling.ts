import { type Campaign, DM } from '../../../../rules/index.ts';
import type { HouseCharacter } from '../../../../rules/rulesets/adnd2e-house/types.ts';
import { type ActionFormState, actionForm } from '../../../../ui/forms/form.ts';

export interface RulingProps {
  campaign: Campaign;
  character: HouseCharacter;
}

/** Where a ruling's form returns, so that the next is to hand. */
export const backToRulings = (url: URL): string => `${url.pathname}#rulings`;

export function rulingForm(
  page: { locals: App.Locals; props: RulingProps },
  type: string,
  settled: object = {},
): ActionFormState {
  const { campaign, character } = page.props;
  return actionForm(page, campaign, DM, { type, seat: character.seat, character: character.number, ...settled });
}
