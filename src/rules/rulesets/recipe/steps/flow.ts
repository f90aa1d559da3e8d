// Steps that give no value, and decide what is done next.
import { refuse } from '../../../refusal.ts';
import type { Move } from '../moves.ts';
import type { StepOf } from '../recipe.ts';
import { demand } from '../site.ts';
import { checkPicks, type StepRule } from './rule.ts';

const FLOW = { since: 3, columns: () => [], check: () => 0, answers: {} };

/** Its rounds are laid out one after another, so to go on is to repeat. */
export const repeatRule: StepRule<StepOf<'repeat'>> = { ...FLOW, begin: () => null };

export const endRule: StepRule<StepOf<'end'>> = {
  ...FLOW,
  begin(run, { how, epitaph = '' }) {
    const { state, move } = run;
    if (how === 'death') {
      run.epitaph = epitaph;
      return null;
    }
    const { index } = move.where;
    const endsRound = ({ step, where }: Move): boolean =>
      step.kind === 'repeat' && step.from - 1 <= index && index < where.index;
    while (!endsRound(run.move)) state.at++;
    state.at += run.move.skip;
    return null;
  },
};

export const levelRule: StepRule<StepOf<'level'>> = {
  ...FLOW,
  check({ max }, { recipe: { levels } }) {
    if (!levels) refuse('malformed', 'The recipe has no levels yet. Say how they are gained under “Levels”.');
    const top = Math.max(levels.top ?? 1, ...levels.tracks.map(({ xp }) => xp.length + 1));
    demand(max <= top, `The recipe’s levels go only to ${top}.`);
    return 0;
  },
  begin(run, { min, max }) {
    if (min < max) return 'level';
    run.state.startsAt = min;
    return null;
  },
  answers: {
    level: {
      check: (_, { min, max }, picks) => checkPicks(picks, 1, max - min + 1, 'level'),
      take(run, { min }, [pick]) {
        run.state.startsAt = min + (pick as number);
        return null;
      },
    },
  },
};
