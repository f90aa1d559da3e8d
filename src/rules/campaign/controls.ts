// Advantage, extra dice and criticals. They rewrite a roll's notation before any die is thrown.
import * as z from 'zod';
import { evaluate } from '../dice/notation/evaluate.ts';
import { canBeCritical, keptCount, loneD20, naturalIn } from '../dice/notation/natural.ts';
import { parseNotation } from '../dice/notation/parse.ts';
import { plain } from '../dice/notation/scanner.ts';
import { spelled } from '../dice/notation/spell.ts';
import { termsIn, termText } from '../dice/notation/tree.ts';
import type { Roller } from '../dice/roller.ts';
import { criticalField, notationField } from '../fields.ts';
import { refuse } from '../refusal.ts';
import type { Values } from '../rulesets/ruleset.ts';
import { added } from '../versions.ts';
import { planThrow, type Totals, totalsOf } from './notation.ts';
import type { CriticalRule } from './options.ts';
import { planThrows } from './throws.ts';

const EXTRA = /^[-+]? ?(\d{0,4}d)?\d{1,7}( ?[-+] ?(\d{0,4}d)?\d{1,7}){0,9}$/;
const extraField = notationField.refine(
  (text) => EXTRA.test(plain(text)),
  'must be numbers or plain dice to add, such as +2, +1d4 or -1d4',
);

export const controlFields = {
  edge: added(3, z.enum(['advantage', 'disadvantage']).describe('For the first roll’s d20.')),
  extra: added(3, extraField.describe('Added to the first roll, such as `+1d4` or `-2`.')),
  extraDamage: added(3, extraField.describe('Added to an attack’s damage.')),
  critical: added(3, criticalField),
};
export type Controls = Values<typeof controlFields>;

/** A roll as it was thrown. It has its `notation` if it had any control, and `natural` if it had a range. */
export interface Thrown extends Totals {
  notation?: string;
  natural?: number;
  critical?: true;
}

export interface Terms {
  v: number;
  criticals: CriticalRule | undefined;
  /** Which total wins, where that is known though the roll has no target. */
  best?: 'high' | 'low' | undefined;
}

function withEdge(notation: string, edge: Controls['edge'], best: Terms['best']): string {
  if (!edge) return notation;
  const parsed = parseNotation(notation);
  const terms = termsIn(parsed.expression);
  const wins = parsed.target ? { '>=': 'high', '<=': 'low', '=': undefined }[parsed.target.compare] : best;
  const only = terms.length === 1 && wins && !terms[0]?.explosion && !terms[0]?.success ? terms[0] : undefined;
  const die = loneD20({ ...parsed, repeats: 1 }) ?? only;
  if (die?.selection)
    refuse('malformed', `That roll already keeps one die of several, so it cannot also have ${edge}.`);
  if (die?.count !== 1)
    refuse('malformed', `For ${edge}, a roll needs one d20, or one die and a target. Or say what to keep: 2d6kh1.`);
  const mode = (edge === 'advantage') === (wins !== 'low') ? 'kh' : 'kl';
  return spelled(parsed, (term) =>
    termText(term === die ? { ...term, count: 2, selection: { mode, count: 1 } } : term),
  );
}

function withExtra(notation: string, extra: string | undefined, v: number): string {
  if (!extra) return notation;
  const parsed = parseNotation(notation);
  const addition = plain(extra).replaceAll(' ', '');
  const sum = spelled({ ...parsed, repeats: 1, target: null }) + (/^[-+]/.test(addition) ? '' : '+') + addition;
  planThrow(sum, v);
  return spelled({ ...parsed, expression: parseNotation(sum).expression });
}

/** Only dice grow on a critical, and every one of them does. */
function onCritical(damage: string, rule: CriticalRule): string {
  if (rule === 'none') return damage;
  return spelled(parseNotation(damage), (term) => {
    const text = termText(term);
    if (rule === 'total') return `(${text}*2)`;
    if (rule === 'dice') return term.selection ? `(${text}+${text})` : termText({ ...term, count: 2 * term.count });
    return `(${text}+${keptCount(term) * (term.fate || term.success ? 1 : (term.max ?? term.sides))})`;
  });
}

/** What some rolls throw under their controls: without a critical, and with one. */
export function controlledNotations(
  rolls: readonly { notation: string }[],
  { edge, extra, extraDamage, critical }: Controls,
  { v, criticals = 'none', best }: Terms,
): { usual: string[]; onCritical: string[] } {
  planThrows(rolls, v);
  const [first = '', ...rest] = rolls.map(({ notation }) => notation);
  const isAttack = critical !== undefined && rest.length > 0;
  if (extraDamage && !isAttack) refuse('malformed', 'Extra damage is for an attack, and that roll is not one.');
  const lead = withExtra(withEdge(first, edge, best), extra, v);
  const others = rest.map((each, index) => withExtra(each, index === 0 ? extraDamage : undefined, v));
  for (const notation of [lead, ...others]) planThrow(notation, v);
  if (critical !== undefined && !canBeCritical(lead))
    refuse('malformed', 'A critical needs a first roll of one d20, on which high is good.');
  return {
    usual: [lead, ...others],
    onCritical: [lead, ...others.map((each) => (isAttack ? onCritical(each, criticals) : each))],
  };
}

/** Both ways are checked now, so the damage follows the attack's die with nothing left to choose or to refuse. */
export function planControlled(
  rolls: readonly { notation: string }[],
  controls: Controls,
  terms: Terms,
): (dice: Roller) => Thrown[] {
  const { edge, extra, extraDamage, critical } = controls;
  if (!(edge ?? extra ?? extraDamage ?? critical)) return planThrows(rolls, terms.v);
  const ways = controlledNotations(rolls, controls, terms);
  for (const way of Object.values(ways))
    planThrows(
      way.map((notation) => ({ notation })),
      terms.v,
    );
  return (dice) => {
    const notation = ways.usual[0] as string;
    const parsed = parseNotation(notation);
    const throws = evaluate(parsed, dice);
    const natural = critical && naturalIn(throws[0]?.parts ?? []);
    const isCritical = critical && natural && natural >= critical;
    return [
      { notation, ...totalsOf(parsed, throws), ...(natural && { natural }), ...(isCritical && { critical: true }) },
      ...(isCritical ? ways.onCritical : ways.usual)
        .slice(1)
        .map((each) => ({ notation: each, ...planThrow(each, terms.v)(dice) })),
    ] as Thrown[];
  };
}
