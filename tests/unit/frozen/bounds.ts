import { times } from './game.ts';

// Each of these gives values that a field takes, and values that it does not.
export const whole = (min, max) => [
  [min, max],
  [min - 1, max + 1],
];
export const from = (min) => [[min], [min - 1]];
const sized = (min, max, make) => whole(min, max).map((sizes) => sizes.filter((size) => size >= 0).map(make));
export const text = (min, max) => sized(min, max, (size) => 'a'.repeat(size));
export const list = (min, max, item) => sized(min, max, (size) => times(size, () => item));
