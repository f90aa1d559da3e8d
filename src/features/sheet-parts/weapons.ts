import { signed } from '../../rules/index.ts';
import type { WrittenSheet } from './written.ts';

/** What a line such as "Long sword +1 (1d8)" says in figures. */
export interface WrittenWeapon {
  /** Null where the line names no dice. */
  dice: { count: number; sides: number; plus: number } | null;
  /** To hit and to damage. */
  bonus: number;
}

/** The part of a sheet from which its armour class is worked out. */
export interface Worn<Suit extends string = string> {
  wearing: Suit | 'none';
  shield: boolean;
  /** A positive one is better armour. */
  acBonus: number;
}

const DICE = /(?<![\p{L}\d])([1-9]\d?)?d([1-9]\d{0,2})(?!\d)([+−-]\d{1,2}\b)?/iu;
const BONUS = /(?:\+|(?<![\p{L}\d])[−-])\d\b/u;

const numberIn = (text: string | undefined): number => Number(text?.replace('−', '-') ?? 0);

export function readWeapon(line: string): WrittenWeapon {
  const [found, count = '1', sides, plus] = DICE.exec(line) ?? [];
  const dice = found ? { count: Number(count), sides: Number(sides), plus: numberIn(plus) } : null;
  return { dice, bonus: numberIn(BONUS.exec(line.replace(DICE, ''))?.[0]) };
}

/** "1d6+1", or "1d6" where there is nothing to add. */
export function diceText(count: number, sides: number, modifier: number = 0): string {
  return `${count}d${sides}${modifier === 0 ? '' : signed(modifier)}`;
}

/** The notation for a weapon's damage. A hit always does at least 1. */
export function damageRoll(count: number, sides: number, modifier: number): string {
  const dice = diceText(count, sides, modifier).replace('−', '-');
  return modifier < 0 ? `{${dice},1}kh1` : dice;
}

export function armourWriting({ written }: WrittenSheet): WrittenSheet['written'][string] | undefined {
  return written.wearing ?? written.shield ?? written.acBonus;
}
