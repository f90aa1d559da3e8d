/** Some faces of a die, or the totals that meet a target. */
export interface Condition {
  compare: '=' | '<=' | '>=';
  value: number;
}

export interface Reroll {
  /** Once, or until the die shows another face. */
  mode: 'ro' | 'rr';
  on: Condition;
}

export interface Explosion {
  /** Plain; compounding into one die; penetrating, with 1 off each extra die; or only once. */
  mode: '!' | '!!' | '!p' | '!o';
  on: Condition;
  /** It is written after the keep or drop, so only the dice that are kept explode. */
  late: boolean;
}

export interface Selection {
  mode: 'kh' | 'kl' | 'dh' | 'dl';
  count: number;
}

/** Dice of one size, with what is done to them, in the order that it is done. */
export interface DiceTerm {
  kind: 'dice';
  count: number;
  sides: number;
  /** A Fate die is a d3 that is worth 2 less than its face. */
  fate: boolean;
  reroll: Reroll | null;
  explosion: Explosion | null;
  min: number | null;
  max: number | null;
  selection: Selection | null;
  /** With this, the dice are counted and not added up. */
  success: Condition | null;
  failure: Condition | null;
}

export interface Range {
  min: number;
  max: number;
}

export type Operator = '+' | '−' | '×' | '÷';

export type Expression =
  | DiceTerm
  | { kind: 'number'; value: number }
  | { kind: 'name'; name: string; range: Range }
  | { kind: 'brackets' | 'negative'; inner: Expression }
  | { kind: 'group'; members: Expression[]; selection: Selection }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression };

export interface Notation {
  repeats: number;
  expression: Expression;
  target: Condition | null;
  /** What it counts toward the limit on dice. */
  dice: number;
}

export const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '−': (left, right) => left - right,
  '×': (left, right) => left * right,
  '÷': (left, right) => Math.floor(left / right),
};

export function meets({ compare, value }: Condition, rolled: number): boolean {
  return rolled === value || (compare === '<=' && rolled < value) || (compare === '>=' && rolled > value);
}

/** How many of a die's faces meet a condition that names one of them. */
export function facesMeeting({ compare, value }: Condition, sides: number): number {
  return { '=': 1, '<=': value, '>=': sides - value + 1 }[compare];
}

/** Dropping from one end of a pool is keeping from the other. */
export function keptOf({ mode, count }: Selection, pool: number): { count: number; highest: boolean } {
  return { count: mode.startsWith('k') ? count : pool - count, highest: mode === 'kh' || mode === 'dl' };
}

/** The expression and all that is in it, from left to right. */
export function partsOf(expression: Expression): Expression[] {
  if (expression.kind === 'operation') return [expression, ...partsOf(expression.left), ...partsOf(expression.right)];
  if (expression.kind === 'group') return [expression, ...expression.members.flatMap(partsOf)];
  return 'inner' in expression ? [expression, ...partsOf(expression.inner)] : [expression];
}

export function termsIn(expression: Expression): DiceTerm[] {
  return partsOf(expression).filter((part) => part.kind === 'dice');
}

export function explodesOnHighest({ on }: Explosion, sides: number): boolean {
  return on.value === sides && on.compare !== '<=';
}

/** The one spelling of a term. It labels dice in the log, so it can never change. */
export function termText(term: DiceTerm): string {
  const { count, sides, fate, reroll, explosion, min, max, selection, success, failure } = term;
  const faces = ({ compare, value }: Condition): string => `${compare === '=' ? '' : compare}${value}`;
  const exploding = explosion && explosion.mode + (explodesOnHighest(explosion, sides) ? '' : faces(explosion.on));
  return [
    `${count}d${fate ? 'F' : sides}`,
    reroll && reroll.mode + faces(reroll.on),
    explosion?.late ? '' : exploding,
    min && `min${min}`,
    max && `max${max}`,
    selection && selection.mode + selection.count,
    explosion?.late ? exploding : '',
    success && `cs${success.compare}${success.value}`,
    failure && `f${faces(failure)}`,
  ].join('');
}
