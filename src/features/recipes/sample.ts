// A character made from a seed, with its choices made at random. It has nothing to do with any campaign's dice.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { faceStream } from '../../rules/dice/stream.ts';
import { type FaceSource, Roller } from '../../rules/index.ts';
import { answer, newMaking, proceed } from '../../rules/rulesets/recipe/interpreter.ts';
import { Run } from '../../rules/rulesets/recipe/making.ts';
import { programOf } from '../../rules/rulesets/recipe/program.ts';
import type { Recipe } from '../../rules/rulesets/recipe/recipe.ts';
import { askingOf } from './question.ts';

/** A legal answer to the question that a run waits on. */
export function anyAnswer(run: Run, faces: FaceSource): number[] {
  const { options, picks, cards, sample } = askingOf(run);
  const open = [...options.keys()].filter((index) => !cards?.[index]?.barred);
  return sample?.(faces) ?? picks.flatMap(() => open.splice(faces(open.length) - 1, 1));
}

export function sampleOf(recipe: Recipe, seed: string): Run {
  const faces = faceStream(sha256(utf8ToBytes(`sample ${seed}`)));
  const run = new Run(programOf(recipe), newMaking(0), new Roller(faces));
  proceed(run);
  while (run.state.asks) answer(run, anyAnswer(run, faces));
  return run;
}
