import { armourFields } from '../armour.ts';
import type { Ruleset } from '../ruleset.ts';
import { levels, withBonuses, xpBonus } from './levelling.ts';
import { isPlayable } from './member.ts';
import { options } from './options.ts';
import { whyNotRoll } from './party.ts';
import { roll } from './roll.ts';
import { RULINGS } from './rulings.ts';
import { figures, rolls } from './sheet.ts';
import { itemRoll, nameItem, queryItem, ruleItem, setItemCount } from './steps/items.ts';
import { setStartingXp, updateLevels } from './steps/levels.ts';
import { build, details, rename } from './steps/making.ts';
import { namePower, ruleIllEffect, wildTalent } from './steps/talent.ts';
import { ARMOUR_IDS } from './tables/armour.ts';
import { armoury } from './tables/weapons.ts';
import type { HouseShapes } from './types.ts';

export const STEPS = {
  build,
  'roll-details': details,
  rename,
  'wild-talent': wildTalent,
  'roll-item': itemRoll,
  'query-item': queryItem,
  'rule-item': ruleItem,
  'name-item': nameItem,
  'set-item-count': setItemCount,
  'set-starting-xp': setStartingXp,
  'rule-ill-effect': ruleIllEffect,
  'name-power': namePower,
  'update-levels': updateLevels,
};

export const adnd2eHouse: Ruleset<HouseShapes> = {
  id: 'adnd2e-house',
  version: 1,
  options,
  shared: { veterans: [], presets: { xp: null, items: null } },
  rulings: RULINGS,
  characters: {
    roll,
    steps: STEPS,
    name: (data) => data.name?.value ?? null,
    whyNotRoll,
    isPlayable,
    figures,
    rolls,
    armoury,
    writable: armourFields(ARMOUR_IDS),
    levels,
    xpBonus,
    withBonuses,
  },
};
