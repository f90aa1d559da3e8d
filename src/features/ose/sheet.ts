import { isListed, type Scores } from '../../rules/index.ts';
import { levelOf, maxHitPoints, primeBonus } from '../../rules/rulesets/ose-level0/levelling.ts';
import { scoresOf } from '../../rules/rulesets/ose-level0/roll.ts';
import type { OseCharacter, OseData, OseGame } from '../../rules/rulesets/ose-level0/shapes.ts';
import type { ClassId } from '../../rules/rulesets/ose-level0/tables/classes.ts';
import type { ArmourId } from '../../rules/rulesets/ose-level0/tables/gear.ts';
import { hitPoints } from '../../rules/rulesets/ose-level0/tables/modifiers.ts';
import { nativeLanguages } from '../../rules/rulesets/ose-level0/tables/races.ts';
import type { Worn } from '../sheet-parts/index.ts';
import { asWritten, linesIn, writtenSheet } from '../sheet-parts/index.ts';
import { tradeInSentence } from './entries.ts';
import { armourClass, sheetArmour, sheetWeapon, trainingOf, writtenWeapon } from './sheet-gear.ts';
import type { OseSheet } from './sheet-shapes.ts';
import { CLASSES, classTraits, combatAt } from './tables/classes.ts';
import { ascending, LEVEL_0, MOVEMENT } from './tables/level0.ts';
import { modifiersOf } from './tables/modifiers.ts';
import { RACE_TRAITS, TRAITS, type Trait } from './tables/races.ts';
import { HEAR_NOISE, thiefSkills, turningAt } from './tables/skills.ts';

function describe(data: OseData): string {
  const { race, peasant, advancement } = data;
  const trade = peasant && tradeInSentence(peasant.background.name);
  if (!advancement) return trade ? `Level 0 ${race}, ${trade}` : 'Level 1, with a class still to choose';
  const people = race === 'human' || race === advancement.class ? '' : `${race} `;
  return `Level ${levelOf(data)} ${people}${advancement.class}${trade ? `, former ${trade}` : ''}`;
}

function hitPointsOf(character: OseCharacter): Pick<OseSheet, `${'level0' | 'level1' | 'later' | 'listed'}HitPoints`> {
  const { peasant, advancement, gains, firstLevel } = character.data;
  const [rolled, given] = isListed(character) ? [null, advancement] : [advancement, null];
  return {
    level0HitPoints: peasant && { face: peasant.hitDie, total: hitPoints(peasant.hitDie, scoresOf(character.data)) },
    level1HitPoints: rolled && {
      faces: rolled.hitDice,
      total: rolled.newHp,
      kept: rolled.newHp > rolled.oldHp ? 'new' : 'old',
    },
    laterHitPoints: gains.map(({ face, hp }, index) => ({ level: firstLevel + index + 1, face, total: hp })),
    listedHitPoints: given?.newHp ?? null,
  };
}

type Training = Pick<
  OseSheet,
  'thac0' | 'saves' | 'hitDie' | 'training' | 'skills' | 'spellsADay' | 'turning' | 'xpBonus' | 'nextLevelXp'
>;

function trainingAt(id: ClassId | null, level: number, scores: Scores): Training {
  if (!id)
    return { ...LEVEL_0, training: [], skills: [], spellsADay: [], turning: null, xpBonus: null, nextLevelXp: null };
  const { hitDie, spells, xp } = CLASSES[id];
  return {
    ...combatAt(id, level),
    hitDie,
    training: trainingOf(id),
    skills: id === 'thief' ? thiefSkills(level) : [],
    spellsADay: spells?.[level - 1] ?? [],
    turning: id === 'cleric' ? turningAt(level) : null,
    xpBonus: primeBonus(id, scores),
    nextLevelXp: xp[level] ?? null,
  };
}

export function oseSheet(_game: OseGame, character: OseCharacter): OseSheet {
  const { data, xp } = character;
  const { race, alignment, advancement, gold } = data;
  const { weapon, item, armour: suit = 'none', shield = false, name: trade = null } = data.peasant?.background ?? {};
  const [id, level, abilities] = [advancement?.class ?? null, levelOf(data), scoresOf(data)];
  const modifiers = modifiersOf(abilities);
  const training = trainingAt(id, level, abilities);
  const traits = [...RACE_TRAITS[race], ...(id ? classTraits(id, level) : [])];
  const inSix = (trait: Trait): number => (traits.includes(trait) ? 2 : 1);
  const toHit = { melee: modifiers.str.melee, missile: modifiers.dex.missile + (traits.includes('goodShot') ? 1 : 0) };
  const written = writtenSheet(character, maxHitPoints(character), {
    gold,
    weapons: weapon?.name ?? '',
    gear: item ?? '',
  });
  const worn = asWritten<Worn<ArmourId>>(character, { wearing: suit, shield, acBonus: 0 });
  const armour = sheetArmour(worn, id);
  const ac = armourClass(armour, modifiers.dex.ac + worn.acBonus);
  const finished = written.hp !== null;
  return {
    name: data.name,
    description: describe(data),
    finished,
    level: finished ? level : null,
    race,
    class: id,
    background: trade,
    alignment,
    abilities,
    abilityDice: data.abilityDice,
    traded: isListed(character) ? {} : data.adjustments,
    modifiers,
    ...written,
    ...worn,
    ...hitPointsOf(character),
    ...training,
    ac,
    ascendingAc: ascending(ac),
    attackBonus: ascending(training.thac0),
    movement: MOVEMENT,
    exploration: {
      listen: id === 'thief' ? (HEAR_NOISE[level - 1] as number) : inSix('listening'),
      openDoors: modifiers.str.openDoors,
      secretDoors: inSix('secretDoors'),
      roomTraps: inSix('roomTraps'),
    },
    item: item ?? null,
    weapon: weapon ? sheetWeapon(weapon, id, toHit) : null,
    // A sheet may list hundreds, and a page that goes through every sheet reads none of them.
    get arms() {
      return linesIn(written.weapons).map((line) => writtenWeapon(line, weapon, id, toHit));
    },
    armour,
    languages: [...nativeLanguages(race), ...data.extraLanguages, ...(id ? [`Alignment (${alignment})`] : [])],
    traits: traits.map((trait) => TRAITS[trait]),
    spell: advancement?.spell ?? null,
    xp,
  };
}
