import { quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { baseXp } from './experience.ts';
import { earnedFigures } from './member.ts';
import type { ClassLevel, Member, Progress, Update } from './types.ts';

/**
 * Where the DM types no XP, none is lost, unless from version 3 it would not fit a lower level.
 * Version 1 could let it fall to the level's base, which `asFirst` has.
 */
export function keepingXp(asFirst: ClassLevel[], before: ClassLevel[], v: number): ClassLevel[] {
  const had = ({ class: id, level }: ClassLevel): number => {
    const was = before.find((each) => each.class === id);
    const isTooMuch = was && v >= 3 && level < was.level && was.xp >= baseXp(id, level + 1);
    return was && !isTooMuch ? was.xp : 0;
  };
  return v >= 2 ? asFirst.map((each) => ({ ...each, xp: Math.max(each.xp, had(each)) })) : asFirst;
}

/** A whole new word on levels, XP or hit points would have an earlier change added to it. */
export function checkUnchanged({ marks = [] }: Member, hp: number | undefined): void {
  const isSet = (name: string): boolean =>
    /(^Level| level|XP)$/.test(name) || (hp !== undefined && name === 'Hit points');
  const changed = marks.find(({ name, change }) => change && isSet(name));
  if (changed)
    refuse(
      'not-now',
      `You have changed ${quote(changed.name)} on its sheet. Change it there, or take that back first.`,
    );
}

/** The DM's new word on a character's levels and XP. Hit points that are left out stay as they were. */
export function updated(
  member: Member,
  classes: ClassLevel[],
  hp: number | undefined,
  entry: string,
): Progress & { update: Update } {
  const { gains, update } = member.data;
  const con = earnedFigures(member)?.scores.con ?? null;
  const set = hp === undefined ? (update?.hp ?? null) : { value: hp, entry, gains: gains.length, con };
  return { gains, bonusXp: [], update: { classes, awarded: member.xp, gains: gains.length, hp: set, entry } };
}
