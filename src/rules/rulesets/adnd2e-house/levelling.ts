import type { Scores } from '../abilities.ts';
import type { Levelling } from '../ruleset.ts';
import { whyCapped } from './careers.ts';
import { baseXp } from './experience.ts';
import { earlier, earnedAt, earnedFigures, type PlayingFigures, playingFigures } from './member.ts';
import { CLASS_IDS, CLASSES, type ClassId } from './tables/classes.ts';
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
export function xpBonus(member: Member, share: number): number[] {
  const now = playingFigures(member);
  if (!now) return [];
  const earning = earningClasses(now);
  const most = Math.floor((Math.floor(share / earning.length) * XP_BONUS.percent) / 100);
  return now.classes.map((each) => (earning.includes(each) && hasXpBonus(each.class, now.scores) ? most : 0));
}

export function withBonuses(data: Member['data'], bonuses: readonly number[]): Member['data'] {
  return { ...data, bonusXp: bonuses.map((bonus, index) => bonus + (data.bonusXp[index] ?? 0)) };
}

const LEVEL_0 = 'A level 0 character takes up its class when the DM raises its level.';

export const levels: Levelling<HouseShapes> = {
  classes: CLASS_IDS,
  next(_, member) {
    const [now, earned] = [playingFigures(member), earnedFigures(member)];
    if (!now || !earned) return 'This character must roll its hit points and gold first.';
    return earningClasses(earned).map(({ class: id, level }, index) => ({
      class: id,
      level: level + 1,
      xp: earningClasses(now)[index]?.xp ?? 0,
      needs: baseXp(id, level + 1),
      barred: level === 0 ? LEVEL_0 : whyCapped(now, id, level),
      rolls: earnedAt(earned, id, level + 1).sides !== null && !earlier(member, id, level + 1),
    }));
  },
  gain({ character, entry }, next, dice) {
    const [{ data }, id, { level }] = [character, next.class as ClassId, next];
    const { sides, fixed } = earnedAt(earnedFigures(character) as PlayingFigures, id, level);
    const before = earlier(character, id, level);
    const face = sides && (before ? before.face : dice.one(`Hit points (${id})`, sides));
    const gain = { class: id, level, face, fixed, again: before !== undefined, entry };
    return { data: { ...data, gains: [...data.gains, gain] }, result: { face } };
  },
};
