import type { ViewsOf } from '../../../registries/entry-view.ts';
import {
  type Campaign,
  type CharacterRef,
  characterOf,
  figure,
  listed,
  plural,
  sum,
  titleOf,
  type XP_ACTIONS,
} from '../../../rules/index.ts';
import { nameOf } from '../../sheet-parts/index.ts';

/** Past this, a list of shares is too long to read in a log. */
const MOST_SHARES = 12;

export function whom(campaign: Campaign, characters: CharacterRef[], many: string = 'each of '): string {
  return characters.length > 3
    ? many + plural(characters.length, 'character')
    : listed(characters.map((ref) => titleOf(campaign, ref)));
}

export const XP_VIEWS: ViewsOf<typeof XP_ACTIONS> = {
  'award-xp': {
    title: 'Award XP',
    headline: (campaign, { action, result }) =>
      `The DM awarded ${figure(action.xp)} XP to ${whom(campaign, result.characters)}`,
    shows: () => ({ kind: 'characters' }),
  },
  'share-xp': {
    title: 'Share out the party’s XP',
    headline: (campaign, { action, result }) =>
      `The DM shared ${figure(action.total)} XP among ${whom(campaign, result.characters, '')}`,
    detail(campaign, { result: { characters } }) {
      const shares = characters.slice(0, MOST_SHARES).map(({ share, bonus, ...ref }) => {
        const working = bonus === 0 ? '' : ` (${figure(share)} ${bonus > 0 ? '+' : '−'} ${figure(Math.abs(bonus))})`;
        return `${nameOf(campaign, characterOf(campaign, ref))} ${figure(share + bonus)}${working}`;
      });
      return shares.join('; ') + (characters.length > MOST_SHARES ? '; and more' : '');
    },
    shows: () => ({ kind: 'characters' }),
  },
  'undo-award': {
    title: 'Undo an award or a share of XP, as a whole',
    headline: (campaign, { result: { characters } }) =>
      `The DM undid an award of ${figure(sum(characters.map(({ xp }) => xp)))} XP in all to ${whom(campaign, characters, '')}`,
    shows: () => ({ kind: 'characters' }),
  },
  'take-back-xp': {
    title: 'Take back XP awarded by mistake',
    headline(campaign, { id = '', action, result }) {
      const taken = (ref: CharacterRef): number => characterOf(campaign, ref).shortTakes[id] ?? action.xp;
      const groups = [...Map.groupBy(result.characters, taken)];
      if (groups.length > 3)
        return `The DM took back up to ${figure(action.xp)} XP from ${whom(campaign, result.characters)}`;
      return `The DM took back ${groups.map(([xp, refs]) => `${figure(xp)} XP from ${whom(campaign, refs)}`).join(', and ')}`;
    },
    shows: () => ({ kind: 'characters' }),
  },
};
