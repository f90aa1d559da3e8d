// Dice that name a sheet's figures, such as `1d20 + Dexterity modifier`.
import { NotationError } from '../dice/notation/errors.ts';
import { evaluate } from '../dice/notation/evaluate.ts';
import { parseFormula } from '../dice/notation/parse.ts';
import { plain } from '../dice/notation/scanner.ts';
import { spelled } from '../dice/notation/spell.ts';
import type { Expression, Notation } from '../dice/notation/tree.ts';
import { Roller } from '../dice/roller.ts';
import { line } from '../fields.ts';
import { quote } from '../phrases.ts';
import { refuse } from '../refusal.ts';
import { byName, type SheetFigure } from './figures.ts';

export const formulaField = line(200).min(1, 'cannot be empty');

/** Numbers by their names in lower case. */
export type Named = ReadonlyMap<string, number>;

/** A name that could be taken for a number or for dice stands in no formula. */
export function canBeNamed(name: string): boolean {
  return !/^([\d({+*/,-]|d[\d%]|df?$)/.test(plain(name));
}

/** A figure stands for what is left of it, unless `whole` is set. */
export function namedValues(figures: readonly SheetFigure[], whole: boolean = false): Named {
  const usable = [...byName(figures)].filter(([name]) => canBeNamed(name));
  return new Map(usable.map(([name, { value, current = value }]) => [name, whole ? value : current]));
}

function parsed(formula: string, values: Named): Notation {
  const lower = plain(formula);
  const used = [...values].filter(([name]) => lower.includes(name));
  try {
    return parseFormula(formula, new Map(used.map(([name, value]) => [name, { min: value, max: value }])));
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const word = /^(?!d[\d%f])[^\d+*/(){},<>=.-][^+*/(){},<>=-]*/.exec(lower.slice(error.position))?.[0];
    if (!word) return refuse('malformed', error.message.replace(' or put it in the label', ''));
    const before = /[^+*/(){},-]*$/.exec(lower.slice(0, error.position))?.[0] ?? '';
    const name = formula.slice(error.position - before.length, error.position + word.length).replace(/^ | $/g, '');
    return refuse('malformed', `In ${quote(formula)}: nothing on this sheet is called ${quote(name)}.`);
  }
}

const number = (value: number): Expression => ({ kind: 'number', value });

function filled(part: Expression, values: Named): Expression {
  const fill = (inner: Expression): Expression => filled(inner, values);
  if (part.kind === 'name') {
    const value = values.get(part.name) ?? 0;
    return value < 0 ? { kind: 'brackets', inner: number(value) } : number(value);
  }
  if (part.kind === 'group') return { ...part, members: part.members.map(fill) };
  if (part.kind !== 'operation') return 'inner' in part ? { ...part, inner: fill(part.inner) } : part;
  const { operator, right } = part;
  if (right.kind !== 'name' || operator === '×') return { ...part, left: fill(part.left), right: fill(right) };
  const added = (values.get(right.name) ?? 0) * (operator === '+' ? 1 : -1);
  if (added === 0) return fill(part.left);
  return { ...part, operator: added > 0 ? '+' : '−', left: fill(part.left), right: number(Math.abs(added)) };
}

/** The notation that a formula comes to: `1d20+3`. It refuses one that has no dice. */
export function diceFrom(formula: string, values: Named): string {
  const notation = parsed(formula, values);
  if (notation.dice === 0) refuse('malformed', `${quote(formula)} has no dice to roll, such as 1d20.`);
  return spelled({ ...notation, expression: filled(notation.expression, values) });
}

/** The number that a formula comes to. It refuses one that has dice. */
export function numberFrom(formula: string, values: Named): number {
  const notation = parsed(formula, values);
  if (notation.dice > 0) refuse('malformed', `A target cannot have dice, and ${quote(formula)} has.`);
  const [thrown] = evaluate({ ...notation, expression: filled(notation.expression, values) }, new Roller(() => 1));
  return (thrown?.total ?? 0) + 0;
}

/** `1d8+2`, or `1d8` where there is nothing to add. */
export function plus(dice: string, modifier: number): string {
  return modifier === 0 ? dice : `${dice}${modifier > 0 ? '+' : ''}${modifier}`;
}
