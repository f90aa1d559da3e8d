// The cost of a whole action, known before its draw.

import { laterCost, recipeCosts } from '../features/recipes/cost/recipe.ts';
import { isRecipeGame } from '../features/recipes/game.ts';
import { tableCost } from '../features/tables/cost.ts';
import {
  type Action,
  type Asked,
  type Campaign,
  type CharacterRef,
  type COMMON_ACTIONS,
  type Controls,
  type CriticalRule,
  calledNotation,
  callOf,
  characterOf,
  controlledNotations,
  criticalOf,
  fightOf,
  type NamesCharacter,
  openPlayers,
  plural,
  refOf,
  refuse,
  type SealedAsk,
  sealOf,
  sheetRoll,
  type Turn,
  tablesAtSeal,
  throwsOf,
  withModifier,
} from '../rules/index.ts';
import { inForce, programFor, type RULINGS, type STEPS } from '../rules/rulesets/recipe/index.ts';
import type { Making } from '../rules/rulesets/recipe/making.ts';
import type { Recipe } from '../rules/rulesets/recipe/recipe.ts';
import { BUDGET, excessOf, roomFor } from '../server/cost/budget.ts';
import { type Cost, FREE, jsonBytes, times, together } from '../server/cost/cost.ts';
import { notationCost } from '../server/cost/dice.ts';

type Price = (turn: Turn, action: Action) => Cost;
type Priced =
  | keyof typeof COMMON_ACTIONS
  | keyof typeof STEPS
  | keyof typeof RULINGS
  | 'write-sheet'
  | 'gain-level'
  | 'propose-member'
  | 'accept-member';

/** A slot with its proof, and a result that repeats a label and a notation. */
const ANY_ACTION = { work: 100, entry: 1500 };
/** A character of a ruleset that is built in, or one step in its life. Its rules are code, and have no limits to multiply. */
const BUILT_IN = { work: 1000, entry: 5000 };

/** A grant or a monster, which has its own copy of a text that its entry says once. */
const copyOf = (text: unknown): Partial<Cost> => ({ state: 100 + jsonBytes(text) });

const fixed: Price = () => FREE;
const eachCharacter: Price = ({ campaign }) => times(campaign.characters.length, { work: 20, entry: 70 });
const eachSeat: Price = ({ campaign }) => times(campaign.seats.length, { work: 20, entry: 100 });

/** Working out one sheet's figures, which under a recipe may go through all its steps. */
function sheetCost(campaign: Campaign, ref: CharacterRef): Cost {
  const making = characterOf(campaign, ref).data as Making;
  return together([
    { work: 1000 },
    isRecipeGame(campaign) ? recipeCosts(programFor(campaign, making).recipe).rolls : FREE,
  ]);
}

/** Of the dearer of the two ways that some rolls can go. */
function throwsCost(
  { campaign, v }: Turn,
  rolls: readonly { notation: string }[],
  controls: Controls,
  criticals: CriticalRule | undefined = campaign.options.criticals,
): Cost {
  const { onCritical } = controlledNotations(rolls, controls, { v, criticals, best: 'high' });
  return together(onCritical.map((notation) => together([notationCost(notation), { entry: 50 + notation.length }])));
}

const eachFighter: Price = ({ campaign }) => {
  const { seats, characters, monsters } = callOf(campaign, fightOf(campaign).call);
  return times(seats.length + characters.length + monsters.length + campaign.characters.length, { work: 20 });
};

const renewed: Price = ({ campaign }) => {
  const { notation, monsters } = callOf(campaign, fightOf(campaign).call);
  return together(
    monsters.flatMap(({ name, modifier }) => [notationCost(withModifier(notation, modifier)), copyOf(name)]),
  );
};

const called: Price = (turn, action) => {
  const { campaign, by } = turn;
  const ref = action.character ? refOf(by, action as Action & NamesCharacter) : null;
  const notation = calledNotation(campaign, callOf(campaign, Number(action.call)), ref);
  const rolls = [{ notation: withModifier(notation, Number(action.modifier ?? 0)) }];
  return together([throwsCost(turn, rolls, action as Controls), ref ? sheetCost(campaign, ref) : FREE]);
};

const fromSheet: Price = (turn, action) => {
  const { campaign, by } = turn;
  const character = characterOf(campaign, refOf(by, action as Action & NamesCharacter));
  const roll = sheetRoll(campaign, character, String(action.roll));
  return together([
    sheetCost(campaign, character),
    throwsCost(turn, throwsOf(roll), { critical: criticalOf(roll), ...action }),
  ]);
};

/** A sheet is worked out again before and after each figure that is written on it. */
function writingCost(recipe: Recipe, { figures = [] }: Action): Cost {
  return times(2 * (figures as unknown[]).length, { work: recipeCosts(recipe).figures.work });
}

const written: Price = ({ campaign, by }, action) => {
  if (!isRecipeGame(campaign)) return together([BUILT_IN]);
  const making = characterOf(campaign, refOf(by, action as Action & NamesCharacter)).data as Making;
  return together([BUILT_IN, writingCost(programFor(campaign, making).recipe, action)]);
};

/** Each pick works the sheet out again, as a written figure does. */
const reworn: Price = (turn, action) => written(turn, { ...action, figures: action.picks });

const listed: Price = ({ campaign }, action) => {
  if (!isRecipeGame(campaign)) return together([BUILT_IN]);
  const { recipe } = inForce(campaign);
  const life = { ...recipeCosts(recipe).life, entry: 0, ...(action.member !== undefined && { state: 0 }) };
  return together([life, writingCost(recipe, action)]);
};

const monsters: Price = (turn, action) =>
  times(Number(action.count ?? 1), together([called(turn, action), copyOf(action.name)]));

const revealed: Price = (turn, action) => {
  const { notation = '', rolls = [{ notation }], table, ...controls } = action as Action & SealedAsk;
  const number = Number(action.number);
  if (table !== undefined) return tableCost(tablesAtSeal(turn.campaign, number), table);
  return throwsCost(turn, rolls, controls, sealOf(turn.campaign, number).criticals ?? 'none');
};

/** What it adds to the state was counted when the character was rolled. */
const nextStep: Price = ({ campaign, by }, action) => {
  if (!isRecipeGame(campaign)) return together([BUILT_IN]);
  const making = characterOf(campaign, refOf(by, action as Action & NamesCharacter)).data as Making;
  const costs = recipeCosts(programFor(campaign, making).recipe);
  const cost = laterCost(
    action.type === 'make-choice' && making.level <= (making.startsAt ?? 1) ? costs.making : costs.level,
  );
  return { ...cost, state: 0 };
};

const newCharacters: Price = ({ campaign }, { count = 1 }) => {
  if (!isRecipeGame(campaign)) return times(Number(count), BUILT_IN);
  const { making, life } = recipeCosts(inForce(campaign).recipe);
  return times(Number(count), { ...making, state: life.state });
};

const grants: Price = ({ campaign }, { seat, reason = '' }) =>
  times(seat === undefined ? openPlayers(campaign).length : 1, { work: 20, entry: 4, ...copyOf(reason) });

/** The type checker asks for a row here when an action is added. `fixed` is for one whose request bounds its cost. */
const PRICES: Record<Priced, Price> = {
  'roll-character': newCharacters,
  'grant-characters': grants,
  'make-choice': nextStep,
  'gain-level': nextStep,
  'change-armour': reworn,
  'name-character': fixed,
  'change-recipe': fixed,
  'list-member': listed,
  'propose-member': listed,
  'accept-member': listed,
  'unlist-member': fixed,
  'roll-dice': (turn, action) => throwsCost(turn, [{ notation: String(action.notation) }], action as Controls),
  'roll-set': (turn, action) => throwsCost(turn, action.rolls as Asked[], action as Controls),
  'write-sheet': written,
  'roll-sheet': fromSheet,
  'save-roll': fixed,
  'forget-roll': fixed,
  'call-roll': eachCharacter,
  'answer-call': called,
  'add-monsters': monsters,
  'close-call': fixed,
  'start-fight': fixed,
  'join-fight': eachFighter,
  'pass-turn': eachFighter,
  'renew-initiative': renewed,
  'apply-damage': eachFighter,
  'undo-damage': fixed,
  'mark-fighter': eachFighter,
  'show-monsters': fixed,
  'keep-monster': fixed,
  'forget-monster': fixed,
  'seal-roll': fixed,
  'reveal-roll': revealed,
  'save-tables': fixed,
  'remove-table': fixed,
  'open-table': fixed,
  'roll-table': ({ campaign }, { table }) => tableCost(campaign.tables, String(table)),
  'award-xp': eachCharacter,
  'share-xp': eachCharacter,
  'undo-award': eachCharacter,
  'take-back-xp': eachCharacter,
  'record-death': eachCharacter,
  'record-deaths': eachCharacter,
  'retire-character': eachCharacter,
  'revive-character': eachCharacter,
  'void-character': eachCharacter,
  'hand-over': fixed,
  'set-role': fixed,
  'add-seat': fixed,
  'rename-seat': fixed,
  'close-seat': fixed,
  'reopen-seat': fixed,
  'reissue-key': eachSeat,
  'open-sign-up': fixed,
  'sign-up': eachSeat,
  'close-sign-up': fixed,
  'admit-seats': eachSeat,
  'choose-players': eachSeat,
  'remove-seats': eachSeat,
  'add-dm': fixed,
  'remove-dm': eachSeat,
};

/** The action must have passed its rule's checks. */
export function actionCost(turn: Turn, action: Action): Cost {
  const price: Price | undefined = PRICES[action.type as Priced];
  return together([ANY_ACTION, price?.(turn, action) ?? BUILT_IN]);
}

/** Of those parts of a campaign that its log's size does not bound. A character counts for its whole life. */
function heldCost(campaign: Campaign): Cost {
  const copies = [
    ...campaign.seats.flatMap(({ grants }) => grants.map(({ reason }) => copyOf(reason))),
    ...campaign.calls.flatMap(({ monsters }) => monsters.map(({ name }) => copyOf(name))),
  ];
  if (!isRecipeGame(campaign)) return together(copies);
  const made = Map.groupBy(campaign.characters, ({ data }) => data.recipe);
  const recipes = campaign.shared.recipes.flatMap(({ number, recipe }) => {
    const characters = made.get(number);
    if (!characters) return [];
    const { kept, life } = recipeCosts(recipe);
    return [kept, times(characters.length, life)];
  });
  return together([...copies, ...recipes]);
}

function checkHeld(campaign: Campaign, added: Cost): void {
  const excess = excessOf(together([heldCost(campaign), added]), BUDGET.campaign);
  if (excess)
    refuse('not-now', `This campaign is full: with this, what it holds ${excess}. Open a new campaign to play on.`);
}

function checkNewCharacters(campaign: Campaign, recipe: Recipe, count: number): void {
  const { making, life } = recipeCosts(recipe);
  // Only a recipe that an earlier release let in can fail here.
  const excess = excessOf(life, BUDGET.character) ?? excessOf(laterCost(making), BUDGET.run);
  if (excess) refuse('not-now', `A character ${excess}. The DM must change to a simpler recipe.`);
  const most = roomFor(making, BUDGET.run);
  if (count > most) {
    refuse('not-now', `This recipe’s characters are large, so roll at most ${plural(most, 'character')} at a time.`);
  }
  checkHeld(campaign, times(count, life));
}

/** Refuses an action that could cost more than the budget. */
export function checkCost(turn: Turn, action: Action): void {
  const { campaign } = turn;
  if (action.type === 'roll-character' && isRecipeGame(campaign)) {
    checkNewCharacters(campaign, inForce(campaign).recipe, Number(action.count ?? 1));
    return;
  }
  const cost = actionCost(turn, action);
  if (cost.state > 0) checkHeld(campaign, cost);
  const excess = excessOf(cost, BUDGET.action);
  if (excess) refuse('not-now', `This ${excess}.`);
}
