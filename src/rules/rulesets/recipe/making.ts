import type { Part, Throw } from '../../dice/notation/evaluate.ts';
import type { Roller } from '../../dice/roller.ts';
import { NEWEST_VERSION } from '../../format.ts';
import { cellText, readRow } from '../../tables/roll.ts';
import { asTable } from './cells.ts';
import { conditionHolds } from './conditions.ts';
import { filledIn, type Lookup, type Value } from './formulas.ts';
import type { Move } from './moves.ts';
import type { Program } from './program.ts';
import { type Column, type Condition, RECIPE_LIMITS } from './recipe.ts';
import { LEVEL } from './scope.ts';
import { clamped, lookupIn, thrown } from './values.ts';

export type Question =
  'set' | 'again' | 'arrange' | 'pool' | 'points' | 'change' | 'choose' | 'place' | 'level' | 'whether';
export type Face = [sides: number, face: number, dropped: boolean];

export interface ScoreSet {
  /** The move that rolled it. */
  at: number;
  totals: number[];
  /** For each total, as `facesText` spells them. They are in the log, so only a set that may yet be shown has them. */
  faces: string[];
  /** `open` is still to be chosen or placed, `failed` was rolled again by the rule, and `left` by the player. */
  fate: 'open' | 'kept' | 'failed' | 'left';
  /** What each total was rolled with, or empty if that differs. */
  dice: string;
  /** Where the table shares the set: a hash of its rule, its place among that rule's sets, and whether it is a copy. */
  shared?: { by: string; place: number; borrowed: boolean };
}

/** All that is known of one character. */
export interface Making {
  /** The number of the recipe that it began under. */
  recipe: number;
  name: string | null;
  level: number;
  /** In pairs, so that no name can be mistaken for a part of an object. */
  values: [string, Value][];
  /** The next move, and what that move is waiting to be told. */
  at: number;
  asks: Question | null;
  answered: number;
  sets: ScoreSet[];
  /** What each level past the first added to each number, so that a drained level can take it away. */
  gains?: { level: number; name: string; amount: number }[];
  /** The level at which a character made elsewhere was listed. */
  listedAt?: number;
  /** While rolls are placed one by one: the places of the names that have one. */
  placed?: number[];
  /** The first cell of each row that a table which gives no row twice has given. */
  drawn?: string[];
  /** The level that it starts at, if that is above 1. */
  startsAt?: number;
  /** The figures that follow others, and that a listed character was given too little for. */
  absent?: string[];
}

function facesIn(parts: readonly Part[], dropped: boolean = false): Face[] {
  return parts.flatMap((part): Face[] => {
    if ('members' in part) return part.members.flatMap((member) => facesIn(member.parts, dropped || member.dropped));
    if ('text' in part) return [];
    return part.dice.flatMap((die) =>
      [die.face, ...die.added].map((face): Face => [part.sides, face, dropped || die.dropped]),
    );
  });
}

/** "6:4 6:-1" is a 4 on a d6, and a 1 that was dropped. */
export function facesText(parts: readonly Part[]): string {
  return facesIn(parts)
    .map(([sides, face, dropped]) => `${sides}:${dropped ? -face : face}`)
    .join(' ');
}

export function readFaces(text: string): Face[] {
  return [...text.matchAll(/(\d+):(-?)(\d+)/g)].map(([, sides, minus, face]) => [Number(sides), Number(face), !!minus]);
}

/** A character while the interpreter is at work on it. */
export class Run {
  readonly program: Program;
  readonly dice: Roller;
  /** The campaign's other characters, for a set that the table shares. */
  readonly others: readonly { data: Making }[];
  readonly values: Map<string, Value>;
  readonly lookup: Lookup;
  readonly state: Omit<Making, 'values'>;
  /** The version of the record format of the entry that it is run for. */
  readonly v: number;
  /** Set once a step has killed the character. */
  epitaph: string | undefined;
  /** The values when gains were last noted. */
  #noted: ReadonlyMap<string, Value>;

  constructor(
    program: Program,
    { values, ...state }: Making,
    dice: Roller,
    others: Run['others'] = [],
    v: number = NEWEST_VERSION,
  ) {
    this.v = v;
    this.program = program;
    this.dice = dice;
    this.others = others;
    this.values = new Map(values);
    if (program.recipe.levels) this.values.set(LEVEL, state.level);
    this.lookup = lookupIn(program, this.values);
    this.state = state;
    this.#noted = new Map(this.values);
  }

  get making(): Making {
    return { ...this.state, values: [...this.values] };
  }

  get move(): Move {
    return this.program.moves[this.state.at] as Move;
  }

  number(name: string): number {
    return Number(this.values.get(name) ?? 0);
  }

  roll(formula: string, purpose: string): Throw {
    return thrown(filledIn(this.move.site.formula(formula), this.lookup), this.dice, purpose);
  }

  /** Notes what this level has added to each number since the last time. */
  noteGains(): void {
    const { level, gains = [] } = this.state;
    const added = [...this.values].flatMap(([name, value]) => {
      const isGain = level > 1 && typeof value === 'number' && name !== LEVEL && !this.program.followed.has(name);
      const amount = isGain ? value - Number(this.#noted.get(name) ?? 0) : 0;
      return amount === 0 ? [] : { level, name, amount };
    });
    if (added.length > 0) this.state.gains = [...gains, ...added];
    this.#noted = new Map(this.values);
  }

  holds(condition: Condition | undefined): boolean {
    return conditionHolds(condition, this.move.site, this.lookup, this.v, this.dice);
  }

  put(name: string, value: Value, add: boolean = false): void {
    const was = add ? this.values.get(name) : undefined;
    if (typeof value === 'number') this.values.set(name, clamped(Number(was ?? 0) + value));
    else this.values.set(name, [...(was ? `${was}; ${value}` : value)].slice(0, RECIPE_LIMITS.text).join(''));
  }

  /** Gives a name what a cell says. An empty cell gives nothing. */
  give({ name, as, add }: Column, cell: string = ''): void {
    if (cell === '') return;
    if (as === 'number') this.put(name, this.roll(cell, name).total, add);
    else if (as !== 'text') this.put(name, cell, add && as === 'plain');
    else
      this.put(
        name,
        cellText(readRow(asTable([cell]), 1, this.program.recipe.tables ?? [], this.dice, { v: this.v }).cells.flat()),
        add,
      );
  }
}
