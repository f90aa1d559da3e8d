// The pieces of a recipe, in words.

import { inWords } from '../../dice/words.ts';
import { NotationError } from '../../rules/dice/notation/errors.ts';
import { figure, listed } from '../../rules/index.ts';
import { groupsOf } from '../../rules/rulesets/recipe/conditions.ts';
import type { Value } from '../../rules/rulesets/recipe/formulas.ts';
import { type Condition, RECIPE_LIMITS, type Test } from '../../rules/rulesets/recipe/recipe.ts';
import { type Range, span } from '../../rules/tables/table.ts';

export const IS: Record<Test['is'], string> = {
  '<': 'is under',
  '<=': 'is at most',
  '=': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '>': 'is over',
  has: 'includes',
  lacks: 'does not include',
};
export const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export function counted(count: number, one: string = '', many: string = one && `${one}s`): string {
  return `${NUMBERS[count] ?? count} ${count === 1 ? one : many}`.trim();
}

export function valueText(value: Value): string {
  return typeof value === 'number' ? figure(value) : value;
}

const DICE_WITH_RULES = /\b(\d*)(d(?:\d+|%|f))((?: ?(?:[kd][hl]?|r[ro]|min|max|cs|f|![!po]?|[<>=]+)\d*)+)(?![a-z])/gi;
const GROUP = /\{([^{}]+)\} ?([kd])([hl]?) ?(\d*)/i;

function termInWords(term: string, count: string, die: string, rules: string, isAll: boolean): string {
  try {
    // A figure's name may stand for the count.
    const [, ...steps] = inWords(`${count || RECIPE_LIMITS.pool}${die}${rules}`).split(', ');
    return isAll ? [count + die, ...steps].join(', ') : `${count}${die} (${steps.join(', ')})`;
  } catch (error) {
    if (error instanceof NotationError) return term;
    throw error;
  }
}

/** The commas that no bracket holds. */
function membersOf(list: string): string[] {
  let depth = 0;
  return list
    .replace(/[(),]/g, (mark) => {
      depth += mark === '(' ? 1 : mark === ')' ? -1 : 0;
      return mark === ',' && depth === 0 ? '\n' : mark;
    })
    .split(/ ?\n ?/);
}

function groupsInWords(text: string): string {
  const said = text.replace(GROUP, (whole, list: string, verb: string, end: string, number: string) => {
    const members = membersOf(list);
    const [keeps, count] = [/k/i.test(verb), Number(number || 1)];
    const [kept, isHigh] = [keeps ? count : members.length - count, keeps ? !/l/i.test(end) : !/h/i.test(end)];
    const words = `the ${isHigh ? 'high' : 'low'}${members.length > 2 ? 'est' : 'er'}${kept > 1 ? ` ${counted(kept)}` : ''} of ${listed(members)}`;
    return whole === text ? words : `(${words})`;
  });
  return said === text ? text : groupsInWords(said);
}

/** A formula as a player reads it, with no notation but plain dice. */
export function formulaText(formula: string): string {
  const dice = formula.replace(DICE_WITH_RULES, (term, count, die, rules) =>
    termInWords(term, count, die, rules, term === formula),
  );
  return groupsInWords(dice)
    .replace(/^1d6\*10\+1d6$/, 'd66')
    .replace(/ ?\* ?| x (?=\d)/g, ' × ')
    .replace(/ ?\/ ?/g, ' ÷ ')
    .replace(/(?<![a-z])-|-(?![a-z])/gi, '−');
}

export const hasDice = (formula: string): boolean => /(?<![a-z])d(?:[\d%]|f(?![a-z]))/i.test(formula);
export const roundedText = (formula: string): string =>
  `${formulaText(formula)}${/[/÷]/.test(formula) ? ', rounded down' : ''}`;

export function subjectText(formula: string): string {
  return /^(total|(\w+ )?(highest|lowest) score|total of modifiers|previous roll|score)$/.test(formula)
    ? `the ${formula}`
    : formulaText(formula);
}

function testText({ left, is, right }: Test): string {
  const isSum = /[<>]/.test(is) || /[{*]|\dd\d/.test(right);
  return `${subjectText(left)} ${IS[is]} ${isSum ? subjectText(right) : /[,;]|\b(and|or)\b/i.test(right) ? `“${right}”` : right}`;
}

/** "Level is 4, 8 or 12". */
function eitherText(tests: readonly Test[]): string {
  const [first] = tests;
  const texts = tests.map(testText);
  if (!first || !tests.every(({ left, is }) => left === first.left && is === '=')) return texts.join(' or ');
  const start = `${subjectText(first.left)} is `;
  return start + EITHER.format(texts.map((text) => text.slice(start.length)));
}

/** Brackets show what is grouped. */
export function conditionText(condition: Condition | undefined): string {
  const { any, groups } = groupsOf(condition);
  const texts = groups.map((tests) => {
    const text = any ? tests.map(testText).join(' and ') : eitherText(tests);
    return groups.length > 1 && tests.length > 1 ? `(${text})` : text;
  });
  if (!any) return texts.join(' and ');
  const lone = groups.findIndex(({ length }) => length > 1);
  const first = groups.slice(0, lone < 0 ? undefined : lone).flat();
  return [eitherText(first), ...texts.slice(first.length)].filter(Boolean).join(' or ');
}

export function rangeText({ min, max }: Range): string {
  if (min === -RECIPE_LIMITS.figure) return `${max} or less`;
  if (max === RECIPE_LIMITS.figure) return `${min} or more`;
  return min < 0 && min !== max ? `${min} to ${max}` : span(min, max);
}
