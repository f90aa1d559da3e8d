import type { ListingView } from '../../registries/ruleset-views.ts';
import { figure } from '../../rules/index.ts';
import { scoresOf } from '../../rules/rulesets/ose-level0/roll.ts';
import type { OseShapes } from '../../rules/rulesets/ose-level0/shapes.ts';
import { CLASS_IDS } from '../../rules/rulesets/ose-level0/tables/classes.ts';
import { ALIGNMENTS } from '../../rules/rulesets/ose-level0/tables/level0.ts';
import { menuOf, scoreRow } from '../sheet-parts/index.ts';

export const listing: ListingView<OseShapes> = {
  isSettled: ({ data }) => data.gains.length > 0,
  rows(_, member) {
    const { advancement, firstLevel = 1, alignment = 'Neutral' } = member?.data ?? {};
    const scores = member && scoresOf(member.data);
    const needed = { numeric: true, required: true };
    return [
      {
        fields: [
          { name: 'class', label: 'Class', options: menuOf(CLASS_IDS), value: advancement?.class ?? 'fighter' },
          { name: 'alignment', label: 'Alignment', options: menuOf(ALIGNMENTS), value: alignment },
        ],
      },
      {
        narrow: true,
        hint: 'Left blank, XP is what it had if that fits, or else the least for its level.',
        fields: [
          { name: 'level', label: 'Level', value: firstLevel, ...needed },
          { name: 'xp', label: 'XP', placeholder: member && figure(member.xp), numeric: true },
          { name: 'hp', label: 'Hit points', value: advancement?.newHp, ...needed },
        ],
      },
      scoreRow((ability) => ({ value: scores?.[ability], required: true })),
    ];
  },
};
