import { parseNotation } from '../rules/dice/notation/parse.ts';
import {
  type Condition,
  type DiceTerm,
  type Explosion,
  type Expression,
  explodesOnHighest,
  type Operator,
  type Selection,
} from '../rules/dice/notation/tree.ts';
import { figure } from '../rules/phrases.ts';

const VERBS: Record<Operator, string> = { '+': 'add', '−': 'subtract', '×': 'multiply by', '÷': 'divide by' };

const EXPLOSIONS: Record<Explosion['mode'], string> = {
  '!': 'add another die',
  '!!': 'roll again and add to the same die',
  '!p': 'add another die less 1',
  '!o': 'add one more die, only once,',
};

/** What a roll in the notation does, with no capital or full stop. */
export function inWords(notation: string): string {
  const { repeats, expression, target } = parseNotation(notation);
  const times = repeats > 1 ? `${repeats === 2 ? 'twice' : `${repeats} times`}: ` : '';
  const start = /^\d+d/.test(steps(expression)) ? 'roll' : 'take';
  return `${times}${start} ${steps(expression)}${target ? `; succeed on a total of ${conditionWords(target)}` : ''}`;
}

/** "7 or more". */
export function conditionWords({ compare, value }: Condition): string {
  return figure(value) + { '=': '', '<=': ' or less', '>=': ' or more' }[compare];
}

/** Steps to follow from left to right. What must be worked out first is in brackets. */
export function steps(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
      return figure(expression.value);
    case 'name':
      return expression.name;
    case 'dice':
      return termSteps(expression).join(', ');
    case 'brackets':
      return steps(expression.inner);
    case 'negative':
      return `minus ${operand(expression.inner)}`;
    case 'group': {
      const members = expression.members.map(operand);
      return `${members.slice(0, -1).join(', ')} and ${members.at(-1)}, ${selectionWords(expression.selection)}`;
    }
    case 'operation': {
      const { left, operator, right } = expression;
      return `${steps(left)}, ${VERBS[operator]} ${operand(right)}${operator === '÷' ? ' and round down' : ''}`;
    }
  }
}

function operand(expression: Expression): string {
  const words = steps(expression);
  return words.includes(', ') ? `(${words})` : words;
}

function termSteps(term: DiceTerm): string[] {
  const { count, sides, fate, reroll, explosion, min, max, selection, success, failure } = term;
  const faces = explosion && (explodesOnHighest(explosion, sides) ? figure(sides) : conditionWords(explosion.on));
  const exploding = explosion && `${EXPLOSIONS[explosion.mode]} for each ${faces}`;
  return [
    fate ? `${count}dF (Fate dice)` : `${count}d${sides}`,
    reroll && `reroll any ${conditionWords(reroll.on)} ${reroll.mode === 'ro' ? 'once' : 'until none is left'}`,
    !explosion?.late && exploding,
    min && `count each die as at least ${figure(min)}`,
    max && `count each die as at most ${figure(max)}`,
    selection && selectionWords(selection),
    explosion?.late && `then among those kept ${exploding}`,
    success && `count each ${conditionWords(success)} as a success`,
    failure && `take one away for each ${conditionWords(failure)}`,
  ].filter((step) => typeof step === 'string');
}

function selectionWords({ mode, count }: Selection): string {
  return `${mode.startsWith('k') ? 'keep' : 'drop'} the ${mode.endsWith('h') ? 'highest' : 'lowest'}${count > 1 ? ` ${count}` : ''}`;
}
