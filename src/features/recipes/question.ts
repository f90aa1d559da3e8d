// The choice that a character waits on, and what an answer would do.

import { listed, Refusal } from '../../rules/index.ts';
import { changeable, checkAnswer, costOf, purseOf } from '../../rules/rulesets/recipe/answers.ts';
import { answer } from '../../rules/rulesets/recipe/interpreter.ts';
import type { Making, Question, Run } from '../../rules/rulesets/recipe/making.ts';
import { rollsToShare } from '../../rules/rulesets/recipe/pools.ts';
import { numbersToPlace, openSets } from '../../rules/rulesets/recipe/scores.ts';
import { needsDice } from '../../rules/rulesets/recipe/values.ts';
import { changeSentence, stepSentences } from './sentences.ts';
import { counted, formulaText, valueText } from './words.ts';

/** The API serves this, so that a program can answer. */
export interface OpenChoice {
  number: number;
  asks: Question;
  /** To follow "needs to". */
  task: string;
  rule: string;
  /** What a pick is a place in. Empty where points are spent, since the picks are then the new scores. */
  options: string[];
  /** What each pick is for. */
  picks: string[];
  /** Whether no picks at all is an answer too. */
  optional: boolean;
}

type Wording = Pick<OpenChoice, 'task' | 'options' | 'picks'> & Partial<OpenChoice>;

function wordingOf(run: Run): Wording {
  const { step } = run.move;
  if (run.state.asks === 'set') {
    return {
      task: 'keep one set',
      options: openSets(run.state).map(({ totals }) => totals.join(', ')),
      picks: ['Set'],
    };
  }
  if (run.state.asks === 'again') {
    return {
      task: 'keep this set or roll another',
      options: ['Keep this set', 'Roll a new set, and keep that'],
      picks: ['Answer'],
    };
  }
  if (step.kind === 'choose') {
    const { name, count = 1, options } = step;
    const rule = count > 1 ? `Pick ${counted(count)}.` : '';
    return { task: `choose: ${name}`, rule, options: options.map(({ name }) => name), picks: Array(count).fill(name) };
  }
  if (step.kind === 'change') {
    const { how, values, must = false } = step;
    const purpose = (value: string): string =>
      how === 'add'
        ? `${/^[-−]/.test(value) ? '' : '+'}${formulaText(value.replace(/^\+/, ''))} on`
        : /d\d/.test(value)
          ? 'Roll again'
          : `Put ${formulaText(value)} on`;
    const task =
      how === 'swap'
        ? 'a swap'
        : how === 'add'
          ? 'the scores to change'
          : /d\d/.test(values.join())
            ? 'a second roll'
            : 'which score to replace';
    const picks = how === 'swap' ? ['Swap', 'With'] : values.map(purpose);
    return {
      task: `decide on ${task}`,
      rule: changeSentence(step),
      options: changeable(run, step),
      picks,
      optional: !must,
    };
  }
  if (step.kind === 'pool') {
    return {
      task: 'share out the dice',
      options: step.names,
      picks: rollsToShare(run, step).map((roll) => `Put ${valueText(roll)} on`),
    };
  }
  const picks = 'names' in step ? step.names : [];
  if (step.kind === 'points') return { task: 'spend points', options: [], picks };
  return { task: 'arrange scores', options: numbersToPlace(run).map(valueText), picks };
}

export function openChoiceIn(run: Run): OpenChoice | null {
  const { asks, answered } = run.state;
  if (!asks) return null;
  const rule = stepSentences({ ...run.move.step, when: [], times: 1 });
  return { number: answered + 1, asks, rule, optional: false, ...wordingOf(run) };
}

/** The answer that a form starts with. Only arranging, sharing out and spending have one. */
export function firstPicks(run: Run): number[] {
  const { step } = run.move;
  if (step.kind === 'points')
    return purseOf(run, step).scores.map(({ from, max }) =>
      Math.min(max, from + Math.max(0, step.costs?.indexOf(0) ?? 0)),
    );
  if (step.kind === 'pool') return rollsToShare(run, step).map((_, roll) => roll % step.names.length);
  return run.state.asks === 'arrange' && 'names' in step ? [...step.names.keys()] : [];
}

export interface Preview {
  /** The character as far as the next die or the next choice. */
  making: Making;
  /** The dice that would follow, in words. */
  dice: string;
  note: string;
}

/** Uses up the run. Gives the reason if the answer is not legal. */
export function previewOf(run: Run, picks: readonly number[]): Preview | string {
  try {
    checkAnswer(run, picks);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  const { move, state } = run;
  const { step } = move;
  const [asked, at] = [openChoiceIn(run), state.at];
  const purse = step.kind === 'points' && purseOf(run, step);
  const spent =
    purse &&
    costOf(
      step,
      purse.scores.map(({ from }, index) => (picks[index] as number) - from),
    );
  const rolls = needsDice(() => answer(run, picks));
  const picked = step.kind === 'change' ? listed(picks.map((pick) => asked?.options[pick] ?? '')) : '';
  const own =
    step.kind === 'scores'
      ? 'A new set is rolled, and this one is gone.'
      : `The dice are thrown${picked && ` for ${picked}`}.`;
  return {
    making: run.making,
    dice: !rolls ? '' : state.at === at ? own : `Then come the dice. ${stepSentences(run.move.step)}`,
    note: purse ? `That spends ${spent} of ${purse.points} points.` : '',
  };
}
