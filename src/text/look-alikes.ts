import { distance } from 'fastest-levenshtein';
import unhomoglyph from 'unhomoglyph';
import { visiblePart } from './tidy.ts';

/** Short names often differ by one letter, and belong to different people. */
const SHORTEST_NEAR = 5;

/** Unicode's skeleton, in which a Cyrillic “а” is an “a”, “rn” is “m”, and “I”, “l” and “1” are one. */
const skeleton = (name: string): string => unhomoglyph(visiblePart(name).normalize('NFKD')).normalize('NFD');

/** Two names look alike if they share one of these. A handle is the same in any case. */
export function looksOf(name: string): string[] {
  const plain = name.normalize('NFKC');
  return [plain, plain.toLowerCase(), plain.toUpperCase()].map(skeleton);
}

export function lookAlike(name: string): (other: string) => boolean {
  const looks = looksOf(name);
  return (other) => looksOf(other).some((look) => looks.includes(look));
}

/** A name's letters alone, without accents, digits or punctuation. */
export function stemOf(name: string): string {
  const stem = skeleton(
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/^[\d\p{P}]+|[\d\p{P}]+$/gu, ''),
  );
  return stem.toLowerCase().replace(/\P{L}/gu, '') || name;
}

/** Whether one person might go by both stems: “Sam” and “Sam_”, “Sam2”, “Sám” or “Sam the Real”. */
export function areNear(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.length < 3) return a === b;
  return long.startsWith(short) || long.endsWith(short) || (long.length >= SHORTEST_NEAR && distance(a, b) <= 1);
}
