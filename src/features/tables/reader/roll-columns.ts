import { meaningOf } from './headings.ts';
import { rangeIn } from './rolls.ts';

/** What a table's rolls are headed, and each row's roll as text. */
export interface Rolls {
  heading: string;
  cells: string[];
}

/** The sides of a heading's die, if it can stand for one digit of a roll. */
const digitDie = (heading: string = ''): string | undefined => /^1?d([2-8])$/i.exec(heading)?.[1];

/** Whether two headings share one roll: From and To, or a die for the tens and one for the units. */
export function shareRoll(first: string | undefined, second: string | undefined): boolean {
  return meaningOf(second) === 'to' || Boolean(digitDie(first) && digitDie(second));
}

/** The rolls in one column, or in two that share them. */
export function rollsInColumn([first = '', second]: readonly string[], rows: readonly (readonly string[])[]): Rolls {
  if (!digitDie(first) || !digitDie(second)) {
    return { heading: first, cells: rows.map((cells) => cells.filter(Boolean).join('–')) };
  }
  // Books print the tens once, beside the first of their rows.
  let tens = '';
  const cells = rows.map(([own, units = '']) => {
    tens = own || tens;
    const range = rangeIn(units);
    return range ? `${tens}${range.min}–${tens}${range.max}` : '';
  });
  return { heading: `d${digitDie(first)}${digitDie(second)}`, cells };
}

/** Gives each row as many faces as its weight. A cell that is no weight has no roll. */
export function rollsByWeight(weights: readonly string[]): Rolls {
  let faces = 0;
  const cells = weights.map((cell) => {
    const weight = Number(/^([1-9]\d{0,3}) ?%?$/.exec(cell)?.[1] ?? 0);
    faces += weight;
    return weight ? `${faces - weight + 1}–${faces}` : '';
  });
  return { heading: '', cells };
}
