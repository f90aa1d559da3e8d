import { sum } from '../../dice/roller.ts';
import { capitalised } from '../../phrases.ts';
import { changeOf, withChange } from '../../sheets/figures.ts';
import { ABILITIES, type Scores } from '../abilities.ts';
import { type CareerKind, kindOf } from './careers.ts';
import { conBonus, dieShares, gainedShares, hitDiceOf, hitPoints, waysOf } from './hit-points.ts';
import { classesNow, currentClasses } from './progress.ts';
import { CLASSES, type ClassId } from './tables/classes.ts';
import { MAX_PLAYED_LEVEL } from './tables/experience.ts';
import { GROUPS } from './tables/groups.ts';
import type { RaceId } from './tables/races.ts';
import type { ClassLevel, HouseCharacter, ListedData, Member } from './types.ts';
import { currentScores } from './wild-talent.ts';

export const SCORE_RANGE = { min: 1, max: 25 } as const;
export const LEVEL_RANGE = { min: 0, max: MAX_PLAYED_LEVEL } as const;
export const XP_RANGE = { min: 0, max: 100_000_000 } as const;

/** A character in play, as it is now. What the DM did not give of a listed one is missing. */
export interface PlayingFigures {
  kind: CareerKind;
  race: RaceId | null;
  classes: ClassLevel[];
  scores: Partial<Scores>;
}

export function isMadeHere(member: Member): member is HouseCharacter {
  return 'pools' in member.data;
}

/** What dice, rules and listings give, before any figure that the DM changed. Null until it has a class. */
export function earnedFigures(member: Member): PlayingFigures | null {
  if (isMadeHere(member)) {
    const { build, wildTalent } = member.data;
    if (!build) return null;
    const scores = currentScores(build, wildTalent);
    return { kind: kindOf(build), race: build.race, scores, classes: currentClasses(member, build) };
  }
  const { race, scores, update } = member.data as ListedData;
  const several = race === 'human' ? 'dual' : 'multi';
  const kind = update.classes.length === 1 ? 'single' : several;
  return { kind, race, scores, classes: classesNow(member, kind, update.classes) };
}

/** "Level" and "XP", or with several classes "Mage level" and "Mage XP". */
export function classFigures({ kind }: PlayingFigures, id: ClassId): { level: string; xp: string } {
  return kind === 'single'
    ? { level: 'Level', xp: 'XP' }
    : { level: `${capitalised(id)} level`, xp: `${capitalised(id)} XP` };
}

/** With the DM's changes to scores, levels and XP. */
export function changedFigures(member: Member, earned: PlayingFigures): PlayingFigures {
  if (!member.marks) return earned;
  const scores = ABILITIES.flatMap((each) => {
    const score = earned.scores[each];
    return score ? [[each, withChange(score, changeOf(member, each.toUpperCase()), SCORE_RANGE)]] : [];
  });
  const classes = earned.classes.map((each) => {
    const names = classFigures(earned, each.class);
    const level = withChange(each.level, changeOf(member, names.level), LEVEL_RANGE);
    return { ...each, level, xp: withChange(each.xp, changeOf(member, names.xp), XP_RANGE) };
  });
  return { ...earned, scores: Object.fromEntries(scores), classes };
}

export function isPlayable(member: Member): boolean {
  return !isMadeHere(member) || member.data.details !== null;
}

/** Null until its hit points have been rolled. */
export function playingFigures(member: Member): PlayingFigures | null {
  const earned = isPlayable(member) ? earnedFigures(member) : null;
  return earned && changedFigures(member, earned);
}

/** What a level earns: a die of so many sides, or fixed points. A dual class earns neither until it passes its old one. */
export function earnedAt(
  { kind, classes: [old] }: PlayingFigures,
  id: ClassId,
  level: number,
): { sides: number | null; fixed: number } {
  const { hitDie, lastDieLevel, fixedHp } = GROUPS[CLASSES[id].group];
  if (kind === 'dual' && old && id !== old.class && level <= old.level) return { sides: null, fixed: 0 };
  return level <= lastDieLevel ? { sides: hitDie, fixed: 0 } : { sides: null, fixed: fixedHp };
}

/** What a level gave before, if the character has had it here. It has one try at its die. */
export function earlier(member: Member, id: ClassId, level: number): { face: number | null } | undefined {
  const gained = member.data.gains.find((gain) => gain.class === id && gain.level === level);
  if (gained || !isMadeHere(member)) return gained;
  const { build, details } = member.data;
  const index = build?.classes.indexOf(id) ?? 0;
  if (!build || level > (build.levels[index] ?? 0)) return undefined;
  return { face: details?.hitDice[index]?.[level - (hitDiceOf(build)[index]?.from ?? 1)] ?? null };
}

/** Each level that the character has earned, with what it is worth and whether it has been drained. */
function levelsOf(earned: PlayingFigures, now: PlayingFigures) {
  return earned.classes.flatMap(({ class: id, level: top }, index) =>
    Array.from({ length: top }, (_, below) => {
      const level = below + 1;
      return { id, level, ...earnedAt(earned, id, level), isDrained: level > (now.classes[index]?.level ?? top) };
    }),
  );
}

/** The DM's figure with what has been gained since, or else all that the dice give. Null where there is neither. */
export function maxHitPoints(member: Member): number | null {
  const earned = isPlayable(member) && earnedFigures(member);
  if (!earned) return null;
  const now = changedFigures(member, earned);
  const { con } = now.scores;
  const { update, gains } = member.data;
  const career = { kind: now.kind, classes: now.classes.map((each) => each.class) };
  const ways = waysOf(career);
  const levels = member.marks ? levelsOf(earned, now) : [];
  let hp: number;
  let evenShare = 0;
  if (update?.hp) {
    const since = gains.slice(update.hp.gains);
    const covered = levels.filter(({ id, level }) => !since.some((gain) => gain.class === id && gain.level === level));
    // A changed CON counts once for each hit die that the DM's figure stands for.
    const more = covered.map(({ id, sides }) =>
      sides ? conBonus(career, id, con) - conBonus(career, id, earned.scores.con) : 0,
    );
    const shares = update.hp.value * ways + sum(more);
    hp = Math.floor((shares + gainedShares(career, since, con)) / ways);
    evenShare = shares / Math.max(1, covered.filter(({ sides, fixed }) => sides ?? fixed).length);
  } else {
    if (!isMadeHere(member) || !member.data.build || !member.data.details) return null;
    const rolled = gains.filter(({ again }) => !again);
    hp = hitPoints(member.data.build, member.data.details.hitDice, con, rolled);
  }
  const lost = levels.map(({ id, level, sides, fixed, isDrained }) => {
    if (!isDrained || !sides) return isDrained ? fixed : 0;
    const face = earlier(member, id, level)?.face;
    return face ? dieShares(career, id, face, con) : evenShare;
  });
  return Math.max(1, hp - Math.round(sum(lost) / ways));
}
