import { capitalised, listed } from '../../rules/index.ts';
import { whyBarred } from '../../rules/rulesets/ose-level0/class-choices.ts';
import { primeBonus } from '../../rules/rulesets/ose-level0/levelling.ts';
import { scoresOf } from '../../rules/rulesets/ose-level0/roll.ts';
import type { OseCharacter, OseGame } from '../../rules/rulesets/ose-level0/shapes.ts';
import { CLASS_IDS, type ClassId } from '../../rules/rulesets/ose-level0/tables/classes.ts';
import { CLASSES } from './tables/classes.ts';

export interface ClassChoice {
  id: ClassId;
  title: string;
  /** Why this character cannot take the class. Null where it is open. */
  barred: string | null;
  /** Why it is open, where it is. */
  reason: string;
  /** In per cent. */
  xpBonus: number;
  hitDie: number;
  /** Whether it starts with a spell. */
  arcane: boolean;
}

function whyOpen(id: ClassId, isPeasant: boolean): string {
  const needs = Object.entries(CLASSES[id].minimums).map(([ability, score]) => `${ability.toUpperCase()} ${score}`);
  return needs.length > 0
    ? `${isPeasant ? 'The race fits, and it' : 'It'} needs only ${listed(needs)}.`
    : 'It needs no minimum score.';
}

/** Every class, open or barred. `whyNotAdvance` says whether the time has come. */
export function classChoices(_game: OseGame, { data }: OseCharacter): ClassChoice[] {
  return CLASS_IDS.map((id) => ({
    id,
    title: capitalised(id),
    barred: whyBarred(data, id),
    reason: whyOpen(id, data.peasant !== null),
    xpBonus: primeBonus(id, scoresOf(data)),
    hitDie: CLASSES[id].hitDie,
    arcane: CLASSES[id].arcane ?? false,
  }));
}
