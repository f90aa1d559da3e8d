import type { ViewsOf } from '../../../registries/entry-view.ts';
import { characterViews } from '../../../registries/rulesets.ts';
import { because, type CHARACTER_ACTIONS, DM, listed, plural, seatName } from '../../../rules/index.ts';

export const CHARACTER_VIEWS: ViewsOf<typeof CHARACTER_ACTIONS> = {
  'roll-character': {
    title: 'Roll characters',
    headline(campaign, { by, result }) {
      const { characters } = result;
      const noun = (result.for ?? by) === DM ? 'spare' : 'character';
      const which = `${noun}${characters.length > 1 ? 's' : ''} ${listed(characters.map(({ number }) => number))}`;
      return `${seatName(campaign, by)} rolled ${which}`;
    },
    detail: (campaign, { result }) =>
      result.characters.map((each) => characterViews(campaign).describeRoll(each)).join('; '),
    shows: () => ({ kind: 'new-characters' }),
  },
  'grant-characters': {
    title: 'Grant more characters',
    headline(campaign, { action }) {
      const whom = action.seat === undefined ? 'everyone' : seatName(campaign, action.seat);
      return `The DM granted ${whom} ${plural(action.count, 'more character')}${because(action.reason)}`;
    },
    shows: () => ({ kind: 'words' }),
  },
};
