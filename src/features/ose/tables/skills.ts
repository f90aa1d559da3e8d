import { THIEF_SKILLS } from '../../../rules/rulesets/ose-level0/tables/skills.ts';

/** Each skill's chance as it is printed, given its number. */
export function thiefSkills(
  chanceOf: (skill: string, byLevel: number[]) => number | undefined,
): { skill: string; chance: string }[] {
  return Object.entries(THIEF_SKILLS).map(([skill, byLevel]) => ({
    skill,
    chance: `${chanceOf(skill, byLevel)}${skill === 'Hear noise' ? ' in 6' : '%'}`,
  }));
}

const UNDEAD = ['1', '2', '2*', '3', '4', '5', '6', '7–9'];
/** What a cleric needs against each kind of undead moves one step along this at each level. */
const TURNING = ['11', '9', '7', 'T', 'T', 'D'];

/** "1 HD 7, 2 HD 9, 2* HD 11": the roll needed on 2d6. T turns and D destroys, with no roll. */
export function turningAt(level: number): string {
  const steps = UNDEAD.slice(0, level + 2).map((dice, index) => `${dice} HD ${TURNING[level + 1 - index] ?? 'D'}`);
  return steps.join(', ');
}
