import type { ViewsOf } from '../../registries/entry-view.ts';
import { DM, isolated, type SEAT_ACTIONS, seatName } from '../../rules/index.ts';

export const SEAT_VIEWS: ViewsOf<typeof SEAT_ACTIONS> = {
  'add-seat': {
    title: 'Add a player',
    headline: (_, { action }) => `The DM gave ${isolated(action.name)} a seat`,
    shows: () => ({ kind: 'words' }),
  },
  'rename-seat': {
    title: 'Rename a seat',
    headline: (_, { action, result }) => `The DM renamed ${isolated(result.was)}’s seat to ${isolated(action.name)}`,
    shows: () => ({ kind: 'words' }),
  },
  'close-seat': {
    title: 'Close a seat',
    headline: (campaign, { action }) => `The DM closed ${seatName(campaign, action.seat)}’s seat`,
    shows: () => ({ kind: 'words' }),
  },
  'reopen-seat': {
    title: 'Reopen a seat',
    headline: (campaign, { action }) => `The DM reopened ${seatName(campaign, action.seat)}’s seat`,
    shows: () => ({ kind: 'words' }),
  },
  'reissue-key': {
    title: 'Replace an invite or the DM link',
    headline(campaign, { action }) {
      if (action.seat !== DM) return `The DM replaced ${seatName(campaign, action.seat)}’s invite`;
      return `The DM replaced the DM link${action.invitesToo ? ' and every invite' : ''}`;
    },
    shows: () => ({ kind: 'words' }),
  },
};
