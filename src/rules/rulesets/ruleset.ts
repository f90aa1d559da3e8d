import type * as z from 'zod';
import type { Roller } from '../dice/roller.ts';
import type { Figuring, Mark, SheetFigures } from '../sheets/figures.ts';
import type { OwnRoll, RollFormula } from '../sheets/rolls.ts';
import type { Armoury, Weapon } from '../sheets/weapons.ts';

/** The shapes that are a ruleset's own. All are plain JSON, with no `undefined`, and are never changed in place. */
export interface Shapes {
  options: object;
  /** What the DM keeps for the whole campaign, such as loaded tables or the party list. */
  shared: unknown;
  /** What is known of one character. */
  data: unknown;
}

/** A character's address for life: the seat that rolled it, and its number there. */
export interface CharacterRef {
  seat: number;
  number: number;
}

export type Status = 'alive' | 'dead' | 'retired' | 'void';

export type Role = 'player' | 'henchman';

/** What a person wrote on a sheet. Rollbook vouches for who wrote it and when, and no more. */
export interface Writing<Value = string | number | boolean> {
  value: Value;
  by: number;
  entry: string;
}

export interface Character<Data = unknown> extends CharacterRef {
  /** The seat that plays it now. The DM, seat 0, holds the spares. */
  holder: number;
  status: Status;
  /** The epitaph, or the reason for voiding. */
  note: string;
  /** Whether its death or retirement is so far only its player's word. */
  reported: boolean;
  /** The seat that is owed one character for it alone, because it was voided or died under `each-death`. */
  replacedFor: number | null;
  role: Role;
  /** How far it is below its maximum hit points. */
  wounds: number;
  /** The latest writing in each field of its sheet. */
  written: Partial<Record<string, Writing>>;
  /** The figures, rolls and weapons that have been written on it. Each list is absent until it is used. */
  marks?: Mark[];
  rolls?: OwnRoll[];
  arms?: Weapon[];
  /** By entry, what was taken when the DM took back more XP than it had. */
  shortTakes: Record<string, number>;
  /** Experience that the DM has awarded. */
  xp: number;
  /** The id of the entry that rolled it. */
  entry: string;
  data: Data;
}

/** As much of a campaign as its rules may see. */
export interface Game<S extends Shapes = Shapes> {
  options: S['options'];
  shared: S['shared'];
  seats: readonly { name: string; closed: boolean; allowance: number | null; brought?: readonly number[] }[];
  characters: readonly Character<S['data']>[];
}

/** The values of some fields, once they are parsed. */
export type Values<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>>;

/** What every kind of action declares. */
export interface Declared<Fields extends z.ZodRawShape> {
  /** The version of the record format that brought it to a released ruleset. */
  since?: number;
  /** Those that are its own. They check a value and never change it: tidying is the server's job. */
  fields: Fields;
}

export interface Context<S extends Shapes> {
  game: Game<S>;
  /** The id of the entry being made. */
  entry: string;
  /** Its version of the record format. */
  v: number;
}

export interface StepContext<S extends Shapes> extends Context<S> {
  character: Character<S['data']>;
}

/** What a roll or a step did to a character, beyond its data. */
export interface Befallen {
  /** Set where the rules killed it. */
  epitaph?: string | undefined;
  /** Its XP is raised to this. */
  leastXp?: number | undefined;
}

/** An allowed step. Every check is behind it: `resolve` must not throw. */
export interface StepPlan<Data, Result> {
  /** The end of the slot's name, such as `advance` or `magic-item/2`. Absent where no die is thrown. */
  slot?: string;
  /** Set where the DM grants another try at a roll, so that the audit lists it. */
  secondTry?: { what: string; reason: string };
  resolve(dice: Roller): { data: Data; result: Result; role?: Role | undefined } & Befallen;
}

/** An action on one living character. The campaign finds the character and checks the seat first. */
export interface Step<S extends Shapes = Shapes, Fields extends z.ZodRawShape = z.ZodRawShape, Result = object>
  extends Declared<Fields> {
  /** The DM may also take a holder's step, on the holder's behalf. */
  by: 'holder' | 'dm';
  /** Throws a Refusal, or says what will happen. */
  plan(context: StepContext<S>, action: Values<Fields>): StepPlan<S['data'], Result>;
}

/** An allowed ruling. Every check is behind it: `resolve` must not throw. */
export interface RulingPlan<Shared, Result, Data = never> {
  /** The end of the slot's name, after `seat/0/ruling/`. Absent where no die is thrown. */
  slot?: string;
  /** Each of `changed` takes the place of the character at its address, or joins the campaign if there is none. */
  resolve(dice: Roller): { shared: Shared; result: Result; changed?: Character<Data>[] };
}

/** A DM's action on what the whole campaign shares. */
export interface Ruling<S extends Shapes = Shapes, Fields extends z.ZodRawShape = z.ZodRawShape, Result = object>
  extends Declared<Fields> {
  /** Throws a Refusal, or says what will happen. */
  plan(context: Context<S>, action: Values<Fields>): RulingPlan<S['shared'], Result, S['data']>;
}

/** The level that comes next for one of a character's classes. */
export interface NextLevel {
  /** Null in a game without classes. */
  class: string | null;
  level: number;
  /** The XP that the class has, and the least that the level needs. */
  xp: number;
  needs: number;
  /** Why no amount of XP would do, as a sentence. */
  barred: string | null;
  /** Whether gaining it throws any die. */
  rolls: boolean;
}

/** How a ruleset's characters gain levels. The action `gain-level` checks the XP and names the slot. */
export interface Levelling<S extends Shapes = Shapes> {
  /** The values of the action's `class`, where they are a fixed list. */
  classes?: readonly [string, ...string[]];
  /** One for each class that earns XP, or a sentence that says why there is none yet. */
  next(game: Game<S>, character: Character<S['data']>, v?: number): NextLevel[] | string;
  /** It must not throw. A preview calls it too, with dice that are not the campaign's. */
  gain(context: StepContext<S>, next: NextLevel, dice: Roller): { data: S['data']; result: object } & Befallen;
}

/** How a ruleset makes characters. */
export interface CharacterRules<S extends Shapes = Shapes> {
  /** The `roll` step. It cannot be refused. `game.characters` lacks the new character. */
  roll(context: Context<S> & { seat: number }, dice: Roller): { data: S['data']; result: object } & Befallen;
  steps: Record<string, Step<S>>;
  name(data: S['data']): string | null;
  /** Why a seat must wait for the DM before it rolls a character, from version 3. */
  whyNotRoll?(game: Game<S>, seat: number): string | null;
  /** Whether it is far enough made to be played. */
  isPlayable(character: Character<S['data']>): boolean;
  /** Adds each figure after those that it follows from, and works it out from what `sheet.add` gave back for them. */
  figures(sheet: Figuring, character: Character<S['data']>, game: Game<S>): void;
  /** The rolls of a playable character, those of its `arms` among them. */
  rolls(figures: SheetFigures, character: Character<S['data']>, game: Game<S>): RollFormula[];
  armoury?: Armoury;
  /** Fields of `write-sheet` beyond those of every sheet. Each is optional, and is text, a number or a boolean. */
  writable?: z.ZodRawShape;
  levels?: Levelling<S>;
  /** What a character's scores add to a share of XP, or take from it, for each of its classes. */
  xpBonus?(character: Character<S['data']>, share: number): number[];
  /** Where each class keeps its own bonus: adds those of one share to them, or takes them back if they are negative. */
  withBonuses?(data: S['data'], bonuses: readonly number[]): S['data'];
}

export interface Ruleset<S extends Shapes = Shapes> {
  id: string;
  /** Freezes all that a replay reads: what is allowed, the order of the dice, the results, the tables. */
  version: number;
  /** Booleans, enums and whole numbers. One that is new to a released ruleset is wrapped in `added`. */
  options: { [Name in keyof S['options']]: z.ZodType<S['options'][Name] | undefined> };
  shared: S['shared'];
  /** Where entry 0 has a `recipe`: refuses a faulty one, or gives what is shared in place of `shared`. */
  fromRecipe?(recipe: unknown, v: number): S['shared'];
  rulings: Record<string, Ruling<S>>;
  /** Absent where a ruleset offers dice alone. */
  characters?: CharacterRules<S>;
}

/** `const step = stepOf<MyShapes>()` gives a function that infers each step's fields and result. */
export function stepOf<S extends Shapes>(): <Fields extends z.ZodRawShape, Result extends object>(
  step: Step<S, Fields, Result>,
) => Step<S, Fields, Result> {
  return (step) => step;
}

/** As `stepOf`, for rulings. */
export function rulingOf<S extends Shapes>(): <Fields extends z.ZodRawShape, Result extends object>(
  ruling: Ruling<S, Fields, Result>,
) => Ruling<S, Fields, Result> {
  return (ruling) => ruling;
}

/** The plan of a ruling that throws no die, and decides nothing beyond what it says. */
export function ruled<Shared>(shared: Shared): RulingPlan<Shared, object> {
  return { resolve: () => ({ shared, result: {} }) };
}
