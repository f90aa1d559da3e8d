import type { Scores } from '../abilities.ts';
import { type CareerKind, kindOf } from './careers.ts';
import { gainedShares, hitPoints, waysOf } from './hit-points.ts';
import { classesNow, currentClasses } from './progress.ts';
import type { RaceId } from './tables/races.ts';
import type { ClassLevel, HouseCharacter, ListedData, Member } from './types.ts';
import { currentScores } from './wild-talent.ts';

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

export function listedInPlay(member: Member): PlayingFigures {
  const { race, scores, update } = member.data as ListedData;
  const several = race === 'human' ? 'dual' : 'multi';
  const kind = update.classes.length === 1 ? 'single' : several;
  return { kind, race, scores, classes: classesNow(member, kind, update.classes) };
}

/** Null until its hit points have been rolled. */
export function playingFigures(member: Member): PlayingFigures | null {
  if (!isMadeHere(member)) return listedInPlay(member);
  const { build, details, wildTalent } = member.data;
  if (!build || !details) return null;
  const scores = currentScores(build, wildTalent);
  return { kind: kindOf(build), race: build.race, scores, classes: currentClasses(member, build) };
}

/** The DM's figure with what has been gained since, or else all that the dice give. */
export function maxHitPoints(member: Member): number | null {
  const now = playingFigures(member);
  if (!now) return null;
  const { update, gains } = member.data;
  const career = { kind: now.kind, classes: now.classes.map((each) => each.class) };
  if (update?.hp) {
    const shares = gainedShares(career, gains.slice(update.hp.gains), now.scores.con);
    return update.hp.value + Math.floor(shares / waysOf(career));
  }
  if (!isMadeHere(member) || !member.data.build || !member.data.details) return null;
  const rolled = gains.filter(({ again }) => !again);
  return hitPoints(member.data.build, member.data.details.hitDice, now.scores.con, rolled);
}
