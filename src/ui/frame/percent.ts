const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 3 });

/** A chance in words. Rounding never makes it look certain or impossible. */
export function percent(chance: number): string {
  if (chance < 0.0001) return 'under 0.01%';
  return chance > 0.999 && chance < 1 - 1e-12 ? 'over 99.9%' : PERCENT.format(chance);
}
