import type { KnownModifier, SheetRoll } from '../../registries/ruleset-views.ts';
import { AGAINST_MAGIC, abilityChecks, attack, damageRoll, savingThrow } from '../sheet-parts/index.ts';
import { armsOf } from './sheet/figures.ts';
import { effectOf } from './sheet/scores.ts';
import { type HouseSheet, type SheetLine, sectionLines } from './sheet/types.ts';

/** Until weapons are written on it, the sheet offers the sizes of die that most of them have. */
const DAMAGE_DICE = [4, 6, 8, 10];

const numberIn = (line: SheetLine | undefined): number => Number(line?.value.replace('−', '-') ?? 0);

/** The line of a dwarf's, gnome's or halfling's bonus, such as "Against poison, rods, staves, wands and spells". */
const isHardiness = ({ label }: SheetLine): boolean => label.startsWith('Against ');

function hardiness(sheet: HouseSheet, against: string): number {
  const line = sectionLines(sheet, 'saves').find(isHardiness);
  const poison = /\bpoison\b/i.test(against) && line?.label.includes('poison');
  return poison || AGAINST_MAGIC.test(against) ? numberIn(line) : 0;
}

export function sheetRolls(sheet: HouseSheet): SheetRoll[] {
  const { thac0 } = sheet;
  if (thac0 === null) return [];
  const [toHit, damage] = [effectOf(sheet, 'str', 'To hit'), effectOf(sheet, 'str', 'Damage')];
  const melee = DAMAGE_DICE.map((die) => attack(`Melee, 1d${die}`, thac0, toHit, damageRoll(1, die, damage)));
  const missile = attack('Missile, 1d6', thac0, effectOf(sheet, 'dex', 'Missile attacks'), '1d6');
  // One save covers paralysis, poison and death, and a bonus against poison holds for only one of them.
  const saves = sectionLines(sheet, 'saves')
    .filter((line) => !isHardiness(line))
    .map((line) =>
      savingThrow(line.label, numberIn(line), AGAINST_MAGIC.test(line.label) ? hardiness(sheet, line.label) : 0),
    );
  const written = armsOf(sheet).map(({ name, toHit, dice }) =>
    attack(name, thac0, toHit, dice ? damageRoll(dice.count, dice.sides, dice.plus) : undefined),
  );
  return [...(written.length > 0 ? written : [...melee, missile]), ...saves, ...abilityChecks(sheet.abilities)];
}

/** DEX does not change initiative in this game: its reaction adjustment is for surprise. */
export function calledModifier(sheet: HouseSheet, label: string): KnownModifier | null {
  if (sheet.thac0 === null) return null;
  if (/\bsurprised?\b/i.test(label)) return { modifier: effectOf(sheet, 'dex', 'Reaction'), why: 'DEX' };
  if (!/\bsav(e|es|ing)\b/i.test(label)) return null;
  const racial = hardiness(sheet, label);
  if (racial) return { modifier: racial, why: `${sheet.race}’s CON` };
  return /\bpoison\b/i.test(label) ? { modifier: effectOf(sheet, 'con', 'Poison saves'), why: 'CON' } : null;
}
