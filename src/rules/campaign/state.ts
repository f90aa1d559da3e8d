import { refuse } from '../refusal.ts';
import { findRuleset } from '../rulesets/registry.ts';
import type { CharacterRef, CharacterRules, Game, Ruleset } from '../rulesets/ruleset.ts';
import type { Target } from '../sheets/rolls.ts';
import type { Thrown } from './controls.ts';
import type { Fight } from './fight.ts';
import type { CriticalRule, Options } from './options.ts';
import type { UsedSlots } from './slots.ts';
import type { KeptTable, PastTable } from './tables.ts';

export const DM = 0;
export const DM_NAME = 'The DM';
export const NO_CHARACTERS = 'This campaign is for dice only: it has no characters.';

/** Leave to roll characters beyond a seat's allowance. */
export interface Grant {
  cause: 'granted' | 'void' | 'death';
  count: number;
  reason: string;
  /** The number of the character, and its seat, that this one replaces. */
  replaces: CharacterRef | null;
  /** Where it is a fresh set: the characters that it follows, less those that an earlier set follows. */
  follows?: CharacterRef[];
  entry: string;
}

/** A roll in the notation. Its label may be empty. */
export interface Asked {
  notation: string;
  label: string;
}

/** Rolls that are made together. Its name may be empty. */
export interface RollSet {
  name: string;
  rolls: Asked[];
  /** The lowest natural d20 that is a critical. With it, the rolls after the first are damage. */
  critical?: number | undefined;
}

/** How a seat was taken by the public link. */
export interface SignedUp {
  entry: string;
  /** Which of the campaign's links, from 1. */
  issue: number;
  /** Stands for the account that a chat service vouched for. */
  account: string | null;
  /** Whether the DM has yet to keep it or thank it. */
  isApplicant: boolean;
}

/** The public link, by which anyone may take a seat. */
export interface SignUp {
  /** Of every link so far. Only the last one works. */
  keyHashes: string[];
  open: boolean;
  /** How many more may be taken. */
  seats: number;
  approval: boolean;
}

/** A DM besides the first. Their key acts as seat 0. */
export interface AddedDm {
  name: string;
  keyHash: string;
  removed: boolean;
}

export interface Seat {
  name: string;
  /** The names that it had before, oldest first. */
  formerly?: string[];
  keyHash: string;
  /** How many keys the seat has been given. Only the last one works. */
  keyIssue: number;
  closed: boolean;
  /** Why a closed seat is not at the table: it has yet to be admitted, the DM chose others, or the DM removed it. */
  away?: 'waiting' | 'thanked' | 'removed' | null;
  /** A removed seat's names, which it has given up. */
  removedNames?: string[];
  signedUp?: SignedUp;
  /** Stands in for the option `charactersPerPlayer`, where the DM set one for this seat. */
  allowance: number | null;
  grants: Grant[];
  /** Characters rolled under an allowance that has since been lowered. They use up no later grant. */
  excused: number;
  /** The numbers of the listed characters that it plays in place of rolling. */
  brought: number[];
  charactersRolled: number;
  freeRolls: number;
  recentRolls: RollSet[];
  savedRolls: RollSet[];
}

/** One roll made in a call. */
export interface Called extends Thrown {
  modifier: number;
  entry: string;
}

export interface Call {
  number: number;
  entry: string;
  label: string;
  /** Where the call is for a sheet's roll, this is for monsters, and for a sheet that has since lost that roll. */
  notation: string;
  /** The key of the roll that each sheet supplies, and the DM's target in place of the sheet's. */
  roll?: string;
  target?: Target;
  /** A call is on seats or on characters, so one of these two is empty. */
  seats: number[];
  characters: CharacterRef[];
  /** Set if each seat that signs up while it is open is called too. */
  newcomers?: true;
  answers: (Called & { seat: number; character: CharacterRef | null })[];
  monsters: (Called & { name: string })[];
  closed: boolean;
}

/** A roll that the DM made in secret. */
export interface Seal {
  /** The version of the entry that sealed it. */
  v: number;
  number: number;
  entry: string;
  hash: string;
  /** The table's rule when it was sealed, unless it had none. */
  criticals?: CriticalRule;
  /** The entry that revealed it. */
  revealed: string | null;
}

/** XP that one entry gave, as far as it still stands. */
export interface Award {
  entry: string;
  shares: (CharacterRef & { xp: number; bonuses: number[] })[];
}

/** A character made elsewhere, which a player has asked the DM to accept. */
export interface Proposal {
  entry: string;
  seat: number;
  /** The fields of its `list-member`. */
  fields: Record<string, unknown>;
}

export interface SecondTry {
  character: CharacterRef;
  what: string;
  reason: string;
  entry: string;
}

/** All that the log says so far. Plain JSON, never changed in place. */
export interface Campaign extends Game {
  id: string;
  name: string;
  ruleset: { id: string; version: number };
  keys: { sign: string; dice: string };
  /** Set on practice campaigns alone. */
  expires: string | null;
  options: Options;
  /** By number. */
  seats: readonly Seat[];
  /** The first DM's own name, once they have given it. */
  dmName?: string;
  signUp?: SignUp;
  dms?: readonly AddedDm[];
  calls: readonly Call[];
  fight?: Fight;
  /** Only the server can open their boxes. */
  keptMonsters?: readonly { number: number; box: string }[];
  seals: readonly Seal[];
  tables: readonly KeptTable[];
  pastTables: readonly PastTable[];
  secondTries: readonly SecondTry[];
  awards?: readonly Award[];
  proposals?: readonly Proposal[];
  /** How often each face has come up, by size of die. */
  faces: Readonly<Record<string, number[]>>;
  slots: UsedSlots;
}

export function rulesetOf(campaign: Campaign): Ruleset {
  const { id, version } = campaign.ruleset;
  return findRuleset(campaign.ruleset) ?? refuse('not-now', `This Rollbook does not know version ${version} of ${id}.`);
}

export function characterRules(campaign: Campaign): CharacterRules {
  return rulesetOf(campaign).characters ?? refuse('not-now', NO_CHARACTERS);
}
