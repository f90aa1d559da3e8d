// A character made from a seed, with its choices made at random. It has nothing to do with any campaign's dice.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { faceStream } from '../../rules/dice/stream.ts';
import { type FaceSource, Roller } from '../../rules/index.ts';
import { costOf, openOptions, purseOf } from '../../rules/rulesets/recipe/answers.ts';
import { answer, newMaking, proceed } from '../../rules/rulesets/recipe/interpreter.ts';
import { Run } from '../../rules/rulesets/recipe/making.ts';
import { programOf } from '../../rules/rulesets/recipe/program.ts';
import type { Recipe, StepOf } from '../../rules/rulesets/recipe/recipe.ts';
import { firstPicks, type OpenChoice, openChoiceIn } from './question.ts';

const SPENDING_TRIES = 200;

function spend(run: Run, step: StepOf<'points'>, faces: FaceSource): number[] {
  const { points, scores } = purseOf(run, step);
  const stride = Math.ceil(points / 100) || 1;
  let moves = scores.map(() => 0);
  for (let tries = 0; tries < SPENDING_TRIES; tries++) {
    const index = faces(scores.length) - 1;
    const next = moves.with(index, (moves[index] ?? 0) + stride);
    if (scores.every(({ from, max }, each) => from + (next[each] ?? 0) <= max) && costOf(step, next) <= points)
      moves = next;
  }
  return scores.map(({ from }, index) => from + (moves[index] ?? 0));
}

/** A legal answer to the question that a run waits on. */
export function anyAnswer(run: Run, faces: FaceSource): number[] {
  const { step } = run.move;
  if (step.kind === 'points') return spend(run, step, faces);
  if (step.kind === 'pool') return firstPicks(run);
  const { options, picks } = openChoiceIn(run) as OpenChoice;
  const open = step.kind === 'choose' ? openOptions(run, step) : [...options.keys()];
  return picks.flatMap(() => open.splice(faces(open.length) - 1, 1));
}

export function sampleOf(recipe: Recipe, seed: string): Run {
  const faces = faceStream(sha256(utf8ToBytes(`sample ${seed}`)));
  const run = new Run(programOf(recipe), newMaking(0), new Roller(faces));
  proceed(run);
  while (run.state.asks) answer(run, anyAnswer(run, faces));
  return run;
}
