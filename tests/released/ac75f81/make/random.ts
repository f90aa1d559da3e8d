let state = 0;

export function seed(value) {
  state = value;
}

/** From 0 up to 1. A Weyl sequence through MurmurHash3's mixer. */
function random() {
  state = (state + 0x9e3779b9) | 0;
  let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

export const between = (min, max) => min + Math.floor(random() * (max - min + 1));
export const chance = (odds) => random() < odds;
export const pick = (items) => items[between(0, items.length - 1)];
export const maybe = (value, odds = 0.5) => (chance(odds) ? value : undefined);
export const range = (min, max) => Array.from({ length: max - min + 1 }, (_, index) => min + index);
export const several = (min, max, make) => range(1, between(min, max)).map(make);

export const shuffled = (items) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
