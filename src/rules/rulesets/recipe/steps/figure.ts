import { columnDice } from '../cells.ts';
import type { Column, StepOf } from '../recipe.ts';
import { clamped } from '../values.ts';
import type { StepRule } from './rule.ts';

const columns = ({ names, as, add }: StepOf<'figure'>): Column[] => names.map((name) => ({ name, as, add }));

export const figureRule: StepRule<StepOf<'figure'>> = {
  columns,
  cells: ({ names, value }) => names.map(() => [value]),
  check: (step, { site, recipe }) =>
    step.names.length * columnDice(columns(step)[0] as Column, [step.value], site, recipe),
  begin(run, step) {
    for (const column of columns(step)) {
      run.give(column, step.value);
      if (step.as === 'number') run.put(column.name, clamped(run.number(column.name), step.min, step.max));
    }
    return null;
  },
  answers: {},
};
