import type { EntryView } from '../../../registries/entry-view.ts';
import { type Answered, because, DM, quote, seatName } from '../../../rules/index.ts';

export const PROPOSAL_VIEWS: Record<string, EntryView<{ name?: string; reason?: string }, Answered>> = {
  'propose-member': {
    title: 'Bring a character made elsewhere, for the DM to accept',
    headline: (campaign, { by, action }) => `${seatName(campaign, by)} asked to bring ${quote(action.name ?? '')}`,
    shows: () => ({ kind: 'words' }),
  },
  'accept-member': {
    title: 'Accept a character that a player brings',
    headline: (campaign, { result }) =>
      `The DM accepted ${quote(result.name)}, brought by ${seatName(campaign, result.seat)}`,
    shows: () => ({ kind: 'characters' }),
  },
  'decline-member': {
    title: 'Turn down or withdraw a character that a player brings',
    headline: (campaign, { by, action, result: { name, seat } }) =>
      by === DM
        ? `The DM turned down ${quote(name)}, brought by ${seatName(campaign, seat)}${because(action.reason)}`
        : `${seatName(campaign, by)} withdrew ${quote(name)}`,
    shows: () => ({ kind: 'words' }),
  },
};
