import type { ClassId } from './classes.ts';
import { ARMOUR_IDS, type ArmourId } from './gear.ts';

export const SAVES = ['death', 'wands', 'paralysis', 'breath', 'spells'] as const;
export type Saves = Record<(typeof SAVES)[number], number>;

function saves(death: number, wands: number, paralysis: number, breath: number, spells: number): Saves {
  return { death, wands, paralysis, breath, spells };
}

export interface ClassCombat {
  /** Its saves, a row for every so many levels. THAC0 improves at the same levels. */
  levelsInRow: number;
  saves: readonly Saves[];
  armour: readonly ArmourId[];
  shield: boolean;
}

export const LEVEL_0_COMBAT = { thac0: 20, saves: saves(14, 15, 16, 17, 18) } as const;

/** In feet a turn, before encumbrance. */
export const MOVEMENT = 120;

/** For each row of a class's saves. */
export const THAC0S = [19, 17, 14, 12, 10] as const;

const SHORT_SAVES = [saves(8, 9, 10, 13, 12), saves(6, 7, 8, 10, 10), saves(4, 5, 6, 7, 8), saves(2, 3, 4, 4, 6)];

const ANY_ARMOUR = { armour: ARMOUR_IDS, shield: true };

export const CLASS_COMBAT: Record<ClassId, ClassCombat> = {
  cleric: {
    levelsInRow: 4,
    saves: [saves(11, 12, 14, 16, 15), saves(9, 10, 12, 14, 12), saves(6, 7, 9, 11, 9), saves(3, 5, 7, 8, 7)],
    ...ANY_ARMOUR,
  },
  dwarf: {
    levelsInRow: 3,
    saves: SHORT_SAVES,
    ...ANY_ARMOUR,
  },
  elf: {
    levelsInRow: 3,
    saves: [saves(12, 13, 13, 15, 15), saves(10, 11, 11, 13, 12), saves(8, 9, 9, 10, 10), saves(6, 7, 8, 8, 8)],
    ...ANY_ARMOUR,
  },
  fighter: {
    levelsInRow: 3,
    saves: [
      saves(12, 13, 14, 15, 16),
      saves(10, 11, 12, 13, 14),
      saves(8, 9, 10, 10, 12),
      saves(6, 7, 8, 8, 10),
      saves(4, 5, 6, 5, 8),
    ],
    ...ANY_ARMOUR,
  },
  halfling: {
    levelsInRow: 3,
    saves: SHORT_SAVES,
    ...ANY_ARMOUR,
  },
  'magic-user': {
    levelsInRow: 5,
    saves: [saves(13, 14, 13, 16, 15), saves(11, 12, 11, 14, 12), saves(8, 9, 8, 11, 8)],
    armour: [],
    shield: false,
  },
  thief: {
    levelsInRow: 4,
    saves: [saves(13, 14, 13, 16, 15), saves(12, 13, 11, 14, 13), saves(10, 11, 9, 12, 10), saves(8, 9, 7, 10, 8)],
    armour: ['leather'],
    shield: false,
  },
};

export function combatAt(id: ClassId | null, level: number): { thac0: number; saves: Saves } {
  if (!id || level < 1) return LEVEL_0_COMBAT;
  const row = Math.floor((level - 1) / CLASS_COMBAT[id].levelsInRow);
  return { thac0: THAC0S[row] as number, saves: CLASS_COMBAT[id].saves[row] as Saves };
}
