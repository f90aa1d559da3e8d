// Recipes that would run, but surely not as their DM meant.
import { quote, refuse } from '../../../rules/index.ts';
import type { Move, StepSite } from '../../../rules/rulesets/recipe/program.ts';
import type { Column, Condition, Step } from '../../../rules/rulesets/recipe/recipe.ts';
import { groupsOf } from '../../../rules/rulesets/recipe/values.ts';
import { canHold, sureToHold, termsOf } from './conditions.ts';
import { numbersOf, type ValueTracker } from './known-values.ts';

function possibleValues(tracker: ValueTracker, site: StepSite, left: string): string {
  const name = site.textIn(left);
  const texts = name && [...(tracker.names.get(name)?.outcomes?.keys() ?? [])].filter(Boolean);
  if (texts) return `can be: ${texts.slice(0, 12).join(', ')}${texts.length > 12 ? ' and so on' : ''}`;
  const numbers = numbersOf(tracker.formula(site, left)) ?? [];
  return `is from ${numbers[0]} to ${numbers.at(-1)}`;
}

export function checkCondition(
  tracker: ValueTracker,
  site: StepSite,
  condition: Condition = [],
  what: string = 'The condition',
): void {
  for (const test of condition) {
    const [term] = termsOf(site, [test]);
    if (
      test.is.endsWith('=') &&
      !/[<>]/.test(test.is) &&
      term &&
      'name' in term &&
      term.take === 'value' &&
      site.scope.kinds.get(term.name) === 'dice'
    ) {
      refuse(
        'malformed',
        `${what} would roll ${quote(term.name)}. To ask which die it is, write “highest ${term.name} is 8”.`,
      );
    }
    if (!canHold(tracker, site, [test])) {
      refuse('malformed', `${what} can never be met: ${quote(test.left)} ${possibleValues(tracker, site, test.left)}.`);
    }
  }
  if (groupsOf(condition).some((group) => group.length > 1 && !canHold(tracker, site, group))) {
    refuse('malformed', `${what} can never be met: its parts cannot all be true at once. Did you mean “or”?`);
  }
}

function cellsIn(columns: Column[], rows: { cells: string[] }[]): string[] {
  return rows.flatMap(({ cells }) =>
    cells.filter((cell, index) => cell && (columns[index] ?? columns[0])?.as === 'number'),
  );
}

export function formulasOf(step: Step): string[] {
  if (step.kind === 'scores' || step.kind === 'pool') return [step.dice];
  if (step.kind === 'array') return step.numbers;
  if (step.kind === 'points') return [step.points];
  if (step.kind === 'change') return step.values;
  if (step.kind === 'figure') return step.as === 'number' ? [step.value] : [];
  if (step.kind === 'choose') return cellsIn(step.columns, step.options);
  return step.kind === 'table'
    ? [step.roll, step.instead?.roll ?? '0', step.across ?? '0', ...cellsIn(step.columns, step.rows)]
    : [];
}

/** Refuses a sum with a figure that an earlier step gives only to some characters. */
export function checkGiven(tracker: ValueTracker, { step, site }: Move): void {
  const terms = formulasOf(step).flatMap((text) => [...site.formula(text).terms.values()]);
  const named = terms.flatMap((term) => ('name' in term ? [term.name] : []));
  for (const name of new Set([...named, ...(step.kind === 'change' ? (step.among ?? site.scope.scores) : [])])) {
    const guards = tracker.guards.get(name);
    if (guards && !sureToHold(tracker, site, guards, step.when ?? [])) {
      refuse(
        'malformed',
        `Not every character has ${quote(name)} by now. Give it a value for everyone in an earlier step, or give this step the same condition.`,
      );
    }
  }
}

export function checkChoice(tracker: ValueTracker, { step, site }: Move): void {
  if (step.kind !== 'choose') return;
  for (const { name, needs } of step.options) checkCondition(tracker, site, needs, `What ${quote(name)} needs`);
  const needs = step.options.map(({ needs = [] }) => needs);
  if (!sureToHold(tracker, site, needs, step.when ?? [], step.count)) {
    refuse('malformed', 'A character could be left with too few options to pick from. Add one that needs nothing.');
  }
}
