import type { Scores } from '../../abilities.ts';
import { bandOf } from '../../bands.ts';
import { capitalised } from '../../words.ts';
import { CLASSES } from '../tables/classes.ts';
import { BONUS_SPELLS } from '../tables/effects.ts';
import type { ClassLevel } from '../types.ts';
import { type Line, line } from './types.ts';

export function classFeatureLines(classes: ClassLevel[], active: ClassLevel[], scores: Scores): Line[] {
  return classes.flatMap((each) => {
    const name = capitalised(each.class);
    if (!active.includes(each))
      return [line(`${name} abilities`, `idle until the new class passes level ${each.level}`, 'table', 'dual class')];
    const { spells } = bandOf(BONUS_SPELLS, scores.wis);
    return CLASSES[each.class].group === 'priest' && spells.length > 0
      ? [line('Bonus spells', spells.join('/'), 'table', `WIS ${scores.wis}`)]
      : [];
  });
}
