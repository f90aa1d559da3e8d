import type { Race } from '../../../rules/rulesets/ose-level0/tables/races.ts';

export const TRAITS = {
  infravision: 'Infravision to 60 feet',
  listening: 'Hears noises at doors on 2 in 6',
  roomTraps: 'Finds room traps on 2 in 6',
  stonework: 'Spots new building work, sliding walls and slopes on 2 in 6',
  secretDoors: 'Finds secret doors on 2 in 6',
  ghoulProof: 'Cannot be paralysed by ghouls',
  goodShot: '+1 to hit with missiles',
  small: 'AC is 2 better against foes larger than a human',
  hiding: 'Hides outdoors 90% of the time, and in dungeons on 2 in 6',
  quick: '+1 to individual initiative, where that is used',
  turning: 'Turns the undead',
  lateSpells: 'Gains a first spell at level 2',
  readLanguages: 'Reads any language 80% of the time',
  scrolls: 'Casts arcane spells from scrolls, with a 10% chance of error',
  backStab: 'Back-stab: +4 to hit, and double damage',
} as const;

export type Trait = keyof typeof TRAITS;

export const RACE_TRAITS: Record<Race, readonly Trait[]> = {
  human: [],
  dwarf: ['infravision', 'roomTraps', 'listening'],
  elf: ['infravision', 'ghoulProof', 'listening'],
  halfling: ['goodShot', 'small', 'listening'],
};
