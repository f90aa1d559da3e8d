import type { Roller } from '../../dice/roller.ts';
import { bandOf } from '../bands.ts';
import { ARMOUR_TYPE, type BookTable, ITEM_CATEGORIES, SPECIAL_ARMOUR } from './tables/items.ts';
import type { BookLookup, HouseData, ItemAttempt, ItemRoll, Items, Logged, Shared } from './types.ts';

const LATER_ITEMS = 2;
export const MAX_ITEMS = 20;
/** A first character's rolled item is its item 1. */
export const ROLLED_ITEM = 1;

function lookUp({ table, subtables }: BookTable, dice: Roller): BookLookup {
  const face = subtables ? dice.one(`Table ${table}, subtable`, Math.max(...subtables)) : 0;
  const subtable = subtables ? subtables.findIndex((max) => face <= max) + 1 : null;
  return { table, subtable, roll: dice.one(`Table ${table}`, 20) };
}

/** H10: the d100, and every die that the book asks for after it. */
export function rollItem(dice: Roller): ItemRoll {
  const roll = dice.one('Magic item', 100);
  const { name, tables } = bandOf(ITEM_CATEGORIES, roll);
  const lookups: BookLookup[] = [];
  for (const each of tables) {
    const isSpecial = lookups.some((lookup) => lookup.table === ARMOUR_TYPE && lookup.roll === 20);
    if (each.table !== SPECIAL_ARMOUR || isSpecial) lookups.push(lookUp(each, dice));
  }
  return { roll, category: name, lookups };
}

/** The DM's number for a first character: its own, or else the preset. */
export function dmCount({ presets }: Shared, { basis, items }: HouseData): Logged<number> | null {
  return basis.first ? (items.count ?? (items.presetPassed ? null : presets.items)) : null;
}

/** How many items the character gets, or null until the DM decides. A rolled one that stands always counts. */
export function itemCount(shared: Shared, data: HouseData): number | null {
  if (!data.basis.first) return LATER_ITEMS;
  const count = dmCount(shared, data);
  return count && Math.max(count.value, standingItem(data.items) ? 1 : 0);
}

/** The latest attempt, unless the DM has ruled it unsuitable. */
export function standingItem({ attempts }: Items): ItemAttempt | null {
  const last = attempts.at(-1);
  return last && last.ruling?.verdict !== 'unsuitable' ? last : null;
}

/** Why the player cannot roll an item now, or null. */
export function whyNoItemRoll(shared: Shared, data: HouseData): string | null {
  if (!data.basis.first) return 'A later character rolls no magic item: the DM chooses two.';
  if (!data.details) return 'Roll hit points and gold first, which fixes the class that the item must suit.';
  if (standingItem(data.items)) return 'The item has been rolled. Only the DM can rule it unsuitable.';
  return itemCount(shared, data) === 0 ? 'The DM has given this character no magic items.' : null;
}
