/** In 6, from level 1. */
export const HEAR_NOISE = [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5];

/** From level 1. All but hearing are in per cent. */
const THIEF_SKILLS = {
  'Climb sheer surfaces': [87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99],
  'Find or remove treasure traps': [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99],
  'Hear noise': HEAR_NOISE,
  'Hide in shadows': [10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99],
  'Move silently': [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99],
  'Open locks': [15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99],
  'Pick pockets': [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 105, 115, 125],
};

export function thiefSkills(level: number): { skill: string; chance: string }[] {
  return Object.entries(THIEF_SKILLS).map(([skill, chances]) => ({
    skill,
    chance: `${chances[level - 1]}${chances === HEAR_NOISE ? ' in 6' : '%'}`,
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
