// docs/record/fights.md: "Controls".
import { sinceVersion3, type Turn } from './campaign.ts';
import type { Stream } from './crypto.ts';
import { parse, plain, type Roll, type Sum, type Term } from './notation/parse.ts';
import { diceKept, spell, spellSum } from './notation/spell.ts';
import { keptFace, spelling, type Totals, thrower } from './notation/throw.ts';
import { validRolls } from './notation/valid.ts';
import * as is from './shapes.ts';
import { must } from './verdict.ts';

const TERM = String.raw`(?:\d{0,4}d\d{1,7}|\d{1,7})`;
const EXTRA = new RegExp(`^(?:[+-] ?)?${TERM}(?: ?[+-] ?${TERM}){0,9}$`);
const extra = is.optional((value): value is string => is.string(value) && EXTRA.test(plain(value)));

export const CONTROLS = {
  edge: is.optional(is.oneOf('advantage', 'disadvantage')),
  extra,
  extraDamage: extra,
  critical: is.optional(is.whole(2, 20)),
};
type Controls = Partial<is.Values<typeof CONTROLS>>;
interface Setting {
  /** The order of the fight whose call is answered. */
  order?: 'high' | 'low';
  criticals?: unknown;
}

export function read(turn: Turn, notations: string[]): Roll[] {
  const rolls = validRolls(notations);
  for (const { version } of rolls) turn.needs(version);
  return rolls;
}

function adds(sum: Sum, term: Term): boolean {
  if (sum.kind === 'term' || sum.kind === 'number' || sum.kind === 'group') return sum === term;
  return adds(sum.left, term) || (sum.kind === '+' && adds(sum.right, term));
}

/** The lone d20, leaving any repeat aside. */
export function loneD20({ sum, terms }: Roll): Term | undefined {
  const [term, other] = terms.filter(({ sides }) => sides === 20);
  return term && !other && diceKept(term) === 1 && !term.explosion && !term.success && adds(sum, term)
    ? term
    : undefined;
}

function withEdge(notation: string, edge: string, order?: string): string {
  const roll = parse(notation);
  const wins = roll.target ? { '>=': 'high', '<=': 'low', '=': undefined }[roll.target.is] : order;
  const term = loneD20(roll) ?? (wins && roll.terms.length === 1 ? roll.terms[0] : undefined);
  must(term && term.count === 1 && !term.selection && !term.explosion && !term.success, 'no die to throw twice');
  term.count = 2;
  term.selection = { how: (edge === 'advantage') === (wins === 'low') ? 'kl' : 'kh', number: 1 };
  return spell(roll);
}

function withExtra(notation: string, added: string): string {
  const roll = parse(notation);
  const { sum, terms } = parse(`${spellSum(roll.sum)}${/^[+-]/.test(plain(added)) ? '' : '+'}${added}`);
  return spell({ ...roll, sum, terms });
}

function asCritical(notation: string, criticals: unknown): string {
  if (criticals === 'none') return notation;
  return spell(parse(notation), (term) => {
    const text = spelling(term);
    if (criticals === 'total') return `(${text}*2)`;
    if (criticals === 'dice')
      return term.selection ? `(${text}+${text})` : spelling({ ...term, count: term.count * 2 });
    return `(${text}+${diceKept(term) * (term.fate || term.success ? 1 : (term.max ?? term.sides))})`;
  });
}

/** The notations to throw without a critical, and with one. */
export function prepare(
  turn: Turn,
  given: string[],
  { edge, extra, extraDamage, critical }: Controls,
  { order, criticals = turn.campaign.options.criticals }: Setting = {},
): [string[], string[]] {
  sinceVersion3(turn, edge, extra, extraDamage, critical);
  read(turn, given);
  let [first = '', ...rest] = given;
  if (edge) first = withEdge(first, edge, order);
  if (extra) first = withExtra(first, extra);
  if (extraDamage) {
    must(critical && rest[0], 'no damage to add to');
    rest = rest.with(0, withExtra(rest[0], extraDamage));
  }
  const roll = parse(first);
  must(!critical || (roll.repeats === 1 && loneD20(roll) && roll.target?.is !== '<='), 'a roll that has no critical');
  const usual = [first, ...rest];
  const doubled = critical ? [first, ...rest.map((damage) => asCritical(damage, criticals))] : usual;
  read(turn, usual);
  read(turn, doubled);
  return [usual, doubled];
}

export function throwControlled(
  turn: Turn,
  given: string[],
  controls: Controls,
  stream: Stream,
  setting?: Setting,
): Totals[] {
  const [usual, doubled] = prepare(turn, given, controls, setting);
  const { edge, extra, extraDamage, critical } = controls;
  const first = parse(usual[0] ?? '');
  let natural: number | undefined;
  const throwNext = thrower(stream, (term, faces) => {
    if (critical && term === loneD20(first)) natural = keptFace(term, faces);
  });
  const totals = throwNext(first);
  const isCritical = (critical && natural && natural >= critical) || undefined;
  return (isCritical ? doubled : usual).map((notation, place) => ({
    ...((edge ?? extra ?? extraDamage ?? critical) && { notation }),
    ...(place === 0 ? { ...totals, natural, critical: isCritical } : throwNext(parse(notation))),
  }));
}
