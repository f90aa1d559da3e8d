import { capitalised, listed, sum } from '../../rules/index.ts';
import { aClass, type ClassId } from '../../rules/rulesets/ose-level0/tables/classes.ts';
import { ARMOUR_IDS, type ArmourId, WEAPON_IDS } from '../../rules/rulesets/ose-level0/tables/gear.ts';
import type { Weapon } from '../../rules/rulesets/ose-level0/tables/row.ts';
import { readWeapon, type Worn, type WrittenWeapon } from '../sheet-parts/index.ts';
import type { SheetArmour, SheetWeapon } from './sheet-shapes.ts';
import { CLASSES } from './tables/classes.ts';
import { ARMOUR, SHIELD_BONUS, UNARMOURED_AC, WEAPONS } from './tables/gear.ts';

function weaponWarning({ as }: Weapon, id: ClassId): string | null {
  const { weapons } = CLASSES[id];
  if (!weapons) return null;
  const only = weapons.rule === 'only';
  if (!as) return only ? `Ask the DM whether ${aClass(id)} can use it` : null;
  return weapons.list.includes(as) === only ? null : `${capitalised(aClass(id))} cannot use it`;
}

interface ToHit {
  melee: number;
  missile: number;
}

/** The book's damage for any weapon, where weapons have no dice of their own. */
const PLAIN_DIE = 6;

const BY_NAME = WEAPON_IDS.toSorted((a, b) => b.length - a.length).map((id) => ({
  id,
  pattern: new RegExp(`\\b${id.replace(/[ -]/g, '[ -]?')}s?\\b|\\b(?:long|broad|quarter)${id}\\b`, 'i'),
}));

export function sheetWeapon(weapon: Weapon, id: ClassId | null, toHit: ToHit, written?: WrittenWeapon): SheetWeapon {
  const book = weapon.as && WEAPONS[weapon.as];
  const { dice, bonus = 0 } = written ?? {};
  return {
    name: weapon.name,
    as: weapon.as ?? null,
    die: dice?.sides ?? weapon.die ?? book?.die ?? PLAIN_DIE,
    count: dice?.count ?? 1,
    plus: (dice?.plus ?? 0) + bonus,
    bonus,
    melee: book?.melee === false ? null : toHit.melee + bonus,
    missile: book?.range ? toHit.missile + bonus : null,
    range: book?.range ?? null,
    twoHanded: book?.twoHanded ?? false,
    slow: book?.slow ?? false,
    warning: id && weaponWarning(weapon, id),
  };
}

/** A line of the sheet's weapons: the one from the background, or else the book's weapon that it names. */
export function writtenWeapon(line: string, rolled: Weapon | undefined, id: ClassId | null, toHit: ToHit): SheetWeapon {
  if (line === rolled?.name) return sheetWeapon(rolled, id, toHit);
  const as = BY_NAME.find(({ pattern }) => pattern.test(line))?.id;
  const known = rolled && line.startsWith(rolled.name) ? rolled : as && { as };
  return sheetWeapon({ ...known, name: line }, id, toHit, readWeapon(line));
}

export function sheetArmour({ wearing, shield }: Worn<ArmourId>, classId: ClassId | null): SheetArmour[] {
  const allowed = classId && CLASSES[classId];
  const suit = wearing !== 'none' && {
    id: wearing,
    name: ARMOUR[wearing].title,
    worn: allowed?.armour.includes(wearing) ?? true,
  };
  const held = shield && { id: 'shield' as const, name: 'Shield', worn: allowed?.shield ?? true };
  return [suit, held].filter((piece) => piece !== false);
}

/** O8. Descending. */
export function armourClass(armour: readonly SheetArmour[], bonus: number): number {
  const worn = armour.filter((piece) => piece.worn);
  const bonuses = worn.map(({ id }) => (id === 'shield' ? SHIELD_BONUS : UNARMOURED_AC - ARMOUR[id].ac));
  return UNARMOURED_AC - sum(bonuses) - bonus;
}

/** What a class may wear, and what it may wield. */
export function trainingOf(id: ClassId): string[] {
  const { armour, shield, weapons } = CLASSES[id];
  const suits = armour.length === ARMOUR_IDS.length ? 'any' : listed(armour) || 'none';
  const arms = weapons ? `${weapons.rule === 'only' ? 'only' : 'any but'} ${listed(weapons.list)}` : 'any';
  return [`Armour allowed: ${suits}, ${shield ? 'with' : 'and no'} shields`, `Weapons allowed: ${arms}`];
}
