import { sum } from '../../rules/index.ts';

/** The chance of each whole number from `min` up. */
export interface Distribution {
  min: number;
  chances: number[];
}

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Adds `weight` times each of the chances into `target`, from `offset` on. */
function pour(target: number[], offset: number, chances: readonly number[], weight: number): void {
  for (let index = 0; index < chances.length; index++) {
    target[offset + index] = (target[offset + index] ?? 0) + (chances[index] ?? 0) * weight;
  }
}

export function fairDie(sides: number): Distribution {
  return { min: 1, chances: zeros(sides).fill(1 / sides) };
}

/** The total of two separate rolls. */
export function add(a: Distribution, b: Distribution): Distribution {
  const chances = zeros(a.chances.length + b.chances.length - 1);
  for (const [index, chance] of b.chances.entries()) pour(chances, index, a.chances, chance);
  return { min: a.min + b.min, chances };
}

/** Drops the far tails, whose chances no percentile could show. They are most of a long sum, and of its cost. */
export function trimmed({ min, chances }: Distribution): Distribution {
  const counts = (chance: number): boolean => chance > 1e-30;
  const first = chances.findIndex(counts);
  return { min: min + first, chances: chances.slice(first, chances.findLastIndex(counts) + 1) };
}

export function negate({ min, chances }: Distribution): Distribution {
  return { min: 1 - min - chances.length, chances: chances.toReversed() };
}

/** The total of `count` dice. */
export function sumOf(count: number, die: Distribution): Distribution {
  return Array.from({ length: count }, () => die).reduce(add, { min: 0, chances: [1] });
}

/** The total of the highest `keep` of `count` fair dice. */
export function bestOf(count: number, sides: number, keep: number): Distribution {
  return highestDistribution(count, fairDie(sides), keep);
}

/**
 * The total of the highest `keep` of `count` dice, fair or not. It goes down the faces and asks how many
 * of the dice still unplaced show each one, which avoids listing every throw.
 */
export function highestDistribution(count: number, die: Distribution, keep: number): Distribution {
  if (keep >= count) return sumOf(count, die);
  const top = die.chances.length - 1;
  const noTotals = (): number[][] => Array.from({ length: keep + 1 }, (_, kept) => zeros(kept * top + 1));
  // For each number of dice kept so far, the chance of each total. Faces count from 0 here.
  let totals = [[1]];
  for (let face = top; face >= 0; face--) {
    const share = (die.chances[face] ?? 0) / (sum(die.chances.slice(0, face + 1)) || 1);
    const next = noTotals();
    for (const [kept, chances] of totals.entries()) {
      const showing = binomial(count - kept, share);
      const room = keep - kept;
      const taking = [...showing.slice(0, room), sum(showing.slice(room))];
      for (const [taken, weight] of taking.entries()) pour(next[kept + taken] ?? [], taken * face, chances, weight);
    }
    totals = next;
  }
  return { min: keep * die.min, chances: totals[keep] ?? [] };
}

/** The chance of each number of hits. Logarithms keep a large pool from overflowing. */
function binomial(tries: number, chance: number): number[] {
  if (chance === 0 || chance === 1) return zeros(tries + 1).with(chance * tries, 1);
  const odds = Math.log(chance / (1 - chance));
  let log = tries * Math.log1p(-chance);
  return zeros(tries + 1).map((_, hits) => {
    if (hits > 0) log += odds + Math.log((tries - hits + 1) / hits);
    return Math.exp(log);
  });
}

export function mean({ min, chances }: Distribution): number {
  return min + sum(chances.map((chance, index) => chance * index));
}

export function variance(odds: Distribution): number {
  const centre = mean(odds) - odds.min;
  return sum(odds.chances.map((chance, index) => chance * (index - centre) ** 2));
}

/** The share of a normal distribution that is less than so many deviations above its mean, to within 0.0002. */
export function normalBelow(deviations: number): number {
  return 1 / (1 + Math.exp(-1.5976 * deviations - 0.070566 * deviations ** 3));
}

/** From 0 to 1: the share of rolls below the value, with half of the ties. */
export function percentile({ min, chances }: Distribution, value: number): number {
  const weigh = (other: number): number => (other === value ? 0.5 : Number(other < value));
  // Dividing by the whole keeps rounding from giving a share above 1.
  return sum(chances.map((chance, index) => chance * weigh(min + index))) / sum(chances);
}
