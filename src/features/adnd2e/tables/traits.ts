import type { ClassId } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import type { RaceId } from '../../../rules/rulesets/adnd2e-house/tables/races.ts';

const INFRAVISION = 'infravision 60 feet';
const SECRET_DOORS = 'finds secret doors 2 in 6 and concealed ones 3 in 6';
const SMALL_TARGET = 'ogres, trolls and giants attack at −4';

export const RACE_TRAITS: Record<RaceId, string[]> = {
  human: [],
  dwarf: [
    INFRAVISION,
    '+1 to hit orcs, half-orcs, goblins and hobgoblins',
    SMALL_TARGET,
    'senses slopes, new tunnels, stone traps and depth',
    'most magic items not of the class fail 20% of the time',
  ],
  elf: [
    INFRAVISION,
    'resists sleep and charm 90%',
    '+1 to hit with bows and with short and long swords',
    SECRET_DOORS,
    'stealthy out of metal armour',
  ],
  gnome: [
    INFRAVISION,
    '+1 to hit kobolds and goblins',
    `gnolls, bugbears, ${SMALL_TARGET}`,
    'senses slopes, unsafe stone, depth and direction',
    'most magic items not of the class fail 20% of the time',
  ],
  'half-elf': [INFRAVISION, 'resists sleep and charm 30%', SECRET_DOORS],
  halfling: [
    '+1 to hit with slings and thrown weapons',
    'stealthy out of metal armour',
    'infravision if of Stout blood',
  ],
};

type Trait = string | false;

const ANY_ARMS = 'any weapon or armour';
const WIZARD = ['casts from a spell book, out of armour', 'wizard’s weapons are dagger, dart, knife, sling and staff'];
const SPECIALIST = [
  ...WIZARD,
  '+1 to saves against the school, and −1 to its targets’',
  'no spells of opposed schools',
];

const CLASS_TRAITS: Partial<Record<ClassId, (level: number, single: boolean) => Trait[]>> = {
  fighter: (level, single) => [
    ANY_ARMS,
    single && 'may specialise in a weapon',
    level >= 9 && 'a stronghold draws followers',
  ],
  paladin: (level) => [
    ANY_ARMS,
    'detects evil within 60 feet',
    'immune to disease',
    `heals ${2 * level} hit points a day`,
    `cures disease ${Math.ceil(level / 5)} a week`,
    'evil attackers within 10 feet are at −1',
    level >= 3 && `turns undead as a level ${level - 2} cleric`,
    level >= 4 && 'may call a war horse',
  ],
  ranger: () => [
    ANY_ARMS,
    'in light armour, fights with two weapons, hides and moves silently',
    'tracks',
    '+4 to hit one chosen kind of enemy',
    'calms animals',
  ],
  mage: () => WIZARD,
  cleric: () => ['any armour', 'blunt weapons', 'turns undead'],
  druid: (level) => [
    'leather armour and a wooden shield',
    '+2 to saves against fire and lightning',
    level >= 3 && 'knows plants, animals and pure water, and leaves no trail',
    level >= 7 && 'changes shape 3 times a day, and resists woodland charms',
  ],
  thief: (level) => ['light armour', 'thieves’ cant', '+4 to hit in a backstab', level >= 10 && 'reads scrolls'],
  bard: (level) => [
    'any weapon, and armour up to chain',
    'sways a crowd, inspires allies and counters magical song',
    `knows an item’s history ${Math.min(100, 5 * level)}%`,
  ],
  psionicist: () => ['light armour and small weapons', 'powers and strength points are left to the book'],
};

/** Reminders of what a class can do at a level. The classes not listed are the specialist wizards. */
export function classTraits(id: ClassId, level: number, single: boolean): string[] {
  return (CLASS_TRAITS[id]?.(level, single) ?? SPECIALIST).filter((trait) => trait !== false);
}
