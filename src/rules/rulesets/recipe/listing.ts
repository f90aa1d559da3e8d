// A character that was made elsewhere, under a recipe.
import * as z from 'zod';
import { plain } from '../../dice/notation/scanner.ts';
import { line, MAX_XP, nameField, wholeNumber } from '../../fields.ts';
import { listed, quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { replacedField, roleField } from '../listing.ts';
import type { Values } from '../ruleset.ts';
import { follow } from './following.ts';
import { keptDice, type Value } from './formulas.ts';
import type { Run } from './making.ts';
import { isUnsure, type Move } from './moves.ts';
import { type Column, RECIPE_LIMITS, type StepOf } from './recipe.ts';
import { LEVEL } from './scope.ts';
import { columnsOf, ruleOf } from './steps/index.ts';
import { clamped, needsDice } from './values.ts';

const givenField = z.strictObject({
  name: nameField.describe(
    'One of the recipe’s, in any letter case. A number of any other name is written on the sheet.',
  ),
  value: z.union([wholeNumber(-RECIPE_LIMITS.figure, RECIPE_LIMITS.figure), line(RECIPE_LIMITS.text)]),
  current: wholeNumber(-RECIPE_LIMITS.figure, RECIPE_LIMITS.figure).optional(),
});
export type Given = z.output<typeof givenField>;

export const listingFields = {
  member: replacedField,
  name: nameField,
  level: wholeNumber(1, RECIPE_LIMITS.levels).optional().describe('1 by default.'),
  xp: wholeNumber(0, MAX_XP).optional().describe('By default, what it had if that fits, or else the level’s base.'),
  role: roleField.optional(),
  figures: z
    .array(givenField)
    .max(RECIPE_LIMITS.names)
    .describe('What is left out is worked out, where no die decides it.'),
};
export type Listing = Values<typeof listingFields>;

/** The recipe's own name for what is given, if it has one. */
export function recipeName({ program }: Run, name: string): string | undefined {
  const term = program.scope.terms.get(plain(name));
  if (term && 'take' in term && term.take === 'value') return term.name;
  return ['hp', 'hit points'].includes(plain(name))
    ? program.recipe.sheet?.find(({ as }) => as === 'hp')?.name
    : undefined;
}

function valueFor({ program }: Run, name: string, value: Value): Value {
  const kind = program.scope.kinds.get(name);
  if (name === LEVEL && program.recipe.levels) refuse('malformed', 'Give the level in the field “level”.');
  if (kind === 'text') return String(value);
  if (kind === 'dice') return keptDice(String(value)) && String(value);
  return typeof value === 'number'
    ? value
    : refuse('malformed', `${quote(name)} must be a whole number, not ${quote(value)}.`);
}

/** Gives a name what a cell says, or forgets it if that hangs on a die or on a name that has no value. */
function settle(run: Run, column: Column, cell: string = '', unknown: Set<string>): void {
  const terms = column.as === 'number' && cell ? [...run.move.site.formula(cell).terms.values()] : [];
  const isUnknown =
    terms.some((term) => 'name' in term && unknown.has(term.name)) || (column.add && unknown.has(column.name));
  if (isUnknown || needsDice(() => run.give(column, cell))) unknown.add(column.name);
  else unknown.delete(column.name);
}

/** The options that a text names. Any other text is kept as it is, and gives nothing. */
function chosen({ options }: StepOf<'choose'>, text: Value | undefined): StepOf<'choose'>['options'] {
  const names = plain(String(text ?? '')).split(/ *; */);
  return options.filter(({ name }) => names.includes(plain(name)));
}

/** A figure that follows others, and hangs on an unknown name, is left off unless it was given. */
function noteAbsent(run: Run, unknown: Set<string>, given: ReadonlyMap<string, Value>): void {
  const { step, site } = run.move as Move & { step: StepOf<'figure'> };
  const isUnknown = [...site.formula(step.value).terms.values()].some(
    (term) => 'name' in term && unknown.has(term.name),
  );
  const absent = isUnknown && run.holds(step.when) ? step.names.filter((name) => !given.has(name)) : [];
  for (const name of absent) unknown.add(name);
  if (absent.length > 0) run.state.absent = [...new Set([...(run.state.absent ?? []), ...absent])];
}

function goThrough(run: Run, given: ReadonlyMap<string, Value>, unknown: Set<string>): void {
  const { step } = run.move;
  const holds = (): boolean => run.holds(step.when);
  if (!needsDice(holds) && !holds()) return;
  const byDice = needsDice(holds) || isUnsure(run.move);
  const options = step.kind === 'choose' && !byDice ? chosen(step, given.get(step.name)) : [];
  if (step.kind === 'figure' && !byDice) {
    for (const column of columnsOf(step)) {
      settle(run, column, step.value, unknown);
      if (step.as === 'number') run.put(column.name, clamped(run.number(column.name), step.min, step.max));
    }
  } else if (step.kind === 'choose' && options.length > 0) {
    for (const { cells } of options)
      for (const [index, column] of step.columns.entries()) settle(run, column, cells[index], unknown);
  } else for (const { name } of columnsOf(step)) unknown.add(name);
  for (const [name, value] of given) {
    run.values.set(name, value);
    unknown.delete(name);
  }
  for (const name of unknown) run.values.delete(name);
}

/** Goes through the recipe with no dice and no questions, as far as `level`. What was given stands at every step. */
export function listMaking(run: Run, figures: readonly Given[], level: number): void {
  const { program, state } = run;
  const given = new Map<string, Value>();
  for (const figure of figures) {
    const name = recipeName(run, figure.name);
    if (name && given.has(name)) refuse('malformed', `${quote(name)} is given twice.`);
    if (name && figure.value !== '') given.set(name, valueFor(run, name, figure.value));
    if (!name && typeof figure.value === 'string') {
      const texts = [...program.scope.kinds].flatMap(([each, kind]) => (kind === 'text' ? quote(each) : []));
      refuse('malformed', `This recipe has no text called ${quote(figure.name)}. It has ${listed(texts) || 'none'}.`);
    }
  }
  const unknown = new Set<string>();
  for (const [name, value] of given) run.values.set(name, value);
  const goOn = (from: number, to: number): void => {
    for (state.at = from; state.at <= to; state.at++) {
      // What was given for a figure that follows others is kept as a difference, so that it goes on following them.
      follow(run);
      if (program.following.includes(state.at)) noteAbsent(run, unknown, given);
      else if (state.at < to) goThrough(run, given, unknown);
    }
    state.at = to;
    run.noteGains();
  };
  goOn(0, program.levelsFrom);
  while (state.level < level) {
    run.values.set(LEVEL, ++state.level);
    goOn(program.levelsFrom, program.moves.length);
  }
  state.listedAt = level;
}

/** The kept dice that a level would throw, and that a listed character was given none of. */
export function missingDice({ program, values }: Run): string[] {
  const formulas = program.moves.slice(program.levelsFrom).flatMap(({ step, site }) => {
    const cells = step.when ? [] : (ruleOf(step).cells?.(step) ?? []);
    return cells.flatMap((own, at) =>
      columnsOf(step)[at]?.as === 'number' ? own.filter(Boolean).map((cell) => site.formula(cell)) : [],
    );
  });
  const names = formulas.flatMap(({ terms }) =>
    [...terms.values()].flatMap((term) => ('name' in term ? term.name : [])),
  );
  return [...new Set(names)].filter((name) => program.made.scope.kinds.get(name) === 'dice' && !values.has(name));
}
