// Rolls as a table says them: "25 to hit, with advantage". The notation stays in the record.
import { loneD20 } from '../rules/dice/notation/natural.ts';
import { parseNotation } from '../rules/dice/notation/parse.ts';
import { spelled } from '../rules/dice/notation/spell.ts';
import { type Condition, type DiceTerm, partsOf, termText } from '../rules/dice/notation/tree.ts';
import { figure } from '../rules/phrases.ts';
import { conditionWords, steps } from './words.ts';

export interface Spoken {
  /** "1d20+5". */
  dice: string;
  /** "with advantage", "needs 15". */
  notes: string[];
}

const isPlain = (term: DiceTerm): boolean => /^\d+d(\d+|F)$/.test(termText(term));

export function needs(target: Condition): string {
  return `needs ${target.compare === '>=' ? figure(target.value) : conditionWords(target)}`;
}

export function spoken(text: string): Spoken {
  const notation = parseNotation(text);
  const { repeats, target } = notation;
  const once = { ...notation, repeats: 1, target: null };
  const d20 = loneD20(once);
  const edged = d20?.count === 2 ? d20 : undefined;
  const keepsHigh = edged?.selection?.mode === 'kh' || edged?.selection?.mode === 'dl';
  const notes = [
    edged && `with ${keepsHigh === (target?.compare !== '<=') ? 'advantage' : 'disadvantage'}`,
    repeats > 1 && `${repeats} times`,
    target && needs(target),
  ].filter((note) => typeof note === 'string');
  const bare = spelled(once, (term) => termText(term === edged ? { ...term, count: 1, selection: null } : term));
  const { expression } = parseNotation(bare);
  const isSum = partsOf(expression).every((part) => part.kind !== 'group' && (part.kind !== 'dice' || isPlain(part)));
  return { dice: isSum ? (notes.length > 0 ? bare : text) : steps(expression), notes };
}

/** "1d20+5, with advantage, needs 15". */
export function spokenText(text: string): string {
  const { dice, notes } = spoken(text);
  return [dice, ...notes].join(', ');
}
