import type { ListingField, ListingView } from '../../registries/ruleset-views.ts';
import { ABILITIES, capitalised, figure, refuse } from '../../rules/index.ts';
import { earnedFigures, maxHitPoints } from '../../rules/rulesets/adnd2e-house/member.ts';
import { ALIGNMENT_NAMES, ALIGNMENTS, CLASS_IDS } from '../../rules/rulesets/adnd2e-house/tables/classes.ts';
import { RACE_IDS } from '../../rules/rulesets/adnd2e-house/tables/races.ts';
import type { ClassLevel, HouseShapes, ListedData } from '../../rules/rulesets/adnd2e-house/types.ts';
import { menuOf, scoreRow } from '../sheet-parts/index.ts';
import { exceptionalText } from './words.ts';

export const CLASS_LABELS = ['Class', 'Second class', 'Third class'];
const NOT_GIVEN = { value: '', text: 'Not given' };
/** "18/76", "18 (76)" or "18/00". */
const EXCEPTIONAL = /^18 *[/(] *(\d\d?|100) *%? *\)?$/;

function classFields(label: string, index: number, now: ClassLevel | undefined): ListingField[] {
  const options = [...(index > 0 ? [{ value: '', text: 'None' }] : []), ...menuOf(CLASS_IDS)];
  return [
    { name: `classes.${index}`, label, options, value: now?.class },
    { name: `levels.${index}`, label: 'Level', value: now?.level, required: index === 0, numeric: true },
    { name: `xp.${index}`, label: 'XP', placeholder: now && figure(now.xp), numeric: true },
  ];
}

export const listing: ListingView<HouseShapes> = {
  rows(_, member) {
    const now = member && earnedFigures(member);
    const { alignment, exceptionalStrength } = (member?.data ?? {}) as Partial<ListedData>;
    const alignments = ALIGNMENTS.map((value) => ({ value, text: capitalised(ALIGNMENT_NAMES[value]) }));
    const str = exceptionalStrength ? `18/${exceptionalText(exceptionalStrength)}` : now?.scores.str;
    const hints = [
      '',
      '',
      'A dual class’s old class comes first. Give XP for every class, or for none. A level may be 0.',
    ];
    return [
      {
        fields: [
          {
            name: 'race',
            label: 'Race',
            options: [...(now?.race ? [] : [NOT_GIVEN]), ...menuOf(RACE_IDS)],
            value: now?.race ?? '',
          },
          {
            name: 'alignment',
            label: 'Alignment',
            options: [...(alignment ? [] : [NOT_GIVEN]), ...alignments],
            value: alignment ?? '',
          },
        ],
      },
      ...CLASS_LABELS.map((label, index) => ({
        narrow: true,
        hint: hints[index] ?? '',
        fields: classFields(label, index, now?.classes[index]),
      })),
      {
        ...scoreRow((ability) =>
          ability === 'str' ? { value: str, numeric: false } : { value: now?.scores[ability] },
        ),
        hint: 'Give as many scores as are known. STR may be like 18/76.',
      },
      {
        fields: [
          { name: 'hp', label: 'Hit points', placeholder: `${(member && maxHitPoints(member)) ?? ''}`, numeric: true },
        ],
      },
    ];
  },
  read(action) {
    const typed: Record<string, unknown> = Object(action.scores);
    if (!action.race && Array.isArray(action.classes) && action.classes.length > 1)
      refuse('malformed', 'Choose the race too. A human with two classes is dual-class, and any other is multi-class.');
    const [, percent] = EXCEPTIONAL.exec(String(typed.str).normalize('NFKC').trim()) ?? [];
    // The form shows every score, so one that is blank has been emptied.
    const scores = Object.fromEntries(ABILITIES.map((each) => [each, typed[each] ?? null]));
    if (percent === undefined) return { ...action, scores, exceptionalStrength: 0 };
    return { ...action, scores: { ...scores, str: 18 }, exceptionalStrength: Number(percent) || 100 };
  },
};
