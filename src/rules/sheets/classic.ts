// What the sheets of the two old-school games share.
import { ABILITIES, type Ability } from '../rulesets/abilities.ts';
import type { Character } from '../rulesets/ruleset.ts';
import { figureNamed, type SheetFigures } from './figures.ts';
import { plus } from './formulas.ts';
import type { RollFormula } from './rolls.ts';
import { type Use, type Weapon, weaponRoll } from './weapons.ts';

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  int: 'Intelligence',
  wis: 'Wisdom',
  dex: 'Dexterity',
  con: 'Constitution',
  cha: 'Charisma',
};

export const AC_RULES = { also: ['Armour class', 'Armor class'], min: -20, max: 20 } as const;
export const TO_ROLL = { min: -20, max: 40 } as const;
export const SKILL_RANGE = { min: -99, max: 200 } as const;
export const MODIFIER = { kind: 'modifier', min: -20, max: 20 } as const;

/** The part of a sheet from which its armour class is worked out. */
export interface Worn<Suit extends string = string> {
  wearing: Suit | 'none';
  shield: boolean;
  /** A positive one is better armour. */
  acBonus: number;
}

/** Each field as it was last written, or else as it started. */
export function asWritten<Fields extends object>({ written }: Character, start: Fields): Fields {
  const fields = Object.entries(start).map(([name, value]) => [name, written[name]?.value ?? value]);
  return Object.fromEntries(fields);
}

/** What is added to one attack, besides the weapon's own bonuses. */
export interface Edge {
  toHit: number;
  toDamage: number;
  thac0: number;
}

/** A hit always does at least 1. */
export function attack(weapon: Weapon, use: Use, { toHit, toDamage, thac0 }: Edge): RollFormula {
  const damage = plus(weapon.damage, weapon.toDamage + toDamage);
  const dice = plus('1d20', weapon.toHit + toHit);
  return { ...weaponRoll(weapon, use), dice, damage: damage.includes('-') ? `{${damage},1}kh1` : damage, thac0 };
}

export const UNARMED: Weapon = { name: 'Unarmed', uses: ['melee'], damage: '1d2', toHit: 0, toDamage: 0 };

/** `figure` is the name of the number that it needs. */
export function savingThrow(key: string, against: string, figure: string, modifier: number = 0): RollFormula {
  const roll = { key: `save/${key}`, name: `Save: ${against}`, group: 'Saves', short: against };
  return { ...roll, dice: plus('1d20', modifier), target: { compare: '>=', value: figure } };
}

/** The score or under on a d20. */
export function abilityChecks(figures: SheetFigures): RollFormula[] {
  return ABILITIES.flatMap((ability): RollFormula[] => {
    const short = ability.toUpperCase();
    const roll = { key: `check/${ability}`, name: `${short} check`, group: 'Checks', short, dice: '1d20' };
    return figureNamed(figures, short) ? [{ ...roll, target: { compare: '<=', value: short } }] : [];
  });
}

export function encounterRoll(key: string, name: string, dice: string): RollFormula {
  return { key, name, group: 'Encounters', dice };
}

/** 0 where the sheet lacks it. */
export function valueNamed(figures: SheetFigures, name: string): number {
  return figureNamed(figures, name)?.value ?? 0;
}
