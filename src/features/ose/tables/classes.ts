import type { ClassRules } from '../../../rules/rulesets/ose-level0/tables/classes.ts';
import { CLASS_RULES, type ClassId } from '../../../rules/rulesets/ose-level0/tables/classes.ts';
import { CLASS_COMBAT, type ClassCombat } from '../../../rules/rulesets/ose-level0/tables/combat.ts';
import type { WeaponId } from '../../../rules/rulesets/ose-level0/tables/gear.ts';
import type { Trait } from './races.ts';

export interface CharacterClass extends ClassRules, ClassCombat {
  /** Spells a day of each spell level, from level 1. */
  spells?: readonly (readonly number[])[];
  /** Absent where any weapon will do. */
  weapons?: { rule: 'only' | 'except'; list: readonly WeaponId[] };
  traits: readonly Trait[];
}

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

const SHORT_FOLK = { rule: 'except', list: ['long bow', 'two-handed sword'] } as const;

export const CLASSES: Record<ClassId, CharacterClass> = {
  cleric: {
    ...CLASS_RULES.cleric,
    ...CLASS_COMBAT.cleric,
    spells: DIVINE,
    weapons: { rule: 'only', list: ['club', 'mace', 'sling', 'staff', 'war hammer'] },
    traits: ['turning'],
  },
  dwarf: {
    ...CLASS_RULES.dwarf,
    ...CLASS_COMBAT.dwarf,
    weapons: SHORT_FOLK,
    traits: ['stonework'],
  },
  elf: {
    ...CLASS_RULES.elf,
    ...CLASS_COMBAT.elf,
    spells: ARCANE,
    traits: ['secretDoors'],
  },
  fighter: {
    ...CLASS_RULES.fighter,
    ...CLASS_COMBAT.fighter,
    traits: [],
  },
  halfling: {
    ...CLASS_RULES.halfling,
    ...CLASS_COMBAT.halfling,
    weapons: SHORT_FOLK,
    traits: ['hiding', 'quick'],
  },
  'magic-user': {
    ...CLASS_RULES['magic-user'],
    ...CLASS_COMBAT['magic-user'],
    spells: ARCANE,
    weapons: { rule: 'only', list: ['dagger', 'silver dagger'] },
    traits: [],
  },
  thief: {
    ...CLASS_RULES.thief,
    ...CLASS_COMBAT.thief,
    traits: ['backStab'],
  },
};

/** Besides those of the character's race. */
export function classTraits(id: ClassId, level: number): Trait[] {
  const later: (Trait | false)[] = [
    id === 'cleric' && level === 1 && 'lateSpells',
    id === 'thief' && level >= 4 && 'readLanguages',
    id === 'thief' && level >= 10 && 'scrolls',
  ];
  return [...CLASSES[id].traits, ...later.filter((trait) => trait !== false)];
}
