import { sum } from '../../dice/roller.ts';
import {
  ABILITY_NAMES,
  AC_RULES,
  abilityChecks,
  asWritten,
  attack,
  encounterRoll,
  MODIFIER,
  SKILL_RANGE,
  savingThrow,
  TO_ROLL,
  UNARMED,
  valueNamed,
  type Worn,
} from '../../sheets/classic.ts';
import type { Figuring, SheetFigures } from '../../sheets/figures.ts';
import { plus } from '../../sheets/formulas.ts';
import type { RollFormula } from '../../sheets/rolls.ts';
import type { Use, Weapon } from '../../sheets/weapons.ts';
import { ABILITIES } from '../abilities.ts';
import { bandOf } from '../bands.ts';
import { activeClasses, saveOf, thac0Of } from './combat.ts';
import { baseXp } from './experience.ts';
import {
  changedFigures,
  classFigures,
  earnedFigures,
  isMadeHere,
  LEVEL_RANGE,
  maxHitPoints,
  type PlayingFigures,
  SCORE_RANGE,
  XP_RANGE,
} from './member.ts';
import { ARMOUR_CLASS, type ArmourId } from './tables/armour.ts';
import { SAVES, type Save } from './tables/groups.ts';
import type { RaceId } from './tables/races.ts';
import {
  CON_POISON,
  DEX_ARMOUR_CLASS,
  DEX_REACTION,
  EXCEPTIONAL_BANDS,
  HARDINESS,
  STR_DAMAGE,
  STR_TO_HIT,
} from './tables/scores.ts';
import { ARMOUR_SKILLS, DEX_SKILLS, RACE_SKILLS, ROGUES, SKILLS } from './tables/skills.ts';
import { ELF_WEAPONS, SLINGS } from './tables/weapons.ts';
import type { ListedData, Member } from './types.ts';

export const EXCEPTIONAL = 'Exceptional STR';

/** The name of each save's figure. */
export const SAVE_FIGURES: Record<Save, string> = {
  death: 'Death save',
  wand: 'Wand save',
  petrify: 'Petrification save',
  breath: 'Breath save',
  spell: 'Spell save',
};

/** The small races resist magic by their CON, and some of them poison. They walk at half a human's pace. */
export const SMALL_RACES: Partial<Record<RaceId, { resistsPoison: boolean }>> = {
  dwarf: { resistsPoison: true },
  gnome: { resistsPoison: false },
  halfling: { resistsPoison: true },
};

export function wornBy(member: Member): Worn<ArmourId> {
  return asWritten<Worn<ArmourId>>(member, { wearing: 'none', shield: false, acBonus: 0 });
}

/** The place among the bands of exceptional Strength, or −1. */
export function exceptionalBand(str: number | undefined, exceptional: number): number {
  return str === 18 && exceptional > 0 ? EXCEPTIONAL_BANDS.findIndex((max) => exceptional <= max) : -1;
}

function addScores(sheet: Figuring, member: Member, earned: PlayingFigures | null): number {
  for (const each of ABILITIES) {
    const [name, score, also] = [each.toUpperCase(), earned?.scores[each], [ABILITY_NAMES[each]]];
    if (score) sheet.add(name, score, { kind: 'score', also, ...SCORE_RANGE });
    else sheet.reserve(name, ...also);
  }
  const { exceptionalStrength } = (isMadeHere(member) ? member.data.details : (member.data as ListedData)) ?? {};
  const comeliness = isMadeHere(member) && member.data.build?.comeliness;
  if (comeliness) sheet.add('COM', comeliness, { kind: 'score', also: ['Comeliness'], ...SCORE_RANGE });
  if (!earned?.scores.str) return 0;
  return sheet.add(EXCEPTIONAL, exceptionalStrength ?? 0, { also: ['Exceptional Strength'], min: 0, max: 100 });
}

function addClasses(sheet: Figuring, earned: PlayingFigures): void {
  for (const { class: id, level, xp } of earned.classes) {
    const names = classFigures(earned, id);
    const track = { class: id, xp: names.xp, startOf: (each: number) => baseXp(id, each) };
    sheet.add(names.level, level, { kind: 'level', also: [`${id} level`], ...LEVEL_RANGE, track });
    sheet.add(names.xp, xp, { also: [`${id} XP`], ...XP_RANGE });
  }
}

/** The book's chances are for leather, which stands until a suit is written that has figures of its own. */
export function skillSuit(member: Member): ArmourId | 'none' {
  const { wearing } = wornBy(member);
  return member.written.wearing && ARMOUR_SKILLS[wearing] ? wearing : 'leather';
}

/** Before the points that a rogue spreads, which the DM writes in as changes. */
function addSkills(sheet: Figuring, member: Member, { race, scores: { dex }, classes }: PlayingFigures): void {
  const rogue = classes.map((each) => each.level > 0 && ROGUES[each.class]).find(Boolean);
  const rows = [race && RACE_SKILLS[race], dex && bandOf(DEX_SKILLS, dex).skills, ARMOUR_SKILLS[skillSuit(member)]];
  for (const [index, name] of SKILLS.entries()) {
    const base = rogue ? rogue.skills[index] : null;
    if (typeof base === 'number') sheet.add(name, base + sum(rows.map((row) => (row || [])[index] ?? 0)), SKILL_RANGE);
  }
}

export function figures(sheet: Figuring, member: Member): void {
  const earned = earnedFigures(member);
  const exceptional = addScores(sheet, member, earned);
  if (earned) addClasses(sheet, earned);
  sheet.hitPoints(maxHitPoints(member));
  if (!earned) return;
  const { kind, race, classes, scores } = changedFigures(member, earned);
  const { str = 10, dex = 10 } = scores;
  const active = activeClasses(kind, classes);
  const { wearing, shield, acBonus } = wornBy(member);
  sheet.add('AC', ARMOUR_CLASS[wearing] - Number(shield) - acBonus + (DEX_ARMOUR_CLASS[dex - 1] ?? 0), AC_RULES);
  sheet.add('THAC0', thac0Of(active).value, TO_ROLL);
  for (const save of SAVES) sheet.add(SAVE_FIGURES[save], saveOf(active, save).value, TO_ROLL);
  const band = exceptionalBand(str, exceptional);
  for (const [name, table] of Object.entries({ 'STR to hit': STR_TO_HIT, 'STR damage': STR_DAMAGE }))
    sheet.add(name, table.exceptional[band] ?? table.values[str - 1] ?? 0, MODIFIER);
  for (const name of ['DEX missile', 'DEX reaction']) sheet.add(name, DEX_REACTION[dex - 1] ?? 0, MODIFIER);
  if (race) sheet.add('Movement', SMALL_RACES[race] ? 6 : 12, { min: 0 });
  addSkills(sheet, member, { kind, race, scores, classes: active });
  sheet.gold(isMadeHere(member) ? (member.data.details?.gold ?? null) : null);
}

function racialBonus(race: RaceId | null, { as = '' }: Weapon, use: Use): number {
  if (race === 'elf') return Number(ELF_WEAPONS.includes(as));
  return Number(race === 'halfling' && (use === 'thrown' || SLINGS.includes(as)));
}

/** A thrown weapon has both STR and DEX. Where large foes take other damage, that is a roll of its own. */
function attacks(sheet: SheetFigures, race: RaceId | null, weapon: Weapon): RollFormula[] {
  const value = (name: string): number => valueNamed(sheet, name);
  return weapon.uses.flatMap((use) => {
    const [byArm, byEye] = [Number(use !== 'missile'), Number(use !== 'melee')];
    const toHit = byArm * value('STR to hit') + byEye * value('DEX missile') + racialBonus(race, weapon, use);
    const edge = { toHit, toDamage: byArm * value('STR damage'), thac0: value('THAC0') };
    const usual = attack(weapon, use, edge);
    if (!weapon.large || weapon.large === weapon.damage) return usual;
    const large = attack({ ...weapon, damage: weapon.large }, use, edge);
    return [usual, { ...large, key: large.key.replace(use, `${use}-large`), name: `${large.name}, large foe` }];
  });
}

export function rolls(sheet: SheetFigures, member: Member): RollFormula[] {
  const race = earnedFigures(member)?.race ?? null;
  const con = valueNamed(sheet, 'CON');
  const small = race && SMALL_RACES[race];
  const hardiness = small && con ? bandOf(HARDINESS, con).bonus : 0;
  const { death, wand, petrify, breath, spell } = SAVE_FIGURES;
  return [
    ...(member.arms?.length ? member.arms : [UNARMED]).flatMap((weapon) => attacks(sheet, race, weapon)),
    savingThrow('death', 'Paralysis, death', death),
    savingThrow('poison', 'Poison', death, small?.resistsPoison ? hardiness : (CON_POISON[con - 1] ?? 0)),
    savingThrow('wand', 'Rod, staff, wand', wand, hardiness),
    savingThrow('petrify', 'Petrification, polymorph', petrify),
    savingThrow('breath', 'Breath weapon', breath),
    savingThrow('spell', 'Spell', spell, hardiness),
    ...abilityChecks(sheet),
    // DEX does not change initiative in this game: its reaction adjustment is for surprise.
    encounterRoll('initiative', 'Initiative', '1d10'),
    encounterRoll('surprise', 'Surprise', plus('1d10', valueNamed(sheet, 'DEX reaction'))),
  ];
}
