// Shorthand for writing presets. What it makes is plain data.
import { RECIPE_LIMITS, type Recipe, type RecipeRoll, type StepOf } from '../../../rules/rulesets/recipe/recipe.ts';
import type { TableRow } from '../../../rules/tables/table.ts';

export const ABOVE = RECIPE_LIMITS.figure;

export function figure(name: string, value: string, more: Partial<StepOf<'figure'>> = {}): StepOf<'figure'> {
  return { kind: 'figure', names: [name], value, as: 'number', ...more };
}

/** Rows from `min` up, each given by its highest total. */
export function numberedRows(min: number, rows: [max: number, ...cells: string[]][]): TableRow[] {
  return rows.map(([max, ...cells], index) => ({ min: (rows[index - 1]?.[0] ?? min - 1) + 1, max, cells }));
}

/** A die with one face for each item. */
export function list(name: string, items: string[]): StepOf<'table'> {
  const rows = items.map((item, index) => ({ min: index + 1, max: index + 1, cells: [item] }));
  return { kind: 'table', roll: `1d${items.length}`, columns: [{ name, as: 'text' }], rows };
}

export function rollsUnder(name: string, dice: string, each: string[], group?: string): RecipeRoll {
  return { name, ...(group && { group }), each, dice, target: { is: '<=', value: 'score' } };
}

export const CLASSIC_MODIFIERS: Recipe['modifiers'] = {
  bands: [3, 5, 8, 12, 15, 17, 18].map((max, index, tops) => ({
    min: (tops[index - 1] ?? 2) + 1,
    max,
    value: index - 3,
  })),
};
