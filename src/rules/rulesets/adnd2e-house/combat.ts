import { bandOf } from '../bands.ts';
import type { CareerKind } from './careers.ts';
import { CLASSES } from './tables/classes.ts';
import { MAX_LEVEL } from './tables/experience.ts';
import { GROUPS, LEVEL_0_SAVES, PALADIN_SAVE_BONUS, type Save } from './tables/groups.ts';
import type { ClassLevel } from './types.ts';

/** A figure, and the class whose table gave it. */
export interface Best {
  value: number;
  from: ClassLevel;
}

/** The classes that can be used: a dual class's old one lies idle until the new one passes it. */
export function activeClasses(kind: CareerKind, classes: ClassLevel[]): ClassLevel[] {
  const [old, next] = classes;
  return kind === 'dual' && old && next && next.level <= old.level ? [next] : classes;
}

function lowest(active: ClassLevel[], figureOf: (each: ClassLevel) => number): Best {
  return active.map((from) => ({ value: figureOf(from), from })).reduce((a, b) => (b.value < a.value ? b : a));
}

export function thac0Of(active: ClassLevel[]): Best {
  return lowest(active, (each) => GROUPS[CLASSES[each.class].group].thac0[Math.min(each.level, MAX_LEVEL) - 1] ?? 20);
}

export function saveOf(active: ClassLevel[], save: Save): Best {
  return lowest(active, ({ class: id, level }) => {
    if (level === 0) return LEVEL_0_SAVES[save];
    return bandOf(GROUPS[CLASSES[id].group].saves, level)[save] - (id === 'paladin' ? PALADIN_SAVE_BONUS : 0);
  });
}
