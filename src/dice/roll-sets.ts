import { type Action, type Asked, LIMITS, type RollSet } from '../rules/index.ts';

/** Parts of a label, joined and cut to what an entry takes. */
export function joinedLabel(...parts: string[]): string {
  const label = [...parts.filter(Boolean).join(': ')];
  return label.length > LIMITS.label ? `${label.slice(0, LIMITS.label - 1).join('')}…` : label.join('');
}

/** A roll as an action holds it: an empty label is left out. */
export function bare({ notation, label }: Asked): { notation: string; label?: string } {
  return { notation, ...(label && { label }) };
}

/** Rolls at a tap. `sheet` has the fields of a `roll-sheet`, where they are a character's. */
export interface OfferedSet extends RollSet {
  /** Set where rolling it in the open would give away a secret. */
  sealed?: boolean | undefined;
  sheet?: { seat: number; character: number; roll: string } | undefined;
  /** A call that waits for this roll of the sheet's. The tap then answers it. */
  call?: number | undefined;
}

/** One roll is a `roll-dice`, which every verifier knows. */
export function rollAction({ name, rolls, sheet, call, critical }: OfferedSet): Action {
  if (sheet && call) return { type: 'answer-call', call, seat: sheet.seat, character: sheet.character };
  if (sheet) return { type: 'roll-sheet', ...sheet };
  const [only] = rolls;
  const range = critical && { critical };
  if (only && rolls.length === 1)
    return { type: 'roll-dice', ...bare({ ...only, label: joinedLabel(name, only.label) }), ...range };
  return { type: 'roll-set', rolls: rolls.map(bare), ...(name && { name: joinedLabel(name) }), ...range };
}

/** The same rolls under seal. A sheet's are spelt out, since the sheet may change before they are revealed. */
export function sealAction(set: OfferedSet): Action {
  return { ...rollAction({ ...set, sheet: undefined }), type: 'seal-roll' };
}

/** "1d20+5 attack; 1d8+3 damage", to be read and not parsed. */
export function describeRolls(rolls: readonly { notation: string; label?: string | undefined }[]): string {
  return rolls.map(({ notation, label }) => (label ? `${notation} ${label}` : notation)).join('; ');
}
