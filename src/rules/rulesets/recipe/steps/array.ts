import { sum } from '../../../dice/roller.ts';
import { plural } from '../../../phrases.ts';
import type { StepOf } from '../recipe.ts';
import { numbersToPlace, openSets, rolledSet, settle } from '../sets.ts';
import { demand } from '../site.ts';
import { checkPicks, numberColumns, type StepRule } from './rule.ts';

export const arrayRule: StepRule<StepOf<'array'>> = {
  columns: numberColumns,
  makesScores: () => true,
  check({ names, numbers }, { site }) {
    demand(numbers.length >= names.length, `There are ${plural(names.length, 'name')}, so it takes that many numbers.`);
    return sum(numbers.map((number) => site.formula(number).dice));
  },
  begin(run, { numbers }) {
    run.state.sets = [...run.state.sets, rolledSet(run, numbers)];
    return 'arrange';
  },
  answers: {
    arrange: {
      check: (run, { names }, picks) => checkPicks(picks, names.length, numbersToPlace(run).length, 'number'),
      take(run, { names, add }, picks) {
        for (const [index, name] of names.entries())
          run.put(name, numbersToPlace(run)[picks[index] as number] as number, add);
        settle(run, openSets(run.state), 'kept');
        return null;
      },
    },
  },
};
