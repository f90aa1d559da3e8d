import { bandRange, capitalised, figure, listed, type Scores, signed } from '../../rules/index.ts';
import { type ClassId, LAST_DIE_LEVEL, PRIME_REQUISITE_BANDS } from '../../rules/rulesets/ose-level0/tables/classes.ts';
import { combatAt } from '../../rules/rulesets/ose-level0/tables/combat.ts';
import { WEAPON_IDS, WEAPONS } from '../../rules/rulesets/ose-level0/tables/gear.ts';
import { DEMIHUMANS } from '../../rules/rulesets/ose-level0/tables/races.ts';
import { diceText } from '../sheet-parts/index.ts';
import { trainingOf } from './sheet-gear.ts';
import { CLASSES, classTraits } from './tables/classes.ts';
import { RACE_TRAITS, TRAITS } from './tables/races.ts';
import { thiefSkills } from './tables/skills.ts';
import { savesText, thac0Text } from './text.ts';

/** A table of the rules page. The first cell of a row heads it. */
export interface Reference {
  title: string;
  columns: string[];
  rows: string[][];
}

const scoresText = (scores: Partial<Scores>): string =>
  listed(Object.entries(scores).map(([ability, score]) => `${ability.toUpperCase()} ${score}`));

function bonusText(id: ClassId): string {
  const { xpTiers, primeRequisites } = CLASSES[id];
  if (xpTiers)
    return xpTiers
      .map(({ percent, anyOf }) => `${signed(percent)}% with ${anyOf.map(scoresText).join(' or ')}`)
      .join(', or else ');
  const bands = PRIME_REQUISITE_BANDS.map(
    ({ percent }, index) => `${signed(percent)}% at ${bandRange(PRIME_REQUISITE_BANDS, index, 3)}`,
  );
  return `by ${primeRequisites[0].toUpperCase()}: ${listed(bands)}`;
}

export function classFacts(id: ClassId): string[] {
  const { xp, race } = CLASSES[id];
  const traits = [...RACE_TRAITS[race ?? 'human'], ...classTraits(id, 1)].map((trait) => TRAITS[trait]);
  const later = xp.flatMap((_, index) =>
    classTraits(id, index + 1)
      .filter((trait) => !classTraits(id, index || 1).includes(trait))
      .map((trait) => `From level ${index + 1}: ${TRAITS[trait].toLowerCase()}`),
  );
  return [`XP bonus: ${bonusText(id)}`, ...trainingOf(id), ...traits, ...later];
}

export function levelTable(id: ClassId): Reference {
  const { xp, hitDie, fixedHp, spells } = CLASSES[id];
  const skillsAt = (level: number): ReturnType<typeof thiefSkills> =>
    id === 'thief' ? thiefSkills((_, byLevel) => byLevel[level - 1]) : [];
  const rows = xp.map((needs, index) => {
    const level = index + 1;
    const { thac0, saves } = combatAt(id, level);
    const dice = diceText(Math.min(level, LAST_DIE_LEVEL), hitDie, fixedHp * Math.max(0, level - LAST_DIE_LEVEL));
    const more = [...(spells ? [spells[index]?.join('/') || '–'] : []), ...skillsAt(level).map(({ chance }) => chance)];
    return [`${level}`, figure(needs), dice, thac0Text(thac0), savesText(saves), ...more];
  });
  const more = [...(spells ? ['Spells a day'] : []), ...skillsAt(1).map(({ skill }) => skill)];
  return { title: `${capitalised(id)} levels`, columns: ['Level', 'XP', 'Hit dice', 'THAC0', 'Saves', ...more], rows };
}

export const RACE_FACTS = DEMIHUMANS.map(
  (race) => `${capitalised(race)}: ${RACE_TRAITS[race].map((trait) => TRAITS[trait]).join('. ')}.`,
);

export const WEAPON_TABLE: Reference = {
  title: 'Weapons',
  columns: ['Weapon', 'Damage', 'Range in feet', 'Notes'],
  rows: WEAPON_IDS.map((id) => {
    const { die, range, twoHanded, slow } = WEAPONS[id];
    return [
      capitalised(id),
      diceText(1, die),
      range?.join('/') ?? '–',
      [twoHanded && 'two-handed', slow && 'slow'].filter(Boolean).join(', '),
    ];
  }),
};
