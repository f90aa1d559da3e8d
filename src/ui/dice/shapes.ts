interface Shape {
  outline: string;
  /** Where the number sits. */
  y: number;
}

const SQUARE: Shape = { outline: 'M9 3h22q6 0 6 6v22q0 6-6 6H9q-6 0-6-6V9q0-6 6-6z', y: 20 };
const KITE: Shape = { outline: 'M20 1 39 18v6L20 39 1 24v-6z', y: 21 };
const ROUND: Shape = { outline: 'M20 2a18 18 0 1 0 0 36 18 18 0 0 0 0-36z', y: 20 };

const SHAPES: Record<number, Shape> = {
  4: { outline: 'M20 2 39 36H1z', y: 25 },
  6: SQUARE,
  8: { outline: 'M20 1 39 20 20 39 1 20z', y: 20 },
  10: KITE,
  12: { outline: 'M20 1 39 15l-7 23H8L1 15z', y: 22 },
  20: { outline: 'M20 1 37 10v20l-17 9-17-9V10z', y: 20 },
  100: KITE,
};

export function shapeOf(sides: number): Shape {
  return SHAPES[sides] ?? ROUND;
}

/** The pips of a d6, as dots for a round pen. */
export function pipsOf(face: number): string {
  const pairs = ['M12 28h0M28 12h0', 'M12 12h0M28 28h0', 'M12 20h0M28 20h0'].slice(0, Math.floor(face / 2));
  return pairs.join('') + (face % 2 ? 'M20 20h0' : '');
}

/** For the faces 1 to 3 of the d3 that a Fate die is. */
export const FATE_FACES = [
  { name: 'minus', bars: 'M11 20h18' },
  { name: 'blank', bars: '' },
  { name: 'plus', bars: 'M11 20h18M20 11v18' },
];
