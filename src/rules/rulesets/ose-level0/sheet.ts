import { sum } from '../../dice/roller.ts';
import { capitalised } from '../../phrases.ts';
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
import type { Armoury, ListedWeapon, Weapon } from '../../sheets/weapons.ts';
import { type Ability, byAbility } from '../abilities.ts';
import { bandOf } from '../bands.ts';
import { hitPointsAt, levelOf, SCORE_RANGE } from './levelling.ts';
import { scoresOf } from './roll.ts';
import type { OseCharacter } from './shapes.ts';
import { CLASS_RULES } from './tables/classes.ts';
import { CLASS_COMBAT, combatAt, MOVEMENT, SAVES } from './tables/combat.ts';
import {
  ARMOUR,
  type ArmourId,
  SHIELD_BONUS,
  UNARMOURED_AC,
  WEAPON_IDS,
  WEAPONS,
  type WeaponId,
} from './tables/gear.ts';
import { MODIFIER_BANDS } from './tables/modifiers.ts';
import type { Weapon as RolledWeapon } from './tables/row.ts';
import { THIEF_SKILLS } from './tables/skills.ts';

/** The book's damage for any weapon, where weapons have no dice of their own. */
const PLAIN_DIE = 6;
const SHOT: readonly WeaponId[] = ['crossbow', 'long bow', 'short bow', 'sling'];

function listedWeapon(id: WeaponId): ListedWeapon {
  const { die, melee, range } = WEAPONS[id];
  const far = SHOT.includes(id) ? 'missile' : 'thrown';
  return { uses: [...(melee ? (['melee'] as const) : []), ...(range ? ([far] as const) : [])], damage: `1d${die}` };
}

export const armoury: Armoury = { list: Object.fromEntries(WEAPON_IDS.map((id) => [id, listedWeapon(id)])) };

/** A background's weapon has its fields from the table that gave it. */
export function weaponOfBackground({ name, as, die }: RolledWeapon): Weapon {
  const listed = as ? listedWeapon(as) : ({ uses: ['melee'], damage: `1d${PLAIN_DIE}` } as const);
  return { name, ...(as && { as }), ...listed, ...(die && { damage: `1d${die}` }), toHit: 0, toDamage: 0, line: name };
}

/** Those that were written, after the background's for as long as its line stands and none takes its place. */
export function weaponsOf({ data, written, arms = [] }: OseCharacter): Weapon[] {
  const rolled = data.peasant?.background.weapon;
  const stands =
    rolled &&
    String(written.weapons?.value ?? rolled.name)
      .split('\n')
      .includes(rolled.name);
  const isReplaced = arms.some(({ name, line }) => [name, line].includes(rolled?.name));
  return stands && !isReplaced ? [weaponOfBackground(rolled), ...arms] : arms;
}

export function wornBy(character: OseCharacter): Worn<ArmourId> {
  const { armour = 'none', shield = false } = character.data.peasant?.background ?? {};
  return asWritten<Worn<ArmourId>>(character, { wearing: armour, shield, acBonus: 0 });
}

/** O8. Descending, and before DEX. What the class cannot use is only carried. */
function armourClass(character: OseCharacter): number {
  const { wearing, shield, acBonus } = wornBy(character);
  const allowed = character.data.advancement && CLASS_COMBAT[character.data.advancement.class];
  const suit = wearing !== 'none' && (allowed?.armour.includes(wearing) ?? true) ? ARMOUR[wearing].ac : UNARMOURED_AC;
  return suit - sum([shield && (allowed?.shield ?? true) ? SHIELD_BONUS : 0, acBonus]);
}

export const modifierName = (ability: Ability): string => `${ability.toUpperCase()} modifier`;
export const saveName = (save: string): string => `${capitalised(save)} save`;

export function figures(sheet: Figuring, character: OseCharacter): void {
  const { data } = character;
  const [rolled, id] = [scoresOf(data), data.advancement?.class ?? null];
  const scores = byAbility((each) =>
    sheet.add(each.toUpperCase(), rolled[each], { kind: 'score', also: [ABILITY_NAMES[each]], ...SCORE_RANGE }),
  );
  const modifiers = byAbility((each) => {
    const also = [`${ABILITY_NAMES[each]} modifier`, `${each} mod`];
    return sheet.add(modifierName(each), bandOf(MODIFIER_BANDS, scores[each]).modifier, { ...MODIFIER, also });
  });
  const table = id ? CLASS_RULES[id].xp : [];
  const track = { class: id, xp: 'XP', startOf: (level: number) => table[level - 1] };
  const level = sheet.add('Level', levelOf(data), { kind: 'level', min: id ? 1 : 0, max: table.length, track });
  sheet.experience();
  sheet.hitPoints(hitPointsAt(data, level, modifiers.con));
  sheet.add('AC', armourClass(character) - modifiers.dex, AC_RULES);
  const { thac0, saves } = combatAt(id, level);
  sheet.add('THAC0', thac0, TO_ROLL);
  for (const save of SAVES) sheet.add(saveName(save), saves[save], TO_ROLL);
  sheet.add('Initiative', bandOf(MODIFIER_BANDS, scores.dex).minor, MODIFIER);
  sheet.add('Movement', MOVEMENT, { min: 0 });
  for (const [name, byLevel] of id === 'thief' ? Object.entries(THIEF_SKILLS) : [])
    sheet.add(name, byLevel[level - 1] ?? 0, { min: 0, max: name === 'Hear noise' ? 6 : SKILL_RANGE.max });
  sheet.gold(data.gold);
}

/** What a character adds to hit from afar. */
export function missileBonus(sheet: SheetFigures, { data }: OseCharacter): number {
  return valueNamed(sheet, modifierName('dex')) + Number(data.race === 'halfling');
}

export function rolls(sheet: SheetFigures, character: OseCharacter): RollFormula[] {
  const value = (name: string): number => valueNamed(sheet, name);
  const [str, wis, thac0] = [value(modifierName('str')), value(modifierName('wis')), value('THAC0')];
  const melee = { toHit: str, toDamage: str, thac0 };
  const far = { toHit: missileBonus(sheet, character), toDamage: 0, thac0 };
  const arms = weaponsOf(character);
  return [
    ...(arms.length > 0 ? arms : [UNARMED]).flatMap((weapon) =>
      weapon.uses.map((use) => attack(weapon, use, use === 'melee' ? melee : far)),
    ),
    // WIS counts against magic, which wands and spells always are. For the others, that is the DM's call.
    ...SAVES.map((save) =>
      savingThrow(save, capitalised(save), saveName(save), save === 'wands' || save === 'spells' ? wis : 0),
    ),
    ...abilityChecks(sheet),
    encounterRoll('initiative', 'Initiative', plus('1d6', value('Initiative'))),
    encounterRoll('reaction', 'Reaction', plus('2d6', bandOf(MODIFIER_BANDS, value('CHA')).minor)),
  ];
}
