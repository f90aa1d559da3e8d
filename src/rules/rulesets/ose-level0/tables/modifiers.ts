import type { Scores } from '../../abilities.ts';
import { bandOf } from '../../bands.ts';

/** All six abilities share these bands, which start at 3. `minor` is for initiative and reactions, and `languages` for INT. */
export const MODIFIER_BANDS = [
  { max: 3, modifier: -3, minor: -2, languages: 0 },
  { max: 5, modifier: -2, minor: -1, languages: 0 },
  { max: 8, modifier: -1, minor: -1, languages: 0 },
  { max: 12, modifier: 0, minor: 0, languages: 0 },
  { max: 15, modifier: 1, minor: 1, languages: 1 },
  { max: 17, modifier: 2, minor: 1, languages: 2 },
  { max: 18, modifier: 3, minor: 2, languages: 3 },
] as const;

export function extraLanguageCount({ int }: Scores): number {
  return bandOf(MODIFIER_BANDS, int).languages;
}

/** O4, O14. The floor is on the total, not on the modifier. */
export function hitPoints(face: number, { con }: Scores): number {
  return Math.max(1, face + bandOf(MODIFIER_BANDS, con).modifier);
}
