import { bandOf, figure, type Scores, signed } from '../../../rules/index.ts';
import { type Best, saveOf, thac0Of } from '../../../rules/rulesets/adnd2e-house/combat.ts';
import type { PlayingFigures } from '../../../rules/rulesets/adnd2e-house/member.ts';
import type { ArmourId } from '../../../rules/rulesets/adnd2e-house/tables/armour.ts';
import { CLASSES } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import { PALADIN_SAVE_BONUS, SAVES, type Save } from '../../../rules/rulesets/adnd2e-house/tables/groups.ts';
import type { RaceId } from '../../../rules/rulesets/adnd2e-house/tables/races.ts';
import type { ClassLevel } from '../../../rules/rulesets/adnd2e-house/types.ts';
import type { Worn } from '../../sheet-parts/index.ts';
import { ARMOUR_CLASS } from '../tables/armour.ts';
import { DEX_ARMOUR_CLASS, HARDINESS } from '../tables/effects.ts';
import { line, type SheetLine } from './types.ts';

const SAVE_NAMES: Record<Save, string> = {
  death: 'Paralysis, poison, death',
  wand: 'Rod, staff, wand',
  petrify: 'Petrification, polymorph',
  breath: 'Breath weapon',
  spell: 'Spell',
};

const MAGIC = 'rods, staves, wands and spells';
/** What the small races resist, by their CON. They also walk at half a human's pace. */
const SMALL_RACES: Partial<Record<RaceId, string>> = {
  dwarf: `poison, ${MAGIC}`,
  gnome: MAGIC,
  halfling: `poison, ${MAGIC}`,
};

const WARRIOR_ATTACKS = [
  { max: 6, attacks: '1 a round' },
  { max: 12, attacks: '3 in 2 rounds' },
  { max: 13, attacks: '2 a round' },
];

export function armourClass({ dex = 10 }: Partial<Scores>, { wearing, shield, acBonus }: Worn<ArmourId>): number {
  return ARMOUR_CLASS[wearing] - Number(shield) - acBonus + (DEX_ARMOUR_CLASS[dex - 1] ?? 0);
}

/** "chain mail, shield, +1 bonus". */
export function wornText({ wearing, shield, acBonus }: Worn): string {
  return [wearing === 'none' ? 'no armour' : wearing, shield && 'shield', acBonus && `${signed(acBonus)} bonus`]
    .filter(Boolean)
    .join(', ');
}

function tableOf({ from }: Best): string {
  return `level ${from.level} ${from.class}`;
}

export function combatLines({ race, scores }: PlayingFigures, worn: Worn<ArmourId>, active: ClassLevel[]): SheetLine[] {
  const thac0 = thac0Of(active);
  const warrior = active.find((each) => CLASSES[each.class].group === 'warrior');
  const attacks = bandOf(WARRIOR_ATTACKS, warrior?.level ?? 1).attacks;
  return [
    line(
      'Armour class',
      figure(armourClass(scores, worn)),
      'table',
      `${wornText(worn)}${scores.dex ? `, DEX ${scores.dex}` : ''}`,
    ),
    line('THAC0', `${thac0.value}`, 'table', tableOf(thac0)),
    line('Melee attacks', attacks, 'table', warrior ? `level ${warrior.level} warrior` : 'any class but a warrior'),
    ...(race ? [line('Movement', SMALL_RACES[race] ? '6' : '12', 'table', race)] : []),
  ];
}

export function saveLines({ race, scores: { con } }: PlayingFigures, active: ClassLevel[]): SheetLine[] {
  const saves = SAVES.map((save) => {
    const best = saveOf(active, save);
    const blessed = best.from.class === 'paladin' ? `, with the class’s ${signed(PALADIN_SAVE_BONUS)}` : '';
    return line(SAVE_NAMES[save], `${best.value}`, 'table', `${tableOf(best)}${blessed}`);
  });
  const resists = race && SMALL_RACES[race];
  if (!resists || !con) return saves;
  return [...saves, line(`Against ${resists}`, signed(bandOf(HARDINESS, con).bonus), 'table', `${race}, CON ${con}`)];
}
