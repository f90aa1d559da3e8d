import { armourFields } from '../armour.ts';
import { unlistMember } from '../listing.ts';
import type { Ruleset } from '../ruleset.ts';
import { advance } from './advance.ts';
import { choose } from './choose.ts';
import { rollFirstLevel, startsAtLevel1, takeClass } from './first-level.ts';
import { levels, xpBonus } from './levelling.ts';
import { listMember } from './list-member.ts';
import { loadTables, resetTable } from './load-table.ts';
import { OPTIONS } from './options.ts';
import { rollPeasant } from './roll.ts';
import type { OseShapes } from './shapes.ts';
import { armoury, figures, rolls } from './sheet.ts';
import { ARMOUR_IDS } from './tables/gear.ts';

export const STEPS = { choose, advance, 'take-class': takeClass };
export const RULINGS = {
  'load-tables': loadTables,
  'reset-table': resetTable,
  'list-member': listMember,
  'unlist-member': unlistMember<OseShapes>(2),
};

export const oseLevel0: Ruleset<OseShapes> = {
  id: 'ose-level0',
  version: 1,
  options: OPTIONS,
  shared: { tables: {} },
  rulings: RULINGS,
  characters: {
    roll: ({ game, seat, v }, dice) =>
      startsAtLevel1(game, seat, v) && v >= 2 ? rollFirstLevel(game, dice) : rollPeasant(game, dice),
    steps: STEPS,
    name: (data) => data.name,
    isPlayable: ({ data }) => Boolean(data.peasant ?? data.advancement),
    figures,
    rolls,
    armoury,
    writable: armourFields(ARMOUR_IDS),
    levels,
    xpBonus,
  },
};
