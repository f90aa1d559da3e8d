import { bandOf } from '../../rules/index.ts';
import { itemCount, ROLLED_ITEM } from '../../rules/rulesets/adnd2e-house/items.ts';
import { ITEM_CATEGORIES, SPECIAL_WEAPON } from '../../rules/rulesets/adnd2e-house/tables/items.ts';
import type { BookLookup, HouseData, ItemRoll, Logged, Shared } from '../../rules/rulesets/adnd2e-house/types.ts';

export const ITEM_PAGES = 'DM’s Guide, pages 184–190';

function describeLookup({ table, subtable, roll }: BookLookup): string {
  const part = subtable ? `${['first', 'second', 'third', 'fourth'][subtable - 1]} subtable, ` : '';
  return `${table === SPECIAL_WEAPON ? 'if it is special, ' : ''}table ${table}, ${part}${roll}`;
}

/** "Ring (table 91, first subtable, 14)". */
export function describeItem({ roll, category, lookups }: ItemRoll): string {
  const { covers } = bandOf(ITEM_CATEGORIES, roll);
  return `${category}${covers ? `, ${covers}` : ''} (${lookups.map(describeLookup).join('; ') || 'the DM picks it'})`;
}

/** The items that are the DM's to pick, by number, each with its name once it has one. */
export function pickedItems(shared: Shared, data: HouseData): { item: number; name: Logged<string> | null }[] {
  return Array.from({ length: itemCount(shared, data) ?? 0 }, (_, index) => index + 1)
    .filter((item) => !data.basis.first || item !== ROLLED_ITEM)
    .map((item) => ({ item, name: data.items.picks.find((pick) => pick.item === item) ?? null }));
}
