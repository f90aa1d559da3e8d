import * as z from 'zod';
import { wholeNumber } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { unlistMember } from '../listing.ts';
import { ruled, rulingOf } from '../ruleset.ts';
import { itemCountField, xpField } from './fields.ts';
import { listMember } from './list-member.ts';
import { isMadeHere } from './member.ts';
import { fallenOf } from './party.ts';
import { MAX_LEVEL } from './tables/experience.ts';
import type { HouseGame, HouseShapes, Logged, Member } from './types.ts';

const ruling = rulingOf<HouseShapes>();

const markVeteran = ruling({
  fields: {
    seat: wholeNumber(0, 1_000_000),
    veteran: z.boolean().describe('False takes the mark away.'),
  },
  plan({ game: { shared, seats } }, { seat, veteran }) {
    if (!seats[seat]) refuse('not-found', `There is no seat ${seat}.`);
    const others = shared.veterans.filter((each) => each !== seat);
    return ruled({ ...shared, veterans: veteran ? [...others, seat] : others });
  },
});

/** The characters with hit points that still go by the preset number of items, each keeping the number it has. */
function passedOver({ shared, characters }: HouseGame): Member[] {
  return characters.filter(isMadeHere).flatMap(({ data, ...character }) => {
    const { basis, details, items } = data;
    if (!basis.first || !details || items.count || items.presetPassed || character.status === 'void') return [];
    return { ...character, data: { ...data, items: { ...items, count: shared.presets.items, presetPassed: true } } };
  });
}

const setPresets = ruling({
  fields: {
    xp: xpField.optional().describe('For each class; or, where experience is shared, the figure to share.'),
    items: itemCountField.optional().describe('The rolled one included.'),
  },
  plan({ game, entry, v }, { xp, items }) {
    const { shared } = game;
    const logged = (value: number | undefined): Logged<number> | null =>
      value === undefined ? null : { value, entry };
    const changed = v >= 2 && items !== shared.presets.items?.value ? passedOver(game) : [];
    const presets = { xp: logged(xp), items: logged(items) };
    return { resolve: () => ({ shared: { ...shared, presets }, result: {}, changed }) };
  },
});

const setStandIn = ruling({
  since: 3,
  fields: {
    level: wholeNumber(1, MAX_LEVEL).describe('Stands for the lowest single-class character’s, while there is none.'),
  },
  plan: ({ game }, { level }) => ruled({ ...game.shared, standIn: { level, fallen: fallenOf(game).length } }),
});

export const RULINGS = {
  'set-party-level': setStandIn,
  'list-member': listMember,
  'unlist-member': unlistMember<HouseShapes>(),
  'mark-veteran': markVeteran,
  'set-presets': setPresets,
};
