import { isRecord, plural, quote } from '../../../rules/index.ts';
import { type Move, programOf, RecipeFault, type Where } from '../../../rules/rulesets/recipe/program.ts';
import { RECIPE_LIMITS, type Recipe } from '../../../rules/rulesets/recipe/recipe.ts';
import { BUDGET, type Budget, excessOf, pastBudget } from '../../../server/cost/budget.ts';
import { type Cost, FREE, jsonBytes, longestRun, times, together } from '../../../server/cost/cost.ts';
import { ValueTracker } from '../odds/known-values.ts';
import { mostChanceOfAgain } from '../odds/sets.ts';
import { surveyOf } from '../odds/survey.ts';
import { modifierWork } from '../odds/work.ts';
import { assignmentsOf, stepCost } from './steps.ts';
import { Tariff } from './tariff.ts';

/** A share of a cost, with what the DM can do about it. */
interface Part extends Cost {
  where: Where;
  advice: string;
}

/** A character and its slot, with no values yet. */
const BARE = { work: 50, entry: 250, state: 550, page: 60 };
/** The slots of a choice or a level are kept as runs, but one that throws no dice breaks the run. */
const SLOT = { state: 10 };
/** Any entry's signature and place in the log are checked at each replay. */
const LEVEL_ENTRY = { work: 200, ...SLOT };

interface Parts {
  /** Making a character, and gaining one level. No entry does more than the whole of either. */
  making: Part[];
  level: Part[];
  /** A character with every level that it can gain. */
  life: Part[];
}

export type RecipeCosts = Record<keyof Parts, Cost> & {
  /** Of the recipe itself, to a campaign that has it. */
  kept: Cost;
  parts: Parts;
};

/** A sign or a die, each of which makes a part of a formula. */
const PARSED = /[-−+*×x/÷,({]|d[\d%f]/gi;
/** Of finding every total that a table's dice can give. */
const TABLE_WORK = 2000;

/** Of parsing a recipe's formulas and texts, which a process does once. It is known without doing that. */
export function readingCost(recipe: Recipe): Cost {
  const workOf = (value: unknown): number => {
    if (typeof value === 'string') return 2 + value.length / 4 + 20 * (value.match(PARSED)?.length ?? 0);
    const parts = isRecord(value) ? Object.values(value) : Array.isArray(value) ? value : [];
    return parts.reduce((all: number, part) => all + workOf(part), 1);
  };
  const work = workOf(recipe) + TABLE_WORK * (recipe.tables?.length ?? 0);
  return { ...FREE, work, state: jsonBytes(recipe) };
}

/** How many sets of scores it can take for all of a step's sets to pass, where they have to. */
function triesOf(tracker: ValueTracker, move: Move): number {
  const { step } = move;
  if (step.kind !== 'scores' || !step.again || step.again.may) return 0;
  const { sets = 1 } = step;
  const most = RECIPE_LIMITS.tries - 1;
  const run = longestRun(mostChanceOfAgain(tracker, move, step), most);
  // Luck that bad does not come to every set, so each further one adds a third of it.
  return sets + (run < most ? Math.ceil((run * (sets + 2)) / 3) : run * sets);
}

function partsOf(tracker: ValueTracker): Parts {
  const { program } = tracker;
  const { recipe, scope, made } = program;
  const tracks = recipe.levels?.tracks ?? [];
  const levels = Math.max(0, ...tracks.map(({ xp }) => xp.length));
  const moves = [...new Set(program.moves)];
  const repeatsOf = ({ step, where }: Move): number => (step.times ?? 1) * (where.list === 'levels' ? levels : 1);
  const tariff = new Tariff(program);
  const givers = new Map<string, Where>();
  for (const move of moves) {
    const { assignments, count } = assignmentsOf(move.step);
    for (const assignment of assignments) {
      const before = tariff.size(assignment.column.name);
      tariff.note(assignment, count * repeatsOf(move));
      if (tariff.size(assignment.column.name) > before) givers.set(assignment.column.name, move.where);
    }
  }
  const part = (where: Where, advice: string, ...costs: Partial<Cost>[]): Part => ({
    ...together(costs),
    where,
    advice,
  });
  const values = [...scope.kinds.keys()].map((name) => {
    const bytes = jsonBytes(name) + tariff.size(name) + 4;
    const cost = { work: 1, entry: bytes, state: bytes, page: 5 + bytes / 20 };
    return part(givers.get(name) ?? 'recipe', `${quote(name)} is the longest. Keep fewer or shorter texts.`, cost);
  });
  const testing = together(tracks.map(({ when }) => tariff.condition(made, when))).work;
  const always = [
    ...values,
    part('recipe', 'Use fewer names.', BARE),
    part('modifiers', 'Shorten the formula, or use fewer scores.', {
      page: 2 * scope.scores.length * modifierWork(program),
    }),
    part('levels', 'Simplify who needs what XP.', { work: testing, page: testing }),
  ];
  const steps = moves.map((move) => {
    const once = stepCost(move.step, { ...move, tariff, tries: triesOf(tracker, move) });
    const advice = 'This step takes the most. Give it fewer dice, names, sets or repeats, or shorter sums.';
    return { move, all: (count: number) => part(move.where, advice, times(count, together([once, SLOT]))) };
  });
  const listed = (list: Move['where']['list']): Part[] =>
    steps.filter(({ move }) => move.where.list === list).map(({ move, all }) => all(move.step.times ?? 1));
  const levelling = part('levels', 'Use fewer levels.', times(levels, together([LEVEL_ENTRY, { work: testing }])));
  return {
    making: [...always, ...listed('steps')],
    level: [...always, ...listed('levels')],
    life: [...always, levelling, ...steps.map(({ move, all }) => all(repeatsOf(move)))],
  };
}

const known = new WeakMap<Recipe, RecipeCosts>();

export function recipeCosts(recipe: Recipe): RecipeCosts {
  const found = known.get(recipe);
  if (found) return found;
  const tracker = new ValueTracker(programOf(recipe));
  const parts = partsOf(tracker);
  const reading = readingCost(recipe);
  // A cold process reads it once to run it, and once more to price it.
  const kept = { ...reading, page: 2 * reading.work + tracker.spent };
  const costs = {
    making: together(parts.making),
    level: together(parts.level),
    life: together(parts.life),
    kept,
    parts,
  };
  known.set(recipe, costs);
  return costs;
}

/** An answer or a level is run once to see whether it needs dice, and once more with them. */
export function laterCost(cost: Cost): Cost {
  return { ...cost, work: 2 * cost.work };
}

function checkParts(what: string, parts: Part[], budget: Budget, whole: (cost: Cost) => Cost = (cost) => cost): void {
  const cost = whole(together(parts));
  const measure = pastBudget(cost, budget);
  if (!measure) return;
  const { where, advice } = parts.reduce((most, part) => (part[measure] > most[measure] ? part : most));
  throw new RecipeFault(where, `${what} ${excessOf(cost, budget)}. ${advice}`);
}

/** Throws a RecipeFault at a slip, or at the dearest part of anything that is past the budget. */
export function checkRecipeCost(recipe: Recipe): void {
  const reading = { ...readingCost(recipe), where: 'recipe', advice: 'Use fewer or shorter sums and texts.' } as const;
  checkParts('Reading it', [reading], BUDGET.action);
  surveyOf(recipe);
  const { making, level, life } = recipeCosts(recipe).parts;
  const { batch = 1 } = recipe;
  checkParts('Making a character', making, BUDGET.run, laterCost);
  checkParts('Gaining a level', level, BUDGET.run, laterCost);
  checkParts(recipe.levels ? 'A character, with all its levels,' : 'A character', life, BUDGET.character);
  checkParts(`Rolling ${plural(batch, 'character')} at one tap`, making, BUDGET.run, (cost) => times(batch, cost));
}
