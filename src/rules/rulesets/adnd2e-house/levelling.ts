import { sum } from '../../dice/roller.ts';
import type { Scores } from '../abilities.ts';
import type { Levelling } from '../ruleset.ts';
import { whyCapped } from './careers.ts';
import { baseXp } from './experience.ts';
import { hitDiceOf } from './hit-points.ts';
import { isMadeHere, type PlayingFigures, playingFigures } from './member.ts';
import { CLASS_IDS, CLASSES, type ClassId } from './tables/classes.ts';
import { GROUPS } from './tables/groups.ts';
import type { HouseShapes, Member } from './types.ts';

export const XP_BONUS = { prime: 16, percent: 10 } as const;

export function hasXpBonus(id: ClassId, scores: Partial<Scores>): boolean {
  return CLASSES[id].primes.every((ability) => (scores[ability] ?? 0) >= XP_BONUS.prime);
}

/** A dual class's old class earns nothing more. */
export function earningClasses({ kind, classes }: PlayingFigures): PlayingFigures['classes'] {
  return classes.slice(Number(kind === 'dual'));
}

/** A share is split evenly among the classes that earn, and each adds its own bonus to its own part. */
export function xpBonus(member: Member, share: number): { bonus: number; data: Member['data'] } {
  const { data } = member;
  const now = playingFigures(member);
  if (!now) return { bonus: 0, data };
  const earning = earningClasses(now);
  const most = Math.floor((Math.floor(share / earning.length) * XP_BONUS.percent) / 100);
  const bonuses = now.classes.map((each) => (earning.includes(each) && hasXpBonus(each.class, now.scores) ? most : 0));
  const bonusXp = bonuses.map((bonus, index) => bonus + (data.bonusXp[index] ?? 0));
  return { bonus: sum(bonuses), data: { ...data, bonusXp } };
}

/** What a level earns: a die of so many sides, or fixed points. A dual class earns neither until it passes its old one. */
function earnedAt(
  { kind, classes: [old] }: PlayingFigures,
  id: ClassId,
  level: number,
): { sides: number | null; fixed: number } {
  const { hitDie, lastDieLevel, fixedHp } = GROUPS[CLASSES[id].group];
  if (kind === 'dual' && old && level <= old.level) return { sides: null, fixed: 0 };
  return level <= lastDieLevel ? { sides: hitDie, fixed: 0 } : { sides: null, fixed: fixedHp };
}

/** What a level gave before, if the character had it and the DM took it away. It has one try at its die. */
function earlier(member: Member, id: ClassId, level: number): { face: number | null } | undefined {
  const gained = member.data.gains.find((gain) => gain.class === id && gain.level === level);
  if (gained || !isMadeHere(member)) return gained;
  const { build, details } = member.data;
  const index = build?.classes.indexOf(id) ?? 0;
  if (!build || level > (build.levels[index] ?? 0)) return undefined;
  return { face: details?.hitDice[index]?.[level - (hitDiceOf(build)[index]?.from ?? 1)] ?? null };
}

export const levels: Levelling<HouseShapes> = {
  classes: CLASS_IDS,
  next(_, member) {
    const now = playingFigures(member);
    if (!now) return 'This character must roll its hit points and gold first.';
    return earningClasses(now).map(({ class: id, level, xp }) => ({
      class: id,
      level: level + 1,
      xp,
      needs: baseXp(id, level + 1),
      barred: whyCapped(now, id, level),
      rolls: earnedAt(now, id, level + 1).sides !== null && !earlier(member, id, level + 1),
    }));
  },
  gain({ character, entry }, next, dice) {
    const [{ data }, id, { level }] = [character, next.class as ClassId, next];
    const { sides, fixed } = earnedAt(playingFigures(character) as PlayingFigures, id, level);
    const before = earlier(character, id, level);
    const face = sides && (before ? before.face : dice.one(`Hit points (${id})`, sides));
    const gain = { class: id, level, face, fixed, again: before !== undefined, entry };
    return { data: { ...data, gains: [...data.gains, gain] }, result: { face } };
  },
};
