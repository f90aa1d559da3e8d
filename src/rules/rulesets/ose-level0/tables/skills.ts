/** In 6, from level 1. */
const HEAR_NOISE = [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5];

/** From level 1. All but hearing are in per cent. */
export const THIEF_SKILLS = {
  'Climb sheer surfaces': [87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99],
  'Find or remove treasure traps': [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99],
  'Hear noise': HEAR_NOISE,
  'Hide in shadows': [10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99],
  'Move silently': [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99],
  'Open locks': [15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99],
  'Pick pockets': [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 105, 115, 125],
};
