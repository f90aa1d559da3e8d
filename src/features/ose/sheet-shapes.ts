import type { Ability, Scores, Worn } from '../../rules/index.ts';
import type { ClassId, Spell } from '../../rules/rulesets/ose-level0/tables/classes.ts';
import type { Saves } from '../../rules/rulesets/ose-level0/tables/combat.ts';
import type { ArmourId, WeaponId } from '../../rules/rulesets/ose-level0/tables/gear.ts';
import type { Alignment } from '../../rules/rulesets/ose-level0/tables/level0.ts';
import type { Race } from '../../rules/rulesets/ose-level0/tables/races.ts';
import type { ClassicSheet } from '../sheet-parts/index.ts';
import type { Modifiers } from './tables/modifiers.ts';

export interface SheetWeapon {
  name: string;
  as: WeaponId | null;
  /** False for a line of text, whose figures here are only what it suggests. It has no rolls. */
  confirmed: boolean;
  /** All its dice, with its own bonus and before STR. */
  damage: string;
  die: number;
  /** How many of that first die, and what is added to them before STR. */
  count: number;
  plus: number;
  /** To hit, such as a magic weapon's. The figures below already count it. */
  bonus: number;
  /** Modifiers to hit, without the attack bonus. Null where it cannot be used that way. */
  melee: number | null;
  missile: number | null;
  range: readonly [number, number, number] | null;
  twoHanded: boolean;
  slow: boolean;
  /** Set where the class cannot use it, or may not. */
  warning: string | null;
}

export interface SheetArmour {
  id: ArmourId | 'shield';
  name: string;
  /** False where the class cannot use it. It is then carried, and left out of AC. */
  worn: boolean;
}

export interface OseSheet extends ClassicSheet, Worn<ArmourId> {
  race: Race;
  class: ClassId | null;
  /** Null for a character that never was level 0, as is `level0HitPoints`. */
  background: string | null;
  alignment: Alignment;
  abilities: Scores;
  abilityDice: Record<Ability, number[]>;
  modifiers: Modifiers;
  /** What was added to the dice by trading points. */
  traded: Partial<Scores>;
  /** The size of the die at this level. */
  hitDie: number;
  level0HitPoints: { face: number; total: number } | null;
  level1HitPoints: { faces: number[]; total: number; kept: 'old' | 'new' } | null;
  /** For each level gained in play past the first. */
  laterHitPoints: { level: number; face: number | null; total: number }[];
  /** Those of a character made elsewhere, as the DM listed them. */
  listedHitPoints: number | null;
  ac: number;
  ascendingAc: number;
  thac0: number;
  attackBonus: number;
  saves: Saves;
  movement: number;
  /** Chances in 6. */
  exploration: { listen: number; openDoors: number; secretDoors: number; roomTraps: number };
  /** These two came with the background, whatever has been written since. */
  item: string | null;
  weapon: SheetWeapon | null;
  /** Its weapons, and then the lines of `weapons` that are still to be confirmed. */
  arms: SheetWeapon[];
  armour: SheetArmour[];
  /** What the class may wear and wield. Empty at level 0. */
  training: string[];
  languages: string[];
  traits: string[];
  skills: readonly { skill: string; chance: string }[];
  spell: Spell | null;
  /** Of each spell level. */
  spellsADay: readonly number[];
  turning: string | null;
  xp: number;
  /** In per cent. Null at level 0, as is `nextLevelXp`, which is null at the highest level too. */
  xpBonus: number | null;
  nextLevelXp: number | null;
}
