import type * as z from 'zod';
import { refuse } from '../../../refusal.ts';
import type { Context, Step, StepPlan, Values } from '../../ruleset.ts';
import { isMadeHere } from '../member.ts';
import type { Build, HouseCharacter, HouseData, HouseShapes } from '../types.ts';

interface OwnStep<Fields extends z.ZodRawShape, Result> extends Omit<Step<HouseShapes, Fields, Result>, 'plan'> {
  plan(
    context: Context<HouseShapes> & { character: HouseCharacter },
    action: Values<Fields>,
  ): StepPlan<HouseData, Result>;
}

/** A step for a character that was made here. */
export function step<Fields extends z.ZodRawShape, Result extends object>(
  own: OwnStep<Fields, Result>,
): Step<HouseShapes, Fields, Result> {
  return {
    ...own,
    plan({ character, ...context }, action) {
      if (!isMadeHere(character))
        refuse('not-now', 'This character was made elsewhere. The DM changes it on the party list.');
      return own.plan({ ...context, character }, action);
    },
  };
}

/** The plan of a step that throws no die. */
export function planWithoutDice<Result>(data: HouseData, result: Result): StepPlan<HouseData, Result> {
  return { resolve: () => ({ data, result }) };
}

/** The build, once dice hang on it and it can no longer change. */
export function fixedBuild({ build, details }: HouseData): Build {
  return details && build ? build : refuse('not-now', 'This character must roll its hit points and gold first.');
}
