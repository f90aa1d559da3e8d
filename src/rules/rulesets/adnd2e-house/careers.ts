import { capitalised } from '../../phrases.ts';
import { ABILITIES, type Ability, byAbility, type Scores } from '../abilities.ts';
import { ALIGNMENTS, type Alignment, CLASSES, type ClassId, DUAL_CLASS } from './tables/classes.ts';
import { MAX_LEVEL, MAX_PLAYED_LEVEL } from './tables/experience.ts';
import { RACES, type RaceId } from './tables/races.ts';
import type { Career } from './types.ts';

export type CareerKind = 'single' | 'multi' | 'dual';

export function kindOf({ race, classes }: Career): CareerKind {
  if (classes.length === 1) return 'single';
  return race === 'human' ? 'dual' : 'multi';
}

/** "an elf", "a fighter". */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "fighter/mage", or for a dual class "fighter turned mage". */
export function classNames(career: Career): string {
  return career.classes.join(kindOf(career) === 'dual' ? ' turned ' : '/');
}

export function racialRange(race: RaceId, ability: Ability): [number, number] {
  return RACES[race].ranges[ability] ?? [3, 18];
}

export function adjustedScores(rolled: Scores, race: RaceId): Scores {
  return byAbility((ability) => rolled[ability] + (RACES[race].adjustments[ability] ?? 0));
}

/** The alignments that every one of the classes allows. */
export function alignmentsFor(classes: readonly ClassId[]): Alignment[] {
  return ALIGNMENTS.filter((alignment) => classes.every((id) => CLASSES[id].alignments.includes(alignment)));
}

/** The least that the classes need of an adjusted score; 0 where they need nothing. */
export function minimumOf(career: Career, ability: Ability): number {
  const dualPrimes = kindOf(career) === 'dual' ? [DUAL_CLASS.oldPrime, DUAL_CLASS.newPrime] : [];
  const needs = career.classes.flatMap((id, index) => [
    CLASSES[id].minimums[ability] ?? 0,
    CLASSES[id].primes.includes(ability) ? (dualPrimes[index] ?? 0) : 0,
  ]);
  return Math.max(0, ...needs);
}

/** Why no scores could make this career. Empty if some could. */
export function combinationProblems(career: Career): string[] {
  const { race, classes } = career;
  const cannotBe = (what: string): string => `${capitalised(withArticle(race))} cannot be ${withArticle(what)}.`;
  if (classes.length === 0) return ['Choose a class.'];
  if (new Set(classes).size < classes.length) return ['A class can be taken only once.'];
  const closed = classes.filter((id) => !RACES[race].limits[id]);
  if (closed.length > 0) return closed.map(cannotBe);
  const isChosen = (set: ClassId[]): boolean =>
    set.length === classes.length && set.every((id) => classes.includes(id));
  if (kindOf(career) === 'multi') return RACES[race].multiClass.some(isChosen) ? [] : [cannotBe(classNames(career))];
  if (classes.length > 2) return ['A human has one class, or two as a dual-class character.'];
  if (new Set(classes.map((id) => CLASSES[id].group)).size < classes.length) {
    return ['The two classes of a dual-class character must come from different groups.'];
  }
  return alignmentsFor(classes).length > 0 ? [] : [`No alignment suits ${withArticle(classNames(career))}.`];
}

/** Why the rolled scores bar a race. */
export function raceProblems(rolled: Scores, race: RaceId): string[] {
  return ABILITIES.flatMap((ability) => {
    const [min, max] = racialRange(race, ability);
    const score = rolled[ability];
    if (score >= min && score <= max) return [];
    const limit = score < min ? `${min} or more` : `${max} or less`;
    return [`${capitalised(withArticle(race))} needs ${ability.toUpperCase()} ${limit}, not ${score}.`];
  });
}

/** Why the classes are barred to this race with these rolled scores. The race's own ranges are not tested. */
export function classProblems(rolled: Scores, career: Career): string[] {
  const impossible = combinationProblems(career);
  if (impossible.length > 0) return impossible;
  const scores = adjustedScores(rolled, career.race);
  const who = capitalised(withArticle(classNames(career)));
  return ABILITIES.filter((ability) => scores[ability] < minimumOf(career, ability)).map(
    (ability) => `${who} needs ${ability.toUpperCase()} ${minimumOf(career, ability)} or more, not ${scores[ability]}.`,
  );
}

/** Why a class can go no higher than it is, or null. */
export function whyCapped({ race }: { race: RaceId | null }, id: ClassId, level: number): string | null {
  const limit = (race && RACES[race].limits[id]) ?? MAX_LEVEL;
  if (limit < MAX_LEVEL && level >= limit)
    return `${capitalised(withArticle(`${race} ${id}`))} can go no higher than level ${limit}.`;
  return level >= MAX_PLAYED_LEVEL ? `Rollbook goes no higher than level ${MAX_PLAYED_LEVEL}.` : null;
}
