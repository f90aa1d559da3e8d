import * as z from 'zod';
import { parse } from '../../campaign/parse.ts';
import type { Roller } from '../../dice/roller.ts';
import { nameField, wholeNumber } from '../../fields.ts';
import { NEWEST_VERSION } from '../../format.ts';
import { listed, quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { figureNamed, workOut } from '../../sheets/figures.ts';
import { withListedFigures } from '../../sheets/write-figures.ts';
import { isListed, newCharacter } from '../character.ts';
import { memberOf, nextListed, unlistMember, withListedXp } from '../listing.ts';
import {
  type Befallen,
  type Character,
  type Game,
  type Levelling,
  type Ruleset,
  rulingOf,
  stepOf,
} from '../ruleset.ts';
import { wear } from './armour.ts';
import type { Value } from './formulas.ts';
import { answer, beginLevel, checkAnswer, newMaking, proceed, topLevel, trackOf } from './interpreter.ts';
import { type Listing, listingFields, listMaking, missingDice, recipeName } from './listing.ts';
import { type Making, type Question, Run, type ScoreSet } from './making.ts';
import { checkRecipe, type Program, programOf } from './program.ts';
import { RECIPE_LIMITS, type Recipe, recipeField } from './recipe.ts';
import { figures, rolls } from './sheet.ts';
import { needsDice, stoppingRoller } from './values.ts';

export interface RecipeRevision {
  /** From 1, which is entry 0's. */
  number: number;
  recipe: Recipe;
}

export interface RecipeShapes {
  options: Record<never, never>;
  /** Each recipe that a character began under, and last the one in force. */
  shared: { recipes: RecipeRevision[] };
  data: Making & { hp: number | null };
}

type RecipeGame = Game<RecipeShapes>;

/** What one entry did to a character. */
export interface MakingProgress {
  /** Each name whose value is new or has changed. */
  settled: [string, Value][];
  /** The sets of scores that it rolled, or took from the table. */
  sets: Pick<ScoreSet, 'totals' | 'fate'>[];
  asks: Question | null;
  died?: true;
}

export function inForce({ shared }: RecipeGame): RecipeRevision {
  return shared.recipes.at(-1) as RecipeRevision;
}

export function programFor({ shared }: RecipeGame, making: Making): Program {
  return programOf((shared.recipes.find(({ number }) => number === making.recipe) as RecipeRevision).recipe);
}

export function runOf(
  game: RecipeGame,
  making: Making,
  dice: Roller = stoppingRoller(),
  v: number = NEWEST_VERSION,
): Run {
  return new Run(programFor(game, making), making, dice, game.characters, v);
}

function outcome(before: Making, run: Run): { data: RecipeShapes['data']; result: MakingProgress } & Befallen {
  const { making: after, epitaph } = run;
  const was = new Map(before.values);
  const settled = after.values.filter(([name, value]) => was.get(name) !== value);
  const sets = after.sets.slice(before.sets.length).map(({ totals, fate }) => ({ totals, fate }));
  const named = run.program.recipe.sheet?.find(({ as }) => as === 'hp')?.name;
  const hp = after.values.find(([name]) => name === named)?.[1] as number | undefined;
  const isStarting = after.level > before.level && after.level <= (after.startsAt ?? 0);
  return {
    data: { ...after, hp: hp ?? null },
    result: { settled, sets, asks: after.asks, ...(epitaph !== undefined && { died: true }) },
    epitaph,
    leastXp: isStarting ? trackOf(run)?.[after.level - 2] : undefined,
  };
}

/** As `outcome`, with each number as the sheet has it: what a listing or the DM added to it counts. */
function outcomeFor(character: Character<Making>, run: Run): ReturnType<typeof outcome> {
  const done = outcome(character.data, run);
  if (!character.marks) return done;
  const now = { ...character, data: done.data };
  const sheet = workOut(now, (each) => figures(each, now, run));
  const settled = done.result.settled.map(([name, value]): [string, Value] => {
    const shown = figureNamed(sheet, name);
    return [name, shown && shown.kind !== 'gold' ? shown.value : value];
  });
  return { ...done, result: { ...done.result, settled } };
}

const step = stepOf<RecipeShapes>();

export const STEPS = {
  'make-choice': step({
    by: 'holder',
    fields: {
      choice: wholeNumber(1, 1_000_000).describe('The `number` of the sheet’s `waiting`.'),
      picks: z
        .array(wholeNumber(-RECIPE_LIMITS.figure, RECIPE_LIMITS.figure))
        .max(RECIPE_LIMITS.pool)
        .describe('Places among its `options`, from 0. Where points are spent, the new scores.'),
    },
    plan({ game, character, v }, { choice, picks }) {
      const { data } = character;
      if (!data.asks) refuse('not-now', 'This character has no choice to make.');
      if (choice !== data.answered + 1)
        refuse('not-now', `This character is at choice ${data.answered + 1}, not ${choice}.`);
      const answered = (dice?: Roller): Run => {
        const run = runOf(game, data, dice, v);
        answer(run, picks);
        return run;
      };
      checkAnswer(runOf(game, data, undefined, v), picks);
      return {
        ...(needsDice(answered) && { slot: `choice/${choice}` }),
        resolve(dice) {
          const done = outcomeFor(character, answered(dice));
          return { ...done, result: { asked: data.asks as Question, ...done.result } };
        },
      };
    },
  }),
  'change-armour': step({
    since: 3,
    by: 'holder',
    fields: {
      picks: z
        .array(z.strictObject({ name: nameField, option: nameField }))
        .min(1, 'cannot be empty')
        .max(RECIPE_LIMITS.namesInStep)
        .describe('Each is a name that the recipe’s `sheet` has as `armour`, with one of its options.'),
    },
    plan({ game, character, v }, { picks }) {
      const run = runOf(game, character.data, undefined, v);
      for (const { name, option } of picks) wear(run, name, option);
      const { data, result } = outcomeFor(character, run);
      if (result.settled.length === 0) refuse('not-now', 'That is what this character is wearing already.');
      return { resolve: () => ({ data, result: { settled: result.settled } }) };
    },
  }),
  'name-character': step({
    by: 'holder',
    fields: { name: nameField },
    plan: ({ character: { data } }, { name }) => ({ resolve: () => ({ data: { ...data, name }, result: {} }) }),
  }),
};

function listedCharacter(game: RecipeGame, entry: string, listing: Listing): Character<RecipeShapes['data']> {
  const { member, name, level = 1, xp, role, figures: given } = listing;
  const blank = { ...newMaking(inForce(game).number), name, hp: null };
  const before = member === undefined ? newCharacter(nextListed(game), entry, blank) : memberOf(game, member);
  if (before.data.level > (before.data.listedAt ?? 1))
    refuse('not-now', `${before.data.name} has gained a level here. Change its numbers on its sheet.`);
  const run = runOf(game, blank);
  listMaking(run, given, run.program.recipe.levels ? level : 1);
  const { data } = outcome(blank, run);
  if (level > topLevel(run)) refuse('malformed', `This recipe goes no further than level ${topLevel(run)}.`);
  const starts = [0, ...(trackOf(run) ?? [])];
  const base = starts[level - 1] ?? 0;
  const fits = before.xp >= base && (level >= before.data.level || before.xp < (starts[level] ?? Infinity));
  const character = withListedXp({ ...before, role: role ?? before.role, data }, xp ?? (fits ? before.xp : base));
  const numbers = given.flatMap(({ value, ...figure }) =>
    typeof value === 'number' && run.program.scope.kinds.get(recipeName(run, figure.name) ?? '') !== 'text'
      ? { ...figure, value }
      : [],
  );
  return withListedFigures(character, numbers, entry, (each) =>
    workOut(each, (sheet) => figures(sheet, each, runOf(game, data))),
  );
}

export const RULINGS = {
  'list-member': rulingOf<RecipeShapes>()({
    since: 3,
    fields: listingFields,
    plan({ game, entry }, listing) {
      const changed = [listedCharacter(game, entry, listing)];
      return { resolve: () => ({ shared: game.shared, result: {}, changed }) };
    },
  }),
  'unlist-member': unlistMember<RecipeShapes>(3),
  'change-recipe': rulingOf<RecipeShapes>()({
    fields: { recipe: recipeField },
    plan({ game, v }, { recipe }) {
      checkRecipe(recipe, v);
      const number = inForce(game).number + 1;
      const used = game.shared.recipes.filter((each) =>
        game.characters.some(({ data }) => data.recipe === each.number),
      );
      return { resolve: () => ({ shared: { recipes: [...used, { number, recipe }] }, result: { number } }) };
    },
  }),
};

function levelled(game: RecipeGame, { data }: Character<Making>, v: number, dice?: Roller): Run {
  const run = runOf(game, data, dice, v);
  beginLevel(run);
  proceed(run);
  return run;
}

const levels: Levelling<RecipeShapes> = {
  next(game, character, v = NEWEST_VERSION) {
    const { data, xp } = character;
    const run = runOf(game, data, undefined, v);
    if (!run.program.recipe.levels) return 'This character’s recipe has no levels.';
    if (data.asks) return 'This character has a choice to make first.';
    const missing = isListed(character) ? missingDice(run) : [];
    if (missing.length > 0)
      return `The DM must first correct this character, and give its ${listed(missing.map(quote))}.`;
    if (data.level >= topLevel(run)) return `This character’s recipe goes no further than level ${data.level}.`;
    const [level, needs] = [data.level + 1, trackOf(run)?.[data.level - 1]];
    const barred = needs === undefined ? `Level ${level} comes when the DM gives it.` : null;
    const next = { class: null, level, xp, needs: needs ?? 0, barred };
    return [
      {
        ...next,
        // Pages ask for every character's next level, and only gaining it needs to know this.
        get rolls() {
          return needsDice(() => levelled(game, character, v));
        },
      },
    ];
  },
  gain: ({ game, character, v }, _, dice) => outcomeFor(character, levelled(game, character, v, dice)),
};

export const recipeRuleset: Ruleset<RecipeShapes> = {
  id: 'recipe',
  version: 1,
  options: {},
  shared: { recipes: [] },
  fromRecipe: (recipe, v) => ({ recipes: [{ number: 1, recipe: checkRecipe(parse(recipeField, recipe), v) }] }),
  rulings: RULINGS,
  characters: {
    roll({ game, v }, dice) {
      const making = newMaking(inForce(game).number);
      const run = runOf(game, making, dice, v);
      proceed(run);
      return outcome(making, run);
    },
    steps: STEPS,
    name: ({ name }) => name,
    isPlayable: ({ data }) =>
      data.asks === null || (data.startsAt ? data.level > data.startsAt : data.hp !== null || data.level > 1),
    figures: (sheet, character, game) => figures(sheet, character, runOf(game, character.data)),
    rolls: (sheet, character, game) => rolls(sheet, character, runOf(game, character.data)),
    levels,
  },
};
