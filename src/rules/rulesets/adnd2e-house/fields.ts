import * as z from 'zod';
import { MAX_XP, wholeNumber } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { baseXp } from './experience.ts';
import { MAX_ITEMS } from './items.ts';
import { CLASS_IDS, type ClassId } from './tables/classes.ts';
import { MAX_PLAYED_LEVEL } from './tables/experience.ts';
import type { ClassLevel } from './types.ts';

const MAX_CLASSES = 3;

export const classField = z.enum(CLASS_IDS);
export const xpField = wholeNumber(0, MAX_XP);
export const itemCountField = wholeNumber(0, MAX_ITEMS);
export const hpField = wholeNumber(1, 999);

export function forEachClass<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).min(1, 'cannot be empty').max(MAX_CLASSES, `can hold at most ${MAX_CLASSES}`);
}

export const levelsField = forEachClass(wholeNumber(1, MAX_PLAYED_LEVEL));

/** Pairs classes with the levels and XP typed for them. XP left out is each level's base. */
export function pairClasses(classes: ClassId[], levels: number[], xp: number[] | undefined): ClassLevel[] {
  const names = classes.join(', ');
  if (levels.length !== classes.length) refuse('malformed', `Give one level for each class: ${names}.`);
  if (xp && xp.length !== classes.length) refuse('malformed', `Give XP for each class (${names}), or for none.`);
  return classes.map((id, index) => {
    const level = levels[index] ?? 1;
    return { class: id, level, xp: xp?.[index] ?? baseXp(id, level) };
  });
}
