import { refuse } from '../../refusal.ts';
import { span } from '../../tables/table.ts';
import type { Range } from './tables/row.ts';

/** A replay reads these. A higher limit could hold only for entries of a later `v`. */
export const TABLE_LIMITS = { rows: 1000, sides: 10_000, item: 200, damageDie: 20 } as const;

/** Sorts rows by their rolls, and refuses them unless each face of a die has exactly one. `at` is a row's number. */
export function inDieOrder<T extends Range & { at: number }>(rows: readonly T[]): T[] {
  const backwards = rows.find((row) => row.min > row.max);
  if (backwards) {
    const { at, min, max } = backwards;
    refuse('malformed', `Row ${at} runs backwards, from ${min} to ${max}. Put the lower roll first.`);
  }
  const sorted = rows.toSorted((a, b) => a.min - b.min);
  for (const [index, row] of sorted.entries()) {
    const before = sorted[index - 1];
    const next = (before?.max ?? 0) + 1;
    if (before && row.min < next) {
      const both = span(row.min, Math.min(row.max, before.max));
      refuse('malformed', `Rows ${before.at} and ${row.at} overlap: both cover a roll of ${both}. Change one of them.`);
    }
    if (row.min > next) {
      const where = before ? `between rows ${before.at} and ${row.at}` : `before row ${row.at}`;
      const fix = before ? 'Add a row or widen a range.' : 'One die starts at 1. For others, such as 2d6, give “dice”.';
      refuse('malformed', `There is a gap ${where}: nothing covers a roll of ${span(next, row.min - 1)}. ${fix}`);
    }
  }
  return sorted;
}
