// The cells of a table or an option, each read as its column says.
import { sum } from '../../dice/roller.ts';
import { plural, quote } from '../../phrases.ts';
import { checkLinks, costsOf, type TableRollCost } from '../../tables/check.ts';
import type { Table } from '../../tables/table.ts';
import { keptDice } from './formulas.ts';
import { type Column, RECIPE_LIMITS, type Recipe } from './recipe.ts';
import { demand, type StepSite } from './site.ts';

/** Cells of text as a table, whose dice and links are then those of any table. */
export function asTable(cells: readonly string[]): Table {
  return { name: '', dice: '1d1', columns: [''], rows: cells.map((cell) => ({ min: 1, max: 1, cells: [cell] })) };
}

/** The most that filling in one of some texts can take, by way of the recipe's tables. */
export function textReach({ tables = [] }: Recipe, cells: readonly string[]): TableRollCost {
  const { rolls, dice, text } = checkLinks([...tables, asTable(['', ...cells])], costsOf(tables)).get(
    '',
  ) as TableRollCost;
  return { rolls: rolls - 1, dice: dice - 1, text };
}

/** Refuses a cell that its column cannot read, and gives the most dice that one of them throws. */
export function columnDice({ name, as, add }: Column, all: string[], site: StepSite, recipe: Recipe): number {
  const cells = [...new Set(all)].filter(Boolean);
  if (as === 'number') return Math.max(0, ...cells.map((cell) => site.formula(cell).dice));
  if (as === 'text') return textReach(recipe, cells).dice;
  demand(as === 'plain' || !add, `${quote(name)} keeps dice, which cannot be added to.`);
  demand(as === 'plain' || cells.length <= RECIPE_LIMITS.options, `${quote(name)} has too many different dice.`);
  if (as === 'dice') for (const cell of cells) keptDice(cell);
  return 0;
}

/** Each column's cells. A grid's row holds the columns once for each of its headings. */
export function byColumn({ length }: Column[], rows: readonly { cells: string[] }[]): string[][] {
  return Array.from({ length }, (_, index) =>
    rows.flatMap(({ cells }) => cells.filter((_, at) => at % length === index)),
  );
}

export function checkWidth(rows: readonly { cells: string[] }[], width: number): void {
  const odd = rows.findIndex(({ cells }) => cells.length !== width);
  demand(odd < 0, `Row ${odd + 1} must have ${plural(width, 'cell')}, and has ${rows[odd]?.cells.length}.`);
}

export function rowDice(
  columns: Column[],
  rows: readonly { cells: string[] }[],
  site: StepSite,
  recipe: Recipe,
): number {
  return sum(byColumn(columns, rows).map((cells, index) => columnDice(columns[index] as Column, cells, site, recipe)));
}
