import type { SheetRoll } from '../../registries/ruleset-views.ts';
import { ABILITIES, type Ability, type Asked } from '../../rules/index.ts';

/** `1d8+2`, or `1d8` where there is nothing to add. */
export function plus(dice: string, modifier: number): string {
  return modifier === 0 ? dice : `${dice}${modifier > 0 ? '+' : ''}${modifier}`;
}

function d20(modifier: number, target: string): Asked[] {
  return [{ notation: plus('1d20', modifier) + target, label: '' }];
}

export function savingThrow(against: string, needs: number, modifier: number = 0): SheetRoll {
  return { group: 'Saves', name: against, label: `Save: ${against}`, rolls: d20(modifier, `>=${needs}`) };
}

/** The old games' check: the score or under on a d20. */
export function abilityChecks(scores: Record<Ability, number | null>): SheetRoll[] {
  return ABILITIES.flatMap((ability) => {
    const name = ability.toUpperCase();
    const score = scores[ability];
    return score === null ? [] : { group: 'Checks', name, label: `${name} check`, rolls: d20(0, `<=${score}`) };
  });
}

export function attack(name: string, thac0: number, toHit: number, damage?: string): SheetRoll {
  const hit = { notation: plus('1d20', toHit), label: `attack, THAC0 ${thac0}` };
  return { group: 'Attacks', name, label: name, rolls: damage ? [hit, { notation: damage, label: 'damage' }] : [hit] };
}

/** Labels of calls that ask for a save against magic. */
export const AGAINST_MAGIC = /\b(spells?|magic(al)?|wands?|rods?|sta(ff|ffs|ves))\b/i;
export const INITIATIVE = /\binit(iative)?\b/i;
