import type { ClassRules } from '../../../rules/rulesets/ose-level0/tables/classes.ts';
import { CLASS_RULES, type ClassId } from '../../../rules/rulesets/ose-level0/tables/classes.ts';
import { ARMOUR_IDS, type ArmourId, type WeaponId } from '../../../rules/rulesets/ose-level0/tables/gear.ts';
import { type Saves, saves } from './level0.ts';
import type { Trait } from './races.ts';

export interface CharacterClass extends ClassRules {
  /** Its saves, a row for every so many levels. THAC0 improves at the same levels. */
  levelsInRow: number;
  saves: readonly Saves[];
  /** Spells a day of each spell level, from level 1. */
  spells?: readonly (readonly number[])[];
  armour: readonly ArmourId[];
  shield: boolean;
  /** Absent where any weapon will do. */
  weapons?: { rule: 'only' | 'except'; list: readonly WeaponId[] };
  traits: readonly Trait[];
}

/** For each row of a class's saves. */
export const THAC0S = [19, 17, 14, 12, 10] as const;

const SHORT_SAVES = [saves(8, 9, 10, 13, 12), saves(6, 7, 8, 10, 10), saves(4, 5, 6, 7, 8), saves(2, 3, 4, 4, 6)];

const DIVINE = [
  [],
  [1],
  [2],
  [2, 1],
  [2, 2],
  [2, 2, 1, 1],
  [2, 2, 2, 1, 1],
  [3, 3, 2, 2, 1],
  [3, 3, 3, 2, 2],
  [4, 4, 3, 3, 2],
  [4, 4, 4, 3, 3],
  [5, 5, 4, 4, 3],
  [5, 5, 5, 4, 4],
  [6, 5, 5, 5, 4],
];
const ARCANE = [
  [1],
  [2],
  [2, 1],
  [2, 2],
  [2, 2, 1],
  [2, 2, 2],
  [3, 2, 2, 1],
  [3, 3, 2, 2],
  [3, 3, 3, 2, 1],
  [3, 3, 3, 3, 2],
  [4, 3, 3, 3, 2, 1],
  [4, 4, 3, 3, 3, 2],
  [4, 4, 4, 3, 3, 3],
  [4, 4, 4, 4, 3, 3],
];

const ANY_ARMOUR = { armour: ARMOUR_IDS, shield: true };

const SHORT_FOLK = { rule: 'except', list: ['long bow', 'two-handed sword'] } as const;

export const CLASSES: Record<ClassId, CharacterClass> = {
  cleric: {
    ...CLASS_RULES.cleric,
    levelsInRow: 4,
    saves: [saves(11, 12, 14, 16, 15), saves(9, 10, 12, 14, 12), saves(6, 7, 9, 11, 9), saves(3, 5, 7, 8, 7)],
    spells: DIVINE,
    ...ANY_ARMOUR,
    weapons: { rule: 'only', list: ['club', 'mace', 'sling', 'staff', 'war hammer'] },
    traits: ['turning'],
  },
  dwarf: {
    ...CLASS_RULES.dwarf,
    levelsInRow: 3,
    saves: SHORT_SAVES,
    ...ANY_ARMOUR,
    weapons: SHORT_FOLK,
    traits: ['stonework'],
  },
  elf: {
    ...CLASS_RULES.elf,
    levelsInRow: 3,
    saves: [saves(12, 13, 13, 15, 15), saves(10, 11, 11, 13, 12), saves(8, 9, 9, 10, 10), saves(6, 7, 8, 8, 8)],
    spells: ARCANE,
    ...ANY_ARMOUR,
    traits: ['secretDoors'],
  },
  fighter: {
    ...CLASS_RULES.fighter,
    levelsInRow: 3,
    saves: [
      saves(12, 13, 14, 15, 16),
      saves(10, 11, 12, 13, 14),
      saves(8, 9, 10, 10, 12),
      saves(6, 7, 8, 8, 10),
      saves(4, 5, 6, 5, 8),
    ],
    ...ANY_ARMOUR,
    traits: [],
  },
  halfling: {
    ...CLASS_RULES.halfling,
    levelsInRow: 3,
    saves: SHORT_SAVES,
    ...ANY_ARMOUR,
    weapons: SHORT_FOLK,
    traits: ['hiding', 'quick'],
  },
  'magic-user': {
    ...CLASS_RULES['magic-user'],
    levelsInRow: 5,
    saves: [saves(13, 14, 13, 16, 15), saves(11, 12, 11, 14, 12), saves(8, 9, 8, 11, 8)],
    spells: ARCANE,
    armour: [],
    shield: false,
    weapons: { rule: 'only', list: ['dagger', 'silver dagger'] },
    traits: [],
  },
  thief: {
    ...CLASS_RULES.thief,
    levelsInRow: 4,
    saves: [saves(13, 14, 13, 16, 15), saves(12, 13, 11, 14, 13), saves(10, 11, 9, 12, 10), saves(8, 9, 7, 10, 8)],
    armour: ['leather'],
    shield: false,
    traits: ['backStab'],
  },
};

export function combatAt(id: ClassId, level: number): { thac0: number; saves: Saves } {
  const row = Math.floor((level - 1) / CLASSES[id].levelsInRow);
  return { thac0: THAC0S[row] as number, saves: CLASSES[id].saves[row] as Saves };
}

/** Besides those of the character's race. */
export function classTraits(id: ClassId, level: number): Trait[] {
  const later: (Trait | false)[] = [
    id === 'cleric' && level === 1 && 'lateSpells',
    id === 'thief' && level >= 4 && 'readLanguages',
    id === 'thief' && level >= 10 && 'scrolls',
  ];
  return [...CLASSES[id].traits, ...later.filter((trait) => trait !== false)];
}
