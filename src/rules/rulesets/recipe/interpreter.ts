// Runs a recipe from one choice to the next. Nothing here refuses, but for an answer that is not legal.
import { conditionHolds } from './conditions.ts';
import { follow } from './following.ts';
import type { Making, Question, Run } from './making.ts';
import type { Step } from './recipe.ts';
import { LEVEL } from './scope.ts';
import { ruleOf } from './steps/index.ts';
import { type Answering, checkPicks } from './steps/rule.ts';

export function newMaking(recipe: number): Making {
  return { recipe, name: null, level: 1, values: [], at: 0, asks: null, answered: 0, sets: [] };
}

/** The XP for levels 2, 3 and so on, if the character is on a track. */
export function trackOf({ program, lookup, v }: Run): number[] | undefined {
  return program.recipe.levels?.tracks.find(({ when }) => conditionHolds(when, program.made, lookup, v))?.xp;
}

export function topLevel(run: Run): number {
  const track = trackOf(run);
  return track ? track.length + 1 : (run.program.recipe.levels?.top ?? 1);
}

function passOver(run: Run): null {
  run.state.at += run.move.skip;
  return null;
}

function doMove(run: Run): void {
  const { step, skip } = run.move;
  const isLastRound = step.kind === 'repeat' && skip === 0;
  if (isLastRound || !run.holds(step.when)) run.state.at += 1 + skip;
  else moveOn(run, step.optional ? 'whether' : ruleOf(step).begin(run, step));
}

const whether: Answering<Step> = {
  check: (_run, _step, picks) => checkPicks(picks, 1, 2, 'answer'),
  take: (run, step, [pick]) => (pick === 1 ? ruleOf(step).begin(run, step) : passOver(run)),
};

function answering({ state, move }: Run): Answering<Step> {
  return ruleOf(move.step).answers[state.asks as Question] ?? whether;
}

function moveOn(run: Run, asks: Question | null): void {
  run.state.asks = asks;
  if (asks) return;
  run.state.at++;
  follow(run);
}

export function beginLevel(run: Run): void {
  run.noteGains();
  run.values.set(LEVEL, ++run.state.level);
  run.state.at = run.program.levelsFrom;
  follow(run);
}

/** Goes on to the next question, or to the end of making the character or of gaining this level. */
export function proceed(run: Run): Making {
  const { state, program } = run;
  while (state.asks === null && run.epitaph === undefined) {
    if (state.at < (state.level === 1 ? program.levelsFrom : program.moves.length)) doMove(run);
    else if (state.startsAt && state.level < Math.min(state.startsAt, topLevel(run))) beginLevel(run);
    else break;
  }
  run.noteGains();
  return run.making;
}

/** Refuses an answer that is not legal. */
export function checkAnswer(run: Run, picks: readonly number[]): void {
  answering(run).check(run, run.move.step, picks);
}

/** `picks` must have passed `checkAnswer`. */
export function answer(run: Run, picks: readonly number[]): Making {
  run.state.answered++;
  moveOn(run, answering(run).take(run, run.move.step, picks));
  return proceed(run);
}
