// The checks without which a recipe could not be run. Those against a DM's slips are policy: see src/odds/recipe.
import { plain } from '../../dice/notation/scanner.ts';
import { sum } from '../../dice/roller.ts';
import { figure, plural, quote } from '../../phrases.ts';
import { Refusal, refuse } from '../../refusal.ts';
import { checkLinks, checkTable, costsOf, type TableRollCost } from '../../tables/check.ts';
import type { Table } from '../../tables/table.ts';
import { type Formula, formulaIn, keptDice, UnknownName } from './formulas.ts';
import {
  type Column,
  type Condition,
  columnsOf,
  RECIPE_LIMITS,
  type Recipe,
  type Step,
  type StepOf,
} from './recipe.ts';
import { type Kind, LEVEL, Scope } from './scope.ts';

/** A step's place in `steps` or in the steps of `levels`, from 0, or another part of the recipe. */
export type Where =
  { list: 'steps' | 'levels'; index: number } | 'recipe' | 'modifiers' | 'levels' | 'tables' | 'sheet';

export class RecipeFault extends Refusal {
  readonly where: Where;
  readonly reason: string;

  constructor(where: Where, reason: string) {
    const part =
      typeof where === 'string'
        ? `In the ${where}`
        : `${where.list === 'steps' ? 'Step' : 'Level step'} ${where.index + 1}`;
    super('malformed', `${part}: ${reason}`);
    this.where = where;
    this.reason = reason;
  }
}

/** Puts any refusal down to one part of the recipe. */
export function within<T>(where: Where, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal && !(error instanceof RecipeFault) ? new RecipeFault(where, error.message) : error;
  }
}

/** Reads formulas with the names that exist at one point, each only once. */
export class StepSite {
  readonly scope: Scope;
  readonly #formulas = new Map<string, Formula>();
  readonly #count: { formulas: number };

  constructor(scope: Scope, count: { formulas: number }) {
    this.scope = scope;
    this.#count = count;
  }

  formula(text: string): Formula {
    const known = this.#formulas.get(text);
    if (known) return known;
    if (!/^[+-]?\d{1,6}$/.test(text) && ++this.#count.formulas > RECIPE_LIMITS.formulas) {
      refuse('malformed', `A recipe can have at most ${RECIPE_LIMITS.formulas} different sums and dice.`);
    }
    const formula = formulaIn(this.scope, text);
    this.#formulas.set(text, formula);
    return formula;
  }

  /** The name of the text that a test is about, if it is about one. */
  textIn(left: string): string | undefined {
    const term = this.scope.terms.get(plain(left));
    return term && 'name' in term && this.scope.kinds.get(term.name) === 'text' ? term.name : undefined;
  }

  /** The most dice that a condition throws. */
  condition(condition: Condition = []): number {
    const dice = condition.map(({ left, is, right }) => {
      const onText = this.textIn(left) !== undefined;
      if (onText && /[<>]/.test(is))
        refuse('malformed', `${quote(left)} is text, so it is neither over nor under anything.`);
      if (onText) return 0;
      const thrown = this.formula(left).dice;
      if (is === 'has' || is === 'lacks')
        refuse('malformed', `Only text can have a word in it, and ${quote(left)} is a number.`);
      return thrown + this.formula(right).dice;
    });
    return sum(dice);
  }
}

/** One doing of one step. */
export interface Move {
  step: Step;
  where: Exclude<Where, string>;
  site: StepSite;
  /** Where a set of scores is judged. */
  setSite: StepSite;
  dice: number;
}

export interface Program {
  recipe: Recipe;
  /** Those that make a character and then, from `levelsFrom`, those of each new level. */
  moves: Move[];
  levelsFrom: number;
  /** The names once a character is made, and with those that levels bring. */
  made: StepSite;
  scope: Scope;
  modifier: Formula | undefined;
}

function demand(holds: boolean, reason: string): void {
  if (!holds) refuse('malformed', reason);
}

function noDice(dice: number, what: string): void {
  demand(dice === 0, `${what} cannot throw dice. Roll a figure in an earlier step, and name it here.`);
}

/** Cells of text as a table, whose dice and links are then those of any table. */
export function asTable(cells: readonly string[]): Table {
  return { name: '', dice: '1d1', columns: [''], rows: cells.map((cell) => ({ min: 1, max: 1, cells: [cell] })) };
}

/** The most that filling in one of some texts can take, by way of the recipe's tables. */
export function textReach({ tables = [] }: Recipe, cells: readonly string[]): TableRollCost {
  const { rolls, dice, text } = checkLinks([...tables, asTable(['', ...cells])], costsOf(tables)).get(
    '',
  ) as TableRollCost;
  return { rolls: rolls - 1, dice: dice - 1, text };
}

function columnDice({ name, as, add }: Column, all: string[], site: StepSite, recipe: Recipe): number {
  const cells = [...new Set(all)].filter(Boolean);
  if (as === 'number') return Math.max(0, ...cells.map((cell) => site.formula(cell).dice));
  if (as === 'text') return textReach(recipe, cells).dice;
  demand(as === 'plain' || !add, `${quote(name)} keeps dice, which cannot be added to.`);
  demand(as === 'plain' || cells.length <= RECIPE_LIMITS.options, `${quote(name)} has too many different dice.`);
  if (as === 'dice') for (const cell of cells) keptDice(cell);
  return 0;
}

function gridDice(columns: Column[], rows: { cells: string[] }[], site: StepSite, recipe: Recipe): number {
  const odd = rows.findIndex(({ cells }) => cells.length !== columns.length);
  demand(odd < 0, `Row ${odd + 1} must have ${plural(columns.length, 'cell')}, one for each name.`);
  const cellsOf = (index: number): string[] => rows.map(({ cells }) => cells[index] as string);
  return sum(columns.map((column, index) => columnDice(column, cellsOf(index), site, recipe)));
}

function tableDice(step: StepOf<'table'>, site: StepSite, recipe: Recipe): number {
  const { roll, instead, across, columns, rows } = step;
  const picking = sum([roll, instead?.roll ?? '0', across ?? '0'].map((text) => site.formula(text).dice));
  const dice = picking + site.condition(instead?.when);
  if (!across) return dice + gridDice(columns, rows, site, recipe);
  demand(columns.length === 1, 'A table whose column is looked up gives just one name.');
  return (
    dice +
    columnDice(
      columns[0] as Column,
      rows.flatMap(({ cells }) => cells),
      site,
      recipe,
    )
  );
}

function stepDice(step: Step, site: StepSite, setSite: StepSite, recipe: Recipe): number {
  switch (step.kind) {
    case 'scores': {
      const { names, dice, extra = 0, sets = 1, again, shared } = step;
      noDice(setSite.condition(again?.when), 'The test of a set');
      demand(!again || again.may === true || again.when.length > 0, 'Say when a set is rolled again.');
      demand(!(shared && again?.may), 'A set that the whole table shares cannot be rolled again by one player.');
      const tries = again && !again.may ? sets * RECIPE_LIMITS.tries : sets + 1;
      return tries * (names.length + extra) * Math.max(1, site.formula(dice).dice);
    }
    case 'array':
      demand(
        step.numbers.length >= step.names.length,
        `There are ${plural(step.names.length, 'name')}, so it takes that many numbers.`,
      );
      return sum(step.numbers.map((number) => site.formula(number).dice));
    case 'pool': {
      const needed = (step.each ?? 0) * step.names.length;
      demand(step.count >= needed, `With ${step.each} for each score, it takes at least ${needed} dice.`);
      return step.count * Math.max(1, site.formula(step.dice).dice);
    }
    case 'points':
      noDice(site.formula(step.points).dice, 'The number of points');
      demand(!step.costs || step.from !== undefined, 'With a list of costs, say what every score starts at.');
      demand(
        !step.costs || ((step.costs[0] as number) <= 0 && !step.trade),
        'The costs begin with 0 or less, and allow no trading.',
      );
      return 0;
    case 'change': {
      const among = step.among ?? site.scope.scores;
      const odd = among.find((name) => !['score', 'number'].includes(site.scope.kinds.get(name) ?? ''));
      if (odd !== undefined)
        throw site.scope.kinds.has(odd)
          ? new Refusal('malformed', `${quote(odd)} is not a number.`)
          : new UnknownName(odd);
      demand(
        (step.how === 'swap') === (step.values.length === 0),
        'A swap takes no values, and any other change needs one.',
      );
      const picks = step.values.length || 2;
      demand(new Set(among).size === among.length, 'A name is there twice.');
      demand(
        among.length >= picks,
        `The player must pick ${plural(picks, 'score')}, and there would be ${among.length} to pick from.`,
      );
      return sum(step.values.map((value) => site.formula(value).dice));
    }
    case 'figure':
      return step.names.length * columnDice(columnsOf(step)[0] as Column, [step.value], site, recipe);
    case 'choose': {
      const { options, columns, count = 1 } = step;
      noDice(sum(options.map(({ needs }) => site.condition(needs))), 'What an option needs');
      demand(new Set(options.map(({ name }) => plain(name))).size === options.length, 'Two options have one name.');
      demand(options.length >= count, `The player must pick ${count}, and there are only ${options.length}.`);
      return count * gridDice(columns, options, site, recipe);
    }
    case 'table':
      return tableDice(step, site, recipe);
  }
}

export function scopeAfter(scope: Scope, step: Step): Scope {
  const columns = columnsOf(step);
  demand(new Set(columns.map(({ name }) => name)).size === columns.length, 'A name is there twice.');
  const scores = ['scores', 'array', 'pool'].includes(step.kind) || (step.kind === 'points' && !step.skills);
  const kindOf = ({ as }: Column): Kind => (scores ? 'score' : as === 'plain' ? 'text' : as);
  return columns.reduce((now, column) => now.with(column.name, kindOf(column)), scope);
}

export function firstScope({ modifiers, levels }: Pick<Recipe, 'modifiers' | 'levels'>): Scope {
  return levels ? new Scope(modifiers).with(LEVEL, 'number') : new Scope(modifiers);
}

function modifierOf({ modifiers }: Recipe): Formula | undefined {
  if (!modifiers) return undefined;
  demand(!modifiers.formula !== !modifiers.bands, 'Give either a formula or bands.');
  const formula = modifiers.formula
    ? formulaIn(new Scope(undefined).with('score', 'number'), modifiers.formula)
    : undefined;
  noDice(formula?.dice ?? 0, 'A modifier');
  return formula;
}

/** Adds to the refusal of an unknown name what the DM needs to mend it. */
function explained<T>(recipe: Recipe, scope: Scope, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UnknownName)) throw error;
    const gives = (step: Step): boolean => columnsOf(step).some(({ name }) => plain(name) === plain(error.word));
    const giver = recipe.steps.findIndex(gives);
    const later = `Step ${giver + 1} gives it, and must come before this one${recipe.steps[giver]?.off ? ' and be switched on' : ''}.`;
    const modifiers =
      !recipe.modifiers && / mod/i.test(error.word)
        ? 'The recipe has no modifiers yet: say how they are found under “Modifiers”. '
        : '';
    const known =
      scope.kinds.size > 0
        ? `So far there are: ${[...scope.kinds.keys()].join(', ')}.`
        : 'No earlier step gives any name.';
    return refuse('malformed', `${error.message} ${giver >= 0 ? later : modifiers + known}`);
  }
}

function compile(recipe: Recipe): Program {
  const { size, dice: mostDice } = RECIPE_LIMITS;
  within('recipe', () =>
    demand(JSON.stringify(recipe).length <= size, `It can have at most ${figure(size)} characters.`),
  );
  within('tables', () => [recipe.tables?.map(checkTable), costsOf(recipe.tables ?? [])]);
  const modifier = within('modifiers', () => modifierOf(recipe));
  const count = { formulas: 0 };
  const moves: Move[] = [];
  let scope = firstScope(recipe);
  const add = (step: Step, where: Move['where']): void => {
    const after = scopeAfter(scope, step);
    demand(!recipe.levels || !columnsOf(step).some(({ name }) => name === LEVEL), 'Level is counted for you.');
    if ('min' in step && 'max' in step)
      demand((step.min ?? -Infinity) <= (step.max ?? Infinity), 'The least is above the most.');
    const [site, setSite] = [new StepSite(scope, count), new StepSite(after, count)];
    const dice = explained(recipe, scope, () => site.condition(step.when) + stepDice(step, site, setSite, recipe));
    moves.push(...Array<Move>(step.times ?? 1).fill({ step, where, site, setSite, dice }));
    const all = sum(moves.map((move) => move.dice));
    demand(all <= mostDice, `By here one character could take ${figure(all)} dice. The most is ${figure(mostDice)}.`);
    scope = after;
  };
  const addAll = (list: Move['where']['list'], steps: Step[] = []): void => {
    for (const [index, step] of steps.entries())
      if (!step.off) within({ list, index }, () => add(step, { list, index }));
  };
  addAll('steps', recipe.steps);
  const [levelsFrom, made] = [moves.length, new StepSite(scope, count)];
  for (const { when } of recipe.levels?.tracks ?? []) {
    within('levels', () => explained(recipe, scope, () => noDice(made.condition(when), 'Who needs what XP')));
  }
  addAll('levels', recipe.levels?.steps);
  for (const { name, as } of recipe.sheet ?? []) {
    const kind = scope.kinds.get(name);
    const fits = as === 'hp' || as === 'gold' ? kind === 'number' || kind === 'score' : kind !== undefined;
    within('sheet', () => demand(fits, `No step gives ${kind ? 'a number' : 'anything'} called ${quote(name)}.`));
  }
  return { recipe, moves, levelsFrom, made, scope, modifier };
}

const programs = new WeakMap<Recipe, Program>();

/** Throws a RecipeFault, or gives a program that no dice and no legal answers can make fail. */
export function programOf(recipe: Recipe): Program {
  const program = programs.get(recipe) ?? compile(recipe);
  programs.set(recipe, program);
  return program;
}
