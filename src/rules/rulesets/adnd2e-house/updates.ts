import { playingFigures } from './member.ts';
import type { ClassLevel, Member, Progress, Update } from './types.ts';

/** Where the DM types no XP, none is lost. Version 1 could let it fall to the level's base, which `asFirst` has. */
export function keepingXp(asFirst: ClassLevel[], before: ClassLevel[], v: number): ClassLevel[] {
  const had = ({ class: id }: ClassLevel): number => before.find((each) => each.class === id)?.xp ?? 0;
  return v >= 2 ? asFirst.map((each) => ({ ...each, xp: Math.max(each.xp, had(each)) })) : asFirst;
}

/** The DM's new word on a character's levels and XP. Hit points that are left out stay as they were. */
export function updated(
  member: Member,
  classes: ClassLevel[],
  hp: number | undefined,
  entry: string,
): Progress & { update: Update } {
  const { gains, update } = member.data;
  const con = playingFigures(member)?.scores.con ?? null;
  const set = hp === undefined ? (update?.hp ?? null) : { value: hp, entry, gains: gains.length, con };
  return { gains, bonusXp: [], update: { classes, awarded: member.xp, gains: gains.length, hp: set, entry } };
}
