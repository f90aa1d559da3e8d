import { CLASSES, type ClassId } from './tables/classes.ts';
import { MAX_LEVEL, XP_TABLES } from './tables/experience.ts';
import type { XpRoll } from './types.ts';

/** The XP at which a level starts. Past the end of the table, each level costs what the last did. */
export function baseXp(id: ClassId, level: number): number {
  const table = XP_TABLES[CLASSES[id].xpTable];
  const [before = 0, last = 0] = table.slice(-2);
  return table[Math.max(0, level - 1)] ?? last + (level - MAX_LEVEL) * (last - before);
}

export function levelAt(id: ClassId, xp: number): number {
  return XP_TABLES[CLASSES[id].xpTable].findLastIndex((base) => base <= xp) + 1;
}

/** H6: the level's base, plus (d100 − 10)% of the gap to the next. */
export function rolledXp(id: ClassId, level: number, roll: number, stopAtBase: boolean): XpRoll {
  const base = baseXp(id, level);
  const gap = baseXp(id, level + 1) - base;
  return { roll, base, gap, xp: Math.max(stopAtBase ? base : 0, base + Math.floor(((roll - 10) * gap) / 100)) };
}
