import { sum } from '../../rules/dice/roller.ts';
import { baseXp } from '../../rules/rulesets/adnd2e-house/experience.ts';
import { type Pot, shareOut, splitProblems } from '../../rules/rulesets/adnd2e-house/sharing.ts';
import type { ClassId } from '../../rules/rulesets/adnd2e-house/tables/classes.ts';
import type { Career, ClassLevel } from '../../rules/rulesets/adnd2e-house/types.ts';

export interface SharingComparison {
  /** What the party's lowest single-class character has. */
  partyXp: number;
  /** Each system's default split, or null where it leaves too little for a dual class. */
  levels: ClassLevel[] | null;
  experience: ClassLevel[] | null;
  /** How much less XP the written rule gives than the party's lowest has. Negative where it gives more. */
  behind: number | null;
}

/** The two systems side by side, for a party whose lowest single-class character has just reached a level. */
export function compareSharing(career: Career, level: number, lowest: ClassId = 'fighter'): SharingComparison {
  const partyXp = baseXp(lowest, level);
  const under = (sharing: Pot['sharing']): ClassLevel[] | null => {
    const pot = { sharing, level, xp: partyXp, shortfall: 0 };
    return splitProblems(career, pot).length > 0 ? null : shareOut(career, pot);
  };
  const levels = under('levels');
  const behind = levels && partyXp - sum(levels.map(({ xp }) => xp));
  return { partyXp, levels, experience: under('experience'), behind };
}
