import { sum } from '../../../dice/roller.ts';
import { plural, quote } from '../../../phrases.ts';
import { UnknownName } from '../formulas.ts';
import type { Run } from '../making.ts';
import type { StepOf } from '../recipe.ts';
import { storedScore } from '../sets.ts';
import { demand } from '../site.ts';
import { clamped } from '../values.ts';
import { checkPicks, type StepRule } from './rule.ts';

/** With `which`, only as many of the lowest or the highest as are picked, and any that tie with those. */
export function changeable(
  run: Run,
  { among = run.move.site.scope.scores, which, values }: StepOf<'change'>,
): string[] {
  if (!which) return among;
  const rank = (name: string): number => (which === 'lowest' ? 1 : -1) * run.number(name);
  return among.filter((name) => among.filter((other) => rank(other) < rank(name)).length < (values.length || 2));
}

function change(run: Run, step: StepOf<'change'>, picks: readonly number[]): null {
  const names = picks.map((pick) => changeable(run, step)[pick] as string);
  const before = names.map((name) => run.number(name));
  for (const [index, name] of names.entries()) {
    const [was, value] = [before[index] as number, step.values[index]];
    if (value === undefined) {
      run.put(name, before[1 - index] as number);
      continue;
    }
    const { total } = run.roll(value, name);
    const fresh = run.move.site.formula(value).dice > 0 ? storedScore(run, total) : total;
    const to = step.how === 'add' ? was + total : step.how === 'better' ? Math.max(was, fresh) : fresh;
    // A limit stops a change, and never itself moves a score that was already past it.
    run.put(name, clamped(to, Math.min(was, step.min ?? to), Math.max(was, step.max ?? to)));
  }
  return null;
}

export const changeRule: StepRule<StepOf<'change'>> = {
  columns: () => [],
  check({ how, values, ...step }, { site }) {
    const { among = site.scope.scores } = step;
    for (const name of among) {
      if (!site.scope.kinds.has(name)) throw new UnknownName(name);
      demand(site.scope.isNumber(name), `${quote(name)} is not a number.`);
    }
    demand((how === 'swap') === (values.length === 0), 'A swap takes no values, and any other change needs one.');
    const picks = values.length || 2;
    demand(new Set(among).size === among.length, 'A name is there twice.');
    demand(
      among.length >= picks,
      `The player must pick ${plural(picks, 'score')}, and there would be ${among.length} to pick from.`,
    );
    return sum(values.map((value) => site.formula(value).dice));
  },
  begin: () => 'change',
  answers: {
    change: {
      check(run, step, picks) {
        if (step.must || picks.length > 0)
          checkPicks(picks, step.values.length || 2, changeable(run, step).length, 'score');
      },
      take: change,
    },
  },
};
