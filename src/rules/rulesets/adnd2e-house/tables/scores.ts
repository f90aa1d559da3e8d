// What scores give in a fight. Each list is by score, from 1 to 25.

/** The top of each band of exceptional Strength. 100 is written 00. */
export const EXCEPTIONAL_BANDS = [50, 75, 90, 99, 100];

export const STR_TO_HIT = {
  values: [-5, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 3, 3, 4, 4, 5, 6, 7],
  exceptional: [1, 2, 2, 2, 3],
};
export const STR_DAMAGE = {
  values: [-4, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 7, 8, 9, 10, 11, 12, 14],
  exceptional: [3, 3, 4, 5, 6],
};
/** For surprise, and for missiles. */
export const DEX_REACTION = [-6, -4, -3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5];
export const DEX_ARMOUR_CLASS = [5, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -4, -4, -5, -5, -5, -6, -6];
export const CON_POISON = [-2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4];

/** The saving throw bonus of dwarves, gnomes and halflings, by CON. */
export const HARDINESS = [
  { max: 3, bonus: 0 },
  { max: 6, bonus: 1 },
  { max: 10, bonus: 2 },
  { max: 13, bonus: 3 },
  { max: 17, bonus: 4 },
  { max: 19, bonus: 5 },
];
