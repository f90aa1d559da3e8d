// The pieces of a recipe, in words.

import { inWords } from '../../dice/words.ts';
import { NotationError } from '../../rules/dice/notation/errors.ts';
import { figure, listed } from '../../rules/index.ts';
import type { Value } from '../../rules/rulesets/recipe/formulas.ts';
import type { Condition, Test } from '../../rules/rulesets/recipe/recipe.ts';

const IS: Record<Test['is'], string> = {
  '<': 'is under',
  '<=': 'is at most',
  '=': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '>': 'is over',
  has: 'has',
  lacks: 'lacks',
};
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export function counted(count: number, one: string = '', many: string = one && `${one}s`): string {
  return `${NUMBERS[count] ?? count} ${count === 1 ? one : many}`.trim();
}

export function valueText(value: Value): string {
  return typeof value === 'number' ? figure(value) : value;
}

export function formulaText(formula: string): string {
  return formula
    .replace(/\{([^{},]+(?:,[^{},]+)+)\}k([hl])1?(?!\d)/g, (whole, list: string, end) => {
      const members = list.split(/, ?/);
      const words = `the ${end === 'h' ? 'high' : 'low'}${members.length > 2 ? 'est' : 'er'} of ${listed(members)}`;
      return whole === formula ? words : `(${words})`;
    })
    .replace(/ ?\* ?| x (?=\d)/g, ' × ')
    .replace(/ ?\/ ?/g, ' ÷ ')
    .replace(/(?<![a-z])-|-(?![a-z])/gi, '−');
}

/** "4d6 (roll 4d6, drop the lowest)" would say it twice, so dice with a rule are given in words alone. */
export function diceInWords(formula: string): string {
  if (/^\{[^{},]+(,[^{},]+)+\}k[hl]1?$/.test(formula)) return formulaText(formula);
  try {
    return /\dd[lh]|k[hl]?\d|r[ro]|!|m(in|ax)\d/.test(formula)
      ? inWords(formula).replace(/^roll /, '')
      : formulaText(formula);
  } catch (error) {
    if (error instanceof NotationError) return formulaText(formula);
    throw error;
  }
}

/** The editor shows this too, so it must read back as the same condition. */
export function conditionText(condition: Condition = []): string {
  const tests = condition.map(({ or, left, is, right }, index) => {
    const join = index === 0 ? '' : or ? ' or ' : ' and ';
    const subject = /^(total|(\w+ )?(highest|lowest) score|total of modifiers)$/.test(left) ? `the ${left}` : left;
    const awkward =
      !/[<>]/.test(is) &&
      /[,;.]$|[,;] |\b(and|or|not|no|under|over|at|up|from)\b|^an? |\d\+$/i.test(right) &&
      !right.includes('{');
    return `${join}${subject} ${IS[is]} ${awkward ? `“${right}”` : right}`;
  });
  return tests.join('');
}
