// The prices of what a recipe's steps are made of: formulas, conditions and cells.

import { textReach } from '../../../rules/rulesets/recipe/cells.ts';
import { keptDice } from '../../../rules/rulesets/recipe/formulas.ts';
import type { Program } from '../../../rules/rulesets/recipe/program.ts';
import { type Column, type Condition, RECIPE_LIMITS } from '../../../rules/rulesets/recipe/recipe.ts';
import type { StepSite } from '../../../rules/rulesets/recipe/site.ts';
import { type Cost, dearest, FREE, jsonBytes, together } from '../../../server/cost/cost.ts';
import { diceCost, facesBytes, PARSING_WORK } from '../../../server/cost/dice.ts';
import { reachBytes, reachCost } from '../../tables/index.ts';
import { formulaWork, namedIn } from '../odds/work.ts';

const NUMBER_BYTES = 8;
/** The bytes of a text that are searched in one step. */
export const TEXT_PER_STEP = 32;
/** A code point takes up to four. */
const MOST_TEXT_BYTES = 4 * RECIPE_LIMITS.text;

/** A name, with every cell that a step could give it. */
export interface Assignment {
  column: Column;
  cells: string[];
  /** How many times one doing of the step gives it. */
  count: number;
  /** Where no cell is added twice, the bytes of them all. */
  most?: number;
}

export class Tariff {
  readonly program: Program;
  /** For each name, the longest value that replaces it, and all that can be added to that. */
  readonly #sizes = new Map<string, { set: number; added: number }>();
  /** For each name that keeps dice, the dearest throw of them. Its `state` is that of the faces. */
  readonly #kept = new Map<string, Cost>();
  readonly #cells = new Map<string, { cost: Cost; bytes: number }>();

  constructor(program: Program) {
    this.program = program;
  }

  /** Takes note of what a name may come to hold. Every assignment must be noted before anything is priced. */
  note({ column: { name, as, add }, cells, most = Infinity }: Assignment, repeats: number): void {
    const { set, added } = this.#sizes.get(name) ?? { set: 0, added: 0 };
    const sizes = cells.map((cell) => (as === 'number' ? NUMBER_BYTES : this.#cell(as, cell).bytes));
    const size = sizes.reduce((most, each) => Math.max(most, each), NUMBER_BYTES);
    const grows = add && as !== 'number';
    this.#sizes.set(
      name,
      grows ? { set, added: added + Math.min(most, repeats * size) } : { set: Math.max(set, size), added },
    );
    if (as !== 'dice') return;
    this.#kept.set(name, dearest([this.#kept.get(name) ?? FREE, ...cells.map((cell) => this.#cell(as, cell).cost)]));
  }

  /** The most bytes of a name's value. */
  size(name: string): number {
    const { set, added } = this.#sizes.get(name) ?? { set: NUMBER_BYTES, added: 0 };
    return Math.min(set + added, MOST_TEXT_BYTES + 2);
  }

  /** One throw of a formula. Its `state` is that of its faces, which only a set of scores keeps. */
  keptThrow(site: StepSite, text: string, purpose: string): Cost {
    const formula = site.formula(text);
    const { expression } = formula;
    const kept = namedIn(formula).flatMap((term) => ('name' in term && this.#kept.get(term.name)) || []);
    const pools = namedIn(formula).flatMap(({ dice }) =>
      dice ? together([diceCost(dice, jsonBytes(purpose)), { state: facesBytes(dice) }]) : [],
    );
    const own = { work: formulaWork(this.program, formula), state: facesBytes(expression) };
    return together([own, diceCost(expression, jsonBytes(purpose)), ...kept, ...pools]);
  }

  roll(site: StepSite, text: string, purpose: string = ''): Cost {
    return { ...this.keptThrow(site, text, purpose), state: 0 };
  }

  condition(site: StepSite, condition: Condition = []): Cost {
    return together(
      condition.flatMap(({ left, right }): Partial<Cost>[] => {
        const name = site.textIn(left);
        const reading = { work: 1 + (left.length + right.length + (name ? this.size(name) : 0)) / TEXT_PER_STEP };
        return name ? [reading] : [reading, this.roll(site, left, 'Check'), this.roll(site, right, 'Check')];
      }),
    );
  }

  /** Giving a name one of its cells. */
  give(site: StepSite, { column: { name, as }, cells }: Assignment): Cost {
    const each = cells.map((cell) =>
      as === 'number' ? this.roll(site, cell, name) : as === 'text' ? this.#cell(as, cell).cost : FREE,
    );
    return together([dearest(each), { work: 2 + this.size(name) / 16 }]);
  }

  #cell(as: Exclude<Column['as'], 'number'>, cell: string): { cost: Cost; bytes: number } {
    const known = this.#cells.get(as + cell) ?? this.#read(as, cell);
    this.#cells.set(as + cell, known);
    return known;
  }

  #read(as: Exclude<Column['as'], 'number'>, cell: string): { cost: Cost; bytes: number } {
    const { recipe, scope } = this.program;
    if (as === 'plain') return { cost: FREE, bytes: jsonBytes(cell) };
    if (as === 'text') {
      const reach = textReach(recipe, [cell]);
      // A text's words are counted once, as its name's value, and not with each roll.
      const rolling = together([reachCost({ ...reach, text: 0 }, recipe.tables ?? []), { work: 10 + reach.text / 8 }]);
      const linked = reachBytes({ ...reach, text: reach.text - cell.length });
      return { cost: rolling, bytes: jsonBytes(cell) + 4 * reach.dice + linked };
    }
    const dice = keptDice(cell);
    const reading = { work: PARSING_WORK * (4 + cell.length), state: facesBytes(dice) };
    // They may be thrown for any name.
    const label = Math.max(10, ...[...scope.kinds.keys()].map(jsonBytes));
    return { cost: together([diceCost(dice, label), reading]), bytes: jsonBytes(cell) };
  }
}
