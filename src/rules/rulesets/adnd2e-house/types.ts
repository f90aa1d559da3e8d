import type { Ability, Scores } from '../abilities.ts';
import type { Character, Game } from '../ruleset.ts';
import type { Alignment, ClassId } from './tables/classes.ts';
import type { RaceId } from './tables/races.ts';

export type Sharing = 'levels' | 'experience';

export interface HouseOptions {
  startingLevel: number;
  seventhScore: 'left-over' | 'comeliness';
  sharing: Sharing;
  stopAtBase: boolean;
  maxHpAtLevel1: boolean;
}

/** A value, with the id of the entry that settled it. */
export interface Logged<T> {
  value: T;
  entry: string;
}

export interface ClassLevel {
  class: ClassId;
  level: number;
  xp: number;
}

export interface Shared {
  /** The seats that have had their first character elsewhere. */
  veterans: number[];
  /** The DM's word on the party's lowest level while it has no single-class member, and how many had fallen by then. */
  standIn?: { level: number; fallen: number };
  presets: { xp: Logged<number> | null; items: Logged<number> | null };
}

/** What a new character has to share among its classes. It is fixed when the pools are rolled. */
export interface Basis {
  first: boolean;
  sharing: Sharing;
  /** The total level. */
  level: number;
  /** The party member that it was taken from, or null for the DM's starting level. */
  from: string | null;
  /** The one figure, where experience is shared. Otherwise 0. */
  xp: number;
  /** How far H6 left that figure below its base. Levels are read as if it had not. */
  shortfall: number;
  /** H6's sum, where it gave the figure. */
  xpRoll: XpRoll | null;
}

export interface XpRoll {
  roll: number;
  base: number;
  gap: number;
  xp: number;
}

/** Which dice make which score. Pools and dice are counted from 0. */
export interface Arrangement {
  /** For each pool, the positions of three dice. */
  picks: number[][];
  /** For each ability, its pool. */
  assign: Record<Ability, number>;
}

/** A race and its classes. A human with two is dual-class, and the old class comes first. */
export interface Career {
  race: RaceId;
  classes: ClassId[];
}

/** The player's share-out: `levels` where levels are shared, `oldXp` for a dual class where experience is. */
export interface Split {
  levels?: number[] | undefined;
  oldXp?: number | undefined;
}

export interface Choices extends Career, Split {
  picks?: number[][] | undefined;
  assign: Arrangement['assign'];
  alignment: Alignment;
}

export interface Build extends Arrangement, Career {
  alignment: Alignment;
  /** After racial adjustment. */
  scores: Scores;
  comeliness: number | null;
  levels: number[];
  oldXp: number | null;
  entry: string;
}

export interface Details {
  /** H6's d100, where levels are shared. */
  xpRolls: XpRoll[] | null;
  /** The DM's preset as it stood, where levels are shared. */
  presetXp: Logged<number> | null;
  /** 1 to 100. */
  exceptionalStrength: number | null;
  /** For each class, the faces of its hit dice, lowest level first. */
  hitDice: number[][];
  /** Whether level 1 took the die's highest face without a throw. */
  maxHp: boolean;
  gold: number;
  entry: string;
}

export interface IllEffect {
  abilities: Ability[];
  save: { roll: number; modifier: number; needs: number };
  saved: boolean;
  /** The points at stake, or null where the scores would fall to 3. */
  loss: number | null;
}

export interface TalentTest {
  chance: number;
  roll: number;
  /** The d100 for the book's table of powers, on a success. */
  power: number | null;
  illEffect: IllEffect | null;
}

export interface WildTalent {
  /** Null where the player declined. */
  test: TalentTest | null;
  powerName: Logged<string> | null;
  verdict: Logged<'apply' | 'waive'> | null;
  entry: string;
}

/** Where to look in the DM's Guide. Subtables are counted from 1. */
export interface BookLookup {
  table: number;
  subtable: number | null;
  roll: number;
}

export interface ItemRoll {
  roll: number;
  category: string;
  lookups: BookLookup[];
}

export interface ItemAttempt extends ItemRoll {
  query: Logged<string> | null;
  ruling: { verdict: 'unsuitable' | 'stands'; reason: string; entry: string } | null;
  name: Logged<string> | null;
  entry: string;
}

export interface Items {
  /** Set once the preset has changed since hit points were rolled. It then no longer applies. */
  presetPassed?: true;
  count: Logged<number> | null;
  attempts: ItemAttempt[];
  /** The DM's picks, by item number. */
  picks: (Logged<string> & { item: number })[];
}

/** Hit points that the DM set. */
export interface SetHp extends Logged<number> {
  /** How many of the character's gains they already count. */
  gains: number;
  /** The character's CON at the time, if it is known. */
  con: number | null;
}

/** The DM's latest word on a character that is in play. */
export interface Update {
  classes: ClassLevel[];
  /** The character's awarded XP and its number of gains at the time, which `classes` already counts. */
  awarded: number;
  gains: number;
  hp: SetHp | null;
  entry: string;
}

/** A level that was gained in play. */
export interface Gain {
  class: ClassId;
  level: number;
  /** Null past the last hit die, and while a dual class has not passed its old one. */
  face: number | null;
  fixed: number;
  /** Whether the character had this level before and lost it. The die is then the one that it had. */
  again: boolean;
  entry: string;
}

/** What play has added to a character, wherever it was made. */
export interface Progress {
  update: Update | null;
  gains: Gain[];
  /** For each class, how much of the XP awarded since the update is its own bonus. */
  bonusXp: number[];
}

/** A character made elsewhere. The DM gives as much of it as is wanted. */
export interface ListedData extends Progress {
  name: Logged<string>;
  race: RaceId | null;
  scores: Partial<Scores>;
  exceptionalStrength?: number;
  alignment?: Alignment;
  update: Update;
}

export interface HouseData extends Progress {
  pools: number[][];
  comeliness: boolean;
  basis: Basis;
  name: Logged<string> | null;
  build: Build | null;
  details: Details | null;
  /** The DM's starting XP, for one class or (null) for all. The last that applies counts. */
  xpRulings: (Logged<number> & { class: ClassId | null })[];
  wildTalent: WildTalent | null;
  items: Items;
}

export interface HouseShapes {
  options: HouseOptions;
  shared: Shared;
  data: HouseData | ListedData;
}

export type HouseGame = Game<HouseShapes>;
export type HouseCharacter = Character<HouseData>;
/** A character that was made here, or listed. */
export type Member = Character<HouseShapes['data']>;
