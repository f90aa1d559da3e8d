import { plain } from '../dice/notation/scanner.ts';
import type { Character, Writing } from '../rulesets/ruleset.ts';

export const MOST_FIGURE = 1_000_000;
export const HP_RANGE = { min: 1, max: 9999 } as const;
export const LEAST_HP = -99;

/** What people have written about one figure. */
export interface Mark {
  name: string;
  /** Set where no rule has the figure. `author` is the seat that first wrote it. */
  own?: Writing<number> & { author: number };
  /** How far a character made elsewhere was listed from what the rules would give it. */
  listed?: number;
  /** The DM's change. It is kept as a difference, so that a later level still counts. */
  change?: { amount: number; reason: string; entry: string };
  /** How far it has been counted down. Hit points have `wounds` instead. */
  count?: Writing<number>;
}

/** A `modifier` is printed with its sign. A `hidden` one serves formulas alone. An `own` one is someone's word. */
export type FigureKind = 'score' | 'modifier' | 'number' | 'hp' | 'level' | 'xp' | 'gold' | 'hidden' | 'own';

/** How a level hangs on XP. */
export interface LevelTrack {
  class: string | null;
  /** The name of the figure that holds the class's XP. */
  xp: string;
  /** The XP at which a level starts, where XP gives it. */
  startOf(level: number): number | undefined;
}

export interface FigureRules {
  kind: FigureKind;
  /** Other names that it answers to. */
  also: readonly string[];
  min: number;
  max: number;
  track?: LevelTrack;
  /** Whether it is there to be spent, and so has its buttons before anyone has counted it. */
  isCounter?: boolean;
}

export interface SheetFigure extends FigureRules {
  name: string;
  value: number;
  /** Set for hit points, and for any figure that has been counted. */
  current: number | undefined;
  /** What dice and rules alone give it, from the other figures as they now are. */
  unchanged: number;
  mark: Mark | undefined;
}

export interface SheetFigures {
  /** The ruleset's in its order, and then people's own. */
  all: SheetFigure[];
  /** Names that the ruleset keeps for figures that are not settled yet. */
  reserved: string[];
}

export function markOf({ marks }: Character, name: string): Mark | undefined {
  return marks?.find((mark) => mark.name === name);
}

/** What the DM's word adds to a figure. */
export function changeOf(character: Character, name: string): number {
  const mark = markOf(character, name);
  return (mark?.listed ?? 0) + (mark?.change?.amount ?? 0);
}

export function withChange(value: number, change: number, { min, max }: Pick<FigureRules, 'min' | 'max'>): number {
  return change === 0 ? value : Math.min(Math.max(value + change, Math.min(min, value)), Math.max(max, value)) + 0;
}

/** The hit points that a character has left, out of a maximum. */
export function hpLeft({ wounds }: Character, hp: number): number {
  return Math.max(LEAST_HP, hp - wounds);
}

/** Gathers one character's figures as a ruleset works them out. */
export class Figuring implements SheetFigures {
  readonly all: SheetFigure[] = [];
  readonly reserved: string[] = [];
  readonly #character: Character;

  constructor(character: Character) {
    this.#character = character;
  }

  /** Takes what dice and rules give. What it returns has the DM's change, and is what later figures follow from. */
  add(name: string, given: number, how: Partial<FigureRules> = {}): number {
    const rules = { kind: 'number', also: [], min: -MOST_FIGURE, max: MOST_FIGURE, ...how } satisfies FigureRules;
    const mark = markOf(this.#character, name);
    const unchanged = withChange(given, mark?.listed ?? 0, rules);
    const value = withChange(unchanged, mark?.change?.amount ?? 0, rules);
    const counted = mark?.count && value - mark.count.value;
    const current = rules.kind === 'hp' ? hpLeft(this.#character, value) : counted;
    this.all.push({ name, ...rules, value, current, unchanged, mark });
    return value;
  }

  reserve(...names: string[]): void {
    this.reserved.push(...names);
  }

  hitPoints(given: number | null, name: string = 'Hit points', also: readonly string[] = []): void {
    if (given === null) this.reserve(name, 'HP');
    else this.add(name, given, { kind: 'hp', also: [...also, 'HP'], ...HP_RANGE });
  }

  /** For a ruleset that goes by the character's own `xp`, which a change moves too. */
  experience(): void {
    const given = this.#character.xp - changeOf(this.#character, 'XP');
    this.add('XP', given, { kind: 'xp', also: ['Experience'], min: 0, max: 10 * MOST_FIGURE });
  }

  gold(start: number | null, name: string = 'Gold'): void {
    const gold = this.#character.written.gold?.value ?? start ?? 0;
    this.add(name, Number(gold), { kind: 'gold', min: 0, max: 1000 * MOST_FIGURE });
  }
}

/** Figures by each name that they answer to, in lower case. A figure's own name comes before another's second one. */
export function byName(figures: readonly SheetFigure[]): Map<string, SheetFigure> {
  const second = figures.flatMap((figure) => figure.also.map((name) => [plain(name), figure] as const));
  return new Map([...second, ...figures.map((figure) => [plain(figure.name), figure] as const)]);
}

/** A ruleset's figures, and then people's own. One of those gives way once the rules have its name. */
export function workOut(character: Character, hook: (sheet: Figuring) => void): SheetFigures {
  const sheet = new Figuring(character);
  hook(sheet);
  const written = character.marks?.filter(({ own }) => own) ?? [];
  const taken = written.length > 0 ? byName(sheet.all) : new Map();
  for (const { name, own } of written) if (own && !taken.has(plain(name))) sheet.add(name, own.value, { kind: 'own' });
  return sheet;
}

export function figureNamed({ all }: SheetFigures, name: string): SheetFigure | undefined {
  return all.find((figure) => figure.name === name && figure.kind !== 'own');
}

export function figureOfKind({ all }: SheetFigures, kind: FigureKind): SheetFigure | undefined {
  return all.find((figure) => figure.kind === kind);
}

/** The character with some of what is written about a figure replaced. What is given as undefined is taken away. */
export function withMark<Data>(
  character: Character<Data>,
  name: string,
  parts: { [Part in keyof Mark]?: Mark[Part] | undefined },
): Character<Data> {
  const { marks = [] } = character;
  const was = markOf(character, name);
  const kept = Object.entries({ ...was, ...parts, name }).filter(([, part]) => part !== undefined);
  const mark = kept.length > 1 ? [Object.fromEntries(kept) as unknown as Mark] : [];
  return { ...character, marks: was ? marks.flatMap((each) => (each === was ? mark : each)) : [...marks, ...mark] };
}
