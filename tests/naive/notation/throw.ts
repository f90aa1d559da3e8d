// docs/notation.md: "Order of draws", "Recorded dice" and "Result".
import type { Stream } from '../crypto.ts';
import { type Faces, keptBy, type Roll, type Selection, type Sum, type Term } from './parse.ts';

const add = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const matches = ({ is, number }: Faces, value: number): boolean =>
  is === '=' ? value === number : is === '<=' ? value <= number : value >= number;

function select(values: number[], selection: Selection | undefined): number[] {
  if (!selection) return values;
  const keepsHigh = selection.how === 'kh' || selection.how === 'dl';
  return values
    .map((value, place) => ({ value, place }))
    .sort((a, b) => (keepsHigh ? b.value - a.value : a.value - b.value))
    .slice(0, keptBy(selection, values.length))
    .sort((a, b) => a.place - b.place)
    .map(({ value }) => value);
}

export function spelling({
  count,
  sides,
  fate,
  reroll,
  explosion,
  min,
  max,
  selection,
  success,
  failure,
}: Term): string {
  const faces = ({ is, number }: Faces): string => `${is === '=' ? '' : is}${number}`;
  const onHighest = explosion?.on.number === sides && explosion.on.is !== '<=';
  const explodes = explosion && explosion.how + (onHighest ? '' : faces(explosion.on));
  const selects = selection && selection.how + selection.number;
  return [
    `${count}d${fate ? 'F' : sides}`,
    reroll && reroll.how + faces(reroll.on),
    ...(explosion?.afterSelection ? [selects, explodes] : [explodes, min && `min${min}`, max && `max${max}`, selects]),
    success && `cs${success.is}${success.number}`,
    failure && `f${faces(failure)}`,
  ].join('');
}

function rerolledFrom({ reroll }: Term, first: number, die: () => number): number {
  let face = first;
  for (let left = reroll?.how === 'rr' ? 100 : 1; reroll && left > 0 && matches(reroll.on, face); left--) face = die();
  return face;
}

const worthOf = ({ fate, min = -Infinity, max = Infinity }: Term, face: number): number =>
  fate ? face - 2 : Math.min(Math.max(face, min), max);

function throwTerm(term: Term, die: () => number): number {
  const { explosion, selection, success, failure } = term;

  const rerolled = (face: number): number => rerolledFrom(term, face, die);
  const exploded = (first: number): number[] => {
    const worths = [first];
    let face = first;
    for (let left = explosion?.how === '!o' ? 1 : 20; explosion && left > 0 && matches(explosion.on, face); left--) {
      face = die();
      worths.push(explosion.how === '!p' ? face - 1 : face);
    }
    return explosion?.how === '!!' ? [add(worths)] : worths;
  };
  const bounded = (worth: number): number => worthOf(term, worth);

  const faces = Array.from({ length: term.count }, die);
  const kept = explosion?.afterSelection
    ? select(faces.map(rerolled), selection).flatMap(exploded)
    : select(faces.flatMap((face) => exploded(rerolled(face))).map(bounded), selection);
  const counted = (on?: Faces): number => kept.filter((worth) => on && matches(on, worth)).length;
  return success ? counted(success) - counted(failure) : add(kept);
}

function evaluate(sum: Sum, value: (term: Term) => number): number {
  if (sum.kind === 'number') return sum.number;
  if (sum.kind === 'term') return value(sum);
  if (sum.kind === 'group') {
    const values = sum.sums.map((part) => evaluate(part, value));
    return add(select(values, sum.selection));
  }
  const [left, right] = [evaluate(sum.left, value), evaluate(sum.right, value)];
  return { '+': left + right, '-': left - right, '*': left * right, '/': Math.floor(left / right) }[sum.kind];
}

export interface Totals {
  total: number;
}

/** Gives a function that throws one roll after another from the stream. `watch` is told of each term's faces. */
export function thrower(
  stream: Pick<Stream, 'die'>,
  watch?: (term: Term, faces: number[]) => void,
): (roll: Roll) => Totals {
  const seen = new Map<string, number>();
  const value = (term: Term): number => {
    const label = spelling(term);
    const nth = (seen.get(label) ?? 0) + 1;
    seen.set(label, nth);
    const faces: number[] = [];
    const worth = throwTerm(term, () => {
      const face = stream.die(nth > 1 ? `${label} (${nth})` : label, term.sides);
      faces.push(face);
      return face;
    });
    watch?.(term, faces);
    return worth;
  };
  return ({ repeats, sum, target }) => {
    const totals = Array.from({ length: repeats }, () => evaluate(sum, value));
    const successes = target && totals.map((total) => matches(target, total));
    return { total: add(totals), ...(repeats > 1 ? { totals, successes } : { success: successes?.[0] }) };
  };
}

/** Throws the rolls in order from one stream, and gives each one's totals. */
export const throwRolls = (rolls: Roll[], stream: Pick<Stream, 'die'>): Totals[] => rolls.map(thrower(stream));

/** The face of the one die that a term keeps, given all that it drew. Of dice that are worth the same, that is the first. */
export function keptFace(term: Term, drawn: number[]): number | undefined {
  const rerolls = drawn.slice(term.count);
  const faces = drawn.slice(0, term.count).map((face) => rerolledFrom(term, face, () => rerolls.shift() ?? 0));
  const [worth] = select(
    faces.map((face) => worthOf(term, face)),
    term.selection,
  );
  return faces.find((face) => worthOf(term, face) === worth);
}
