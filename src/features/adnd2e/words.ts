import { figure } from '../../rules/phrases.ts';
import { baseXp } from '../../rules/rulesets/adnd2e-house/experience.ts';
import type { ClassLevel, XpRoll } from '../../rules/rulesets/adnd2e-house/types.ts';

/** A d100 as the books print it: 07, or 00 for 100. */
export function exceptionalText(roll: number): string {
  return String(roll % 100).padStart(2, '0');
}

/** "8,000 + (55 − 10)% of 8,000 = 11,600". */
export function xpSum({ roll, base, gap, xp }: XpRoll): string {
  const working = `${figure(base)} + (${roll} − 10)% of ${figure(gap)}`;
  return roll < 10 && xp === base ? `${working}, held at ${figure(xp)}` : `${working} = ${figure(xp)}`;
}

/** H4's warning, or null where the XP fits the level. */
export function xpWarning({ class: id, level, xp }: ClassLevel): string | null {
  const [base, next] = [baseXp(id, level), baseXp(id, level + 1)];
  if (xp >= base && xp < next) return null;
  return `${figure(xp)} XP does not fit a level ${level} ${id}, who has ${figure(base)} to ${figure(next - 1)}.`;
}

/** "fighter 3/mage 2". */
export function classLevels(classes: readonly Omit<ClassLevel, 'xp'>[]): string {
  return classes.map((each) => `${each.class} ${each.level}`).join('/');
}
