import { plain } from '../../../rules/dice/notation/scanner.ts';
import { figure, listed, quote, Refusal, refuse } from '../../../rules/index.ts';
import { UnknownName } from '../../../rules/rulesets/recipe/formulas.ts';
import {
  firstScope,
  RecipeFault,
  StepSite,
  scopeAfter,
  type Where,
  within,
} from '../../../rules/rulesets/recipe/program.ts';
import { type Place, RECIPE_LIMITS, type Recipe, type Step, stepField } from '../../../rules/rulesets/recipe/recipe.ts';
import { type Kind, LEVEL, Scope } from '../../../rules/rulesets/recipe/scope.ts';
import { readTables } from '../../tables/index.ts';
import { formulasOf } from '../odds/mistakes.ts';
import { type Survey, surveyOf } from '../odds/survey.ts';
import { readPart, readRecipe } from '../policy.ts';
import { readCondition } from './conditions.ts';
import type { List, RecipeDraft } from './draft.ts';
import { oneLine, readFormula, readNumber, readNumbers } from './formulas.ts';
import { type Guess, readStep, StepReader } from './read-step.ts';
import { readRows } from './rows.ts';

export interface StepRead {
  key: string;
  /** The names that it may use. */
  scope: Scope;
  step?: Step;
  fault?: string;
  guesses: Guess[];
  notes: string[];
}

export interface DraftRead extends Record<List, StepRead[]> {
  /** Where each name goes on the sheet, unless the DM says otherwise. */
  places: (Guess & { kind: Kind })[];
  modifiers: Recipe['modifiers'];
  faults: RecipeFault[];
  /** Both are there if there is no fault. */
  recipe?: Recipe;
  survey?: Survey;
}

const USUAL_PLACES: [Place, RegExp, RegExp][] = [
  ['hp', /^(hit points?|hp|hit protection|health)$/, /number|score/],
  ['hp', /^(wounds|stamina)$/, /number|score/],
  ['gold', /^(gold( pieces)?|gp)$/, /number/],
  ['weapons', /^weapons?$/, /text/],
  ['gear', /^(gear|equipment|kit|items?)$/, /text/],
];
/** Each of these takes one name: the first that looks like it. */
const ONE_BOX: Place[] = ['hp', 'gold'];
const PLACES = ['hp', 'gold', 'weapons', 'gear', 'hidden'] as const;

function modifiersIn(draft: RecipeDraft): Recipe['modifiers'] {
  const text = draft.get('modifiers').trim();
  if (!text) return undefined;
  const rest = { called: oneLine(draft.get('called')) || undefined, only: draft.get('only') ? true : undefined };
  if (!/[:\n]|\d ?=/.test(text))
    return {
      formula: readFormula(
        text.replace(/\b(ability|stat|attribute|value)( score)?\b/gi, 'score'),
        new Scope(undefined).with('score', 'number'),
      ),
      ...rest,
    };
  const bands = readRows(text, 1).rows.map(({ min, max, cells }) => ({
    min,
    max,
    value: readNumber(cells.join(' ').replace(/^(none|no modifier|[-–—])$/i, '0')) ?? 0,
  }));
  return { bands, ...rest };
}

/** A line for everyone, or one for each kind of character: "Class is Cleric: 1500, 3000". */
function tracksIn(draft: RecipeDraft, scope: Scope, earlier: readonly Step[]): NonNullable<Recipe['levels']>['tracks'] {
  const text = draft.get('xp').trim();
  if (!text)
    refuse(
      'malformed',
      'Give the XP that levels 2, 3 and so on need. For milestones write 1, 2, 3, and award 1 XP for each.',
    );
  return (text.includes(':') ? text.split(/[\r\n]+/) : [text]).slice(0, RECIPE_LIMITS.options + 1).map((line) => {
    const colon = line.lastIndexOf(':');
    return {
      when: colon < 0 ? undefined : readCondition(line.slice(0, colon), scope, earlier),
      xp: readNumbers(line.slice(colon + 1)),
    };
  });
}

function placesIn({ kinds }: Scope): DraftRead['places'] {
  const places = new Map<string, Place>();
  for (const [place, usual, fits] of USUAL_PLACES) {
    const names = [...kinds].flatMap(([name, kind]) => (usual.test(plain(name)) && fits.test(kind) ? name : []));
    const free = !ONE_BOX.includes(place) || ![...places.values()].includes(place);
    for (const name of free ? names.slice(0, ONE_BOX.includes(place) ? 1 : undefined) : []) places.set(name, place);
  }
  return [...kinds]
    .filter(([name]) => name !== LEVEL)
    .map(([name, kind]) => ({ field: `sheet.${name}`, name, value: places.get(name) ?? 'shown', kind }));
}

function sheetIn(draft: RecipeDraft, places: DraftRead['places']): Recipe['sheet'] {
  const sheet = places.flatMap(({ field, name, value }) =>
    PLACES.filter((as) => as === (draft.get(field) || value)).map((as) => ({ name, as })),
  );
  for (const only of ONE_BOX) {
    const names = sheet.filter(({ as }) => as === only).map(({ name }) => quote(name));
    if (names.length > 1)
      refuse('malformed', `${listed(names)} cannot share one box. Make one of them a plain figure.`);
  }
  return sheet.length > 0 ? sheet : undefined;
}

/** The whole recipe's check stops at one fault. No other step may pass for sound while its own sums are not. */
function checkTheRest(all: readonly StepRead[]): void {
  for (const [index, read] of all.entries()) {
    const { step, scope, fault, notes } = read;
    if (!step || step.off || fault) continue;
    try {
      const site = new StepSite(scope, { formulas: 0 });
      site.condition(step.when);
      for (const formula of formulasOf(step)) site.formula(formula);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const mayBeGiven = error instanceof UnknownName && all.slice(0, index).some((other) => !other.step);
      if (mayBeGiven) notes.push(`${error.message} Mend the steps above first, if one of them gives it.`);
      else read.fault = error.message;
    }
  }
}

/** Reads all that can be read, so that each step has its own sentence or its own fault. */
export function readDraft(draft: RecipeDraft): DraftRead {
  const faults: RecipeFault[] = [];
  const attempt = <T>(where: Where, work: () => T): T | undefined => {
    try {
      return within(where, work);
    } catch (error) {
      if (!(error instanceof RecipeFault)) throw error;
      faults.push(error);
      return undefined;
    }
  };
  const length = [...draft.fields.values()].join('').length;
  const tooLong = length > RECIPE_LIMITS.size;
  if (tooLong)
    attempt('recipe', () =>
      refuse(
        'malformed',
        `It has ${figure(length)} characters, and the most is ${figure(RECIPE_LIMITS.size)}. Shorten a table.`,
      ),
    );
  const modifiers = attempt('modifiers', () => modifiersIn(draft));
  const hasLevels = draft.get('xp').trim() !== '' || draft.keys('levels').length > 0;
  let scope = firstScope({ modifiers, levels: hasLevels ? { tracks: [], steps: [] } : undefined });
  const earlier: Step[] = [];
  const readList = (list: List): StepRead[] =>
    draft.keys(list).map((key, index) => {
      const reader = new StepReader(draft, key, scope, [...earlier]);
      const read = (): Step => {
        const step = readPart(stepField, readStep(reader));
        if (!step.off) scope = scopeAfter(scope, step);
        earlier.push(step);
        return step;
      };
      const step = tooLong ? undefined : attempt({ list, index }, read);
      return { key, scope: reader.scope, ...(step && { step }), guesses: reader.guesses, notes: reader.notes };
    });
  const steps = readList('steps');
  const tracks = hasLevels ? attempt('levels', () => tracksIn(draft, scope, earlier)) : undefined;
  const levels = readList('levels');
  const places = placesIn(scope);
  const whole = {
    title: oneLine(draft.get('title')) || 'Our game',
    credit: oneLine(draft.get('credit')) || undefined,
    batch: attempt('recipe', () => readNumber(draft.get('batch'))),
    modifiers,
    steps: steps.map(({ step }) => step),
    levels: tracks && { tracks, steps: levels.map(({ step }) => step) },
    tables:
      draft.get('tables').trim() && !tooLong
        ? attempt('tables', () => readTables(draft.get('tables')).tables)
        : undefined,
    sheet: attempt('sheet', () => sheetIn(draft, places)),
  };
  if (steps.length === 0) attempt('recipe', () => refuse('malformed', 'Add a first step.'));
  const recipe = faults.length === 0 ? attempt('recipe', () => readRecipe(whole)) : undefined;
  const read: DraftRead = {
    steps,
    levels,
    places,
    modifiers,
    faults,
    ...(recipe && { recipe, survey: surveyOf(recipe) }),
  };
  const stepAt = (where: Where): StepRead | undefined =>
    typeof where === 'string' ? undefined : read[where.list][where.index];
  for (const { where, reason } of faults) Object.assign(stepAt(where) ?? {}, { fault: reason });
  if (!recipe) checkTheRest([...steps, ...levels]);
  for (const { move, rows } of read.survey?.unreached ?? []) {
    stepAt(move.where)?.notes.push(
      `Nothing can reach ${rows.length > 1 ? `${rows.length} rows, the first of them row` : 'row'} ${rows[0]}.`,
    );
  }
  return read;
}
