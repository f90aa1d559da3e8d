import { bandOf, type Scores } from '../../../rules/index.ts';
import { MODIFIER_BANDS } from '../../../rules/rulesets/ose-level0/tables/modifiers.ts';

/** What a sheet adds to each band of scores. `minor` is the gentler scale of initiative and reactions. */
export const SCORE_BANDS = [
  {
    ...MODIFIER_BANDS[0],
    minor: -2,
    openDoors: 1,
    literacy: 'illiterate, with broken speech',
    retainers: 1,
    loyalty: 4,
  },
  { ...MODIFIER_BANDS[1], minor: -1, openDoors: 1, literacy: 'illiterate', retainers: 2, loyalty: 5 },
  { ...MODIFIER_BANDS[2], minor: -1, openDoors: 1, literacy: 'basic literacy', retainers: 3, loyalty: 6 },
  { ...MODIFIER_BANDS[3], minor: 0, openDoors: 2, literacy: 'literate', retainers: 4, loyalty: 7 },
  { ...MODIFIER_BANDS[4], minor: 1, openDoors: 3, literacy: 'literate', retainers: 5, loyalty: 8 },
  { ...MODIFIER_BANDS[5], minor: 1, openDoors: 4, literacy: 'literate', retainers: 6, loyalty: 9 },
  { ...MODIFIER_BANDS[6], minor: 2, openDoors: 5, literacy: 'literate', retainers: 7, loyalty: 10 },
] as const;

export interface Modifiers {
  /** `openDoors` is a chance in 6. */
  str: { melee: number; openDoors: number };
  int: { languages: number; literacy: string };
  wis: { magicSaves: number };
  /** A positive `ac` is better armour, in either form. */
  dex: { ac: number; missile: number; initiative: number };
  con: { hp: number };
  cha: { reactions: number; retainers: number; loyalty: number };
}

export function modifiersOf(scores: Scores): Modifiers {
  const band = (score: number): (typeof SCORE_BANDS)[number] => bandOf(SCORE_BANDS, score);
  const { str, int, wis, dex, con, cha } = scores;
  return {
    str: { melee: band(str).modifier, openDoors: band(str).openDoors },
    int: { languages: band(int).languages, literacy: band(int).literacy },
    wis: { magicSaves: band(wis).modifier },
    dex: { ac: band(dex).modifier, missile: band(dex).modifier, initiative: band(dex).minor },
    con: { hp: band(con).modifier },
    cha: { reactions: band(cha).minor, retainers: band(cha).retainers, loyalty: band(cha).loyalty },
  };
}
