import { vi } from 'vitest';
import * as evaluating from '../../src/rules/dice/notation/evaluate.ts';
import { partsOf } from '../../src/rules/dice/notation/tree.ts';
import { Roller, sum } from '../../src/rules/dice/roller.ts';
import { Run } from '../../src/rules/rulesets/recipe/making.ts';
import * as tables from '../../src/rules/tables/roll.ts';

/** Counts what some work really does, at the budget’s rates: parts of formulas, dice, values, and rows of tables. */
export function stepsOf(work) {
  const counts = new Map([
    [vi.spyOn(evaluating, 'evaluate'), ({ repeats, expression }) => (repeats * partsOf(expression).length) / 2],
    [vi.spyOn(Roller.prototype, 'roll'), (_, count) => 3 * count],
    [vi.spyOn(Run.prototype, 'put'), () => 1],
    [vi.spyOn(tables, 'readRow'), ({ rows }) => rows.length / 2],
  ]);
  try {
    const value = work();
    return { value, steps: sum([...counts].flatMap(([spy, count]) => spy.mock.calls.map((call) => count(...call)))) };
  } finally {
    for (const spy of counts.keys()) spy.mockRestore();
  }
}
