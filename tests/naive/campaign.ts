// What a replay remembers, and what it lends to each action's rule.
import type { Stream } from './crypto.ts';
import { type Fields, object, string, type Values } from './shapes.ts';
import type { Tables } from './tables.ts';
import { must } from './verdict.ts';

export interface Seat {
  number: number;
  name: string;
  open: boolean;
  away?: 'waiting' | 'thanked' | 'removed';
  /** Which link it signed up by, if it did. */
  link?: number;
  account?: string;
  renamings: number;
  keysIssued: number;
  freeRolls: number;
  savedRolls: Set<string>;
  /** The `characters` of its `add-seat`. */
  base?: number;
  excused: number;
  grants: Grant[];
}

export interface Grant {
  count: number;
  /** A gift is from `grant-characters`. */
  why: 'gift' | 'death' | 'void';
  /** Whose death it was for. */
  of?: Character;
  follows?: Character[];
}

export interface Character {
  seat: number;
  number: number;
  holder: number;
  fate: 'alive' | 'reported dead' | 'dead' | 'reported retired' | 'retired' | 'void';
  creditor?: number;
  henchman?: boolean;
  /** Whether it takes one from its holder's allowance. */
  brought?: boolean;
  /** What `write-sheet` last gave each field. */
  written?: Record<string, unknown>;
  /** Its written figures, by their plain names. */
  figures?: Map<string, WrittenFigure>;
}

export interface WrittenFigure {
  name: string;
  value: number;
  current: number;
  byDm: boolean;
  /** The campaign's `rulesetActions` when it was last written. */
  seenAt: number;
}

/** A seat or character that was called, or a monster. */
export interface Line {
  key: string;
  seat?: Seat;
  character?: Character;
  modifier?: number;
  total?: number;
}

export interface Fight {
  call: number;
  order: 'high' | 'low';
  round: number;
  turn?: string;
  passes: number;
  out: Set<string>;
  blows: {
    id: string;
    fighter: string;
    kind: string;
    amount: number;
    moved?: number;
    of?: Character;
    wasOut?: boolean;
  }[];
  /** The hash of each group of monsters' figures that has yet to be shown, by its `first`. */
  hidden: Map<number, string>;
}

export interface Call {
  /** Unknown where a ruleset gives it. */
  notation?: string;
  label: string;
  open: boolean;
  /** Whether each character throws a roll of its own sheet. */
  fromSheets?: boolean;
  newcomers?: boolean;
  called: Line[];
  monsters: Line[];
}

export interface Campaign {
  id: string;
  ruleset: string;
  options: { charactersPerPlayer: number; replacements: string } & Record<string, unknown>;
  seats: Seat[];
  characters: Character[];
  /** How many of the ruleset's own actions have been passed over. */
  rulesetActions: number;
  proposals: Map<string, { seat: number; name: string; henchman: boolean }>;
  signUp?: { links: number; hash: string; open: boolean; left: number; approval: boolean };
  dmName?: string;
  dms: Set<string>;
  dmsEverAdded: number;
  fight?: Fight;
  keptMonsters: Set<number>;
  calls: Call[];
  seals: { hash: string; version: number; revealed: boolean; criticals: unknown; tables: Tables }[];
  tables: Tables;
  openTables: Set<string>;
}

/** One entry as it is replayed. */
export interface Turn {
  campaign: Campaign;
  id: string;
  by: Seat;
  /** The added DM who acts. */
  dm?: string;
  version: number;
  /** The signed result, for what a verifier takes from it as it stands. */
  signed: Record<string, unknown>;
  /** The dice of the entry's next draw, which must be on this slot. */
  draw(slot: string): Stream;
  /** Takes the dice of a ruleset's draw as the entry labels them. */
  drawAsSigned(slot: string): void;
  needs(version: number): void;
  /** Notes that part of this entry is a ruleset's, and went unchecked. */
  passOver(what: string): void;
}

export type Rule = (turn: Turn, action: unknown) => object;
export type Rules = Record<string, Rule>;

export function rule<F extends Fields>(
  { dm = false, since = 1 }: { dm?: boolean; since?: number },
  fields: F,
  replay: (turn: Turn, action: Values<F>) => object | undefined,
): Rule {
  return (turn, action) => {
    must(object({ ...fields, type: string })(action), 'an action with a wrong field');
    must(!dm || turn.by.number === 0, 'an action that is only the DM’s');
    turn.needs(since);
    return replay(turn, action as Values<F>) ?? {};
  };
}

/** Version 3's fields need an entry of that version. */
export function sinceVersion3(turn: Turn, ...fields: unknown[]): void {
  if (fields.some((field) => field !== undefined)) turn.needs(3);
}

export function seatAt({ seats }: Campaign, number: number): Seat {
  const seat = seats[number];
  must(seat, 'no such seat');
  return seat;
}

export function openSeat(campaign: Campaign, number: number): Seat {
  const seat = seatAt(campaign, number);
  must(seat.open, 'a closed seat');
  return seat;
}

export const openPlayers = ({ seats }: Campaign): Seat[] => seats.slice(1).filter((seat) => seat.open);

/** The seat that a roll is for, and the `for` of its result. */
export function rollingFor({ campaign, by }: Turn, number = by.number): [Seat, { for?: number }] {
  must(number === by.number || by.number === 0, 'a roll for another seat');
  return [openSeat(campaign, number), number === by.number ? {} : { for: number }];
}

export function characterAt({ characters }: Campaign, seat: number, number: number): Character {
  const character = characters.find((one) => one.seat === seat && one.number === number);
  must(character, 'no such character');
  return character;
}

export function livingCharacters(campaign: Campaign, listed: { seat: number; number: number }[]): Character[] {
  const characters = [...new Set(listed.map(({ seat, number }) => characterAt(campaign, seat, number)))];
  must(characters.length > 0 && characters.every(({ fate }) => fate === 'alive'), 'no living character');
  return characters;
}

export const isListed = ({ number }: Character): boolean => number > 1000;

export const addresses = (characters: Character[]): object[] =>
  characters.map(({ seat, number }) => ({ seat, number }));
export const rolledBy = ({ characters }: Campaign, { number }: Seat): number =>
  characters.filter((one) => one.seat === number && !isListed(one)).length;
export const broughtBy = ({ characters }: Campaign, { number }: Seat): number =>
  characters.filter(({ holder, brought }) => brought && holder === number).length;
