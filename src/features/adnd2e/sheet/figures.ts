import type { Figure, Figures } from '../../../registries/ruleset-views.ts';
import { signed } from '../../../rules/index.ts';
import { classicFigures, diceText, linesIn, readWeapon, type WrittenWeapon } from '../../sheet-parts/index.ts';
import { exceptionalText } from '../words.ts';
import { effectOf } from './scores.ts';
import { type HouseSheet, sectionLines } from './types.ts';

/** A written weapon with all that the scores add to it. `dice.plus` is the whole of the damage bonus. */
export interface Arm extends Pick<WrittenWeapon, 'dice'> {
  name: string;
  isMissile: boolean;
  toHit: number;
}

const MISSILE = /bow\b|\bsling\b|\bblowgun\b/i;

export function figures(sheet: HouseSheet): Figures {
  const { scores, vitals } = classicFigures(sheet);
  const { exceptionalStrength } = sheet;
  const whole = (score: Figure): Figure =>
    score.short === 'STR' && exceptionalStrength
      ? { ...score, value: `18/${exceptionalText(exceptionalStrength)}` }
      : score;
  return { scores: scores.map(whole), vitals };
}

/** Besides hit points and THAC0. */
export function levelFigures(sheet: HouseSheet): Omit<Figure, 'short'>[] {
  const attacks = sectionLines(sheet, 'combat').filter(({ label }) => label === 'Melee attacks');
  const saves = sectionLines(sheet, 'saves').map((save) => ({ ...save, label: `Save: ${save.label.toLowerCase()}` }));
  return [...attacks, ...saves, ...sectionLines(sheet, 'class')];
}

export function armsOf(sheet: HouseSheet): Arm[] {
  return linesIn(sheet.weapons).map((name) => {
    const { dice, bonus } = readWeapon(name);
    const isMissile = MISSILE.test(name);
    const toHit = bonus + (isMissile ? effectOf(sheet, 'dex', 'Missile attacks') : effectOf(sheet, 'str', 'To hit'));
    const damage = bonus + (isMissile ? 0 : effectOf(sheet, 'str', 'Damage'));
    return { name, isMissile, toHit, dice: dice && { ...dice, plus: dice.plus + damage } };
  });
}

export function armText({ isMissile, toHit, dice }: Arm): string {
  const damage = dice ? diceText(dice.count, dice.sides, dice.plus) : 'no damage dice written';
  return `${isMissile ? 'missile' : 'melee'} ${toHit === 0 ? '' : `${signed(toHit)} to hit, `}${damage}`;
}
