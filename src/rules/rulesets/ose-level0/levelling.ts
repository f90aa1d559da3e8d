import { sum } from '../../dice/roller.ts';
import { capitalised } from '../../phrases.ts';
import { changeOf, withChange } from '../../sheets/figures.ts';
import { byAbility, type Scores } from '../abilities.ts';
import { bandOf } from '../bands.ts';
import type { Levelling } from '../ruleset.ts';
import { unmet } from './class-choices.ts';
import { scoresOf } from './roll.ts';
import type { OseCharacter, OseData, OseShapes } from './shapes.ts';
import {
  aClass,
  CLASS_IDS,
  CLASS_RULES,
  type ClassId,
  LAST_DIE_LEVEL,
  PRIME_REQUISITE_BANDS,
} from './tables/classes.ts';
import { hitPoints, MODIFIER_BANDS } from './tables/modifiers.ts';

/** 0 until it has a class. */
export function levelOf({ advancement, firstLevel, gains }: OseData): number {
  return advancement ? firstLevel + gains.length : 0;
}

export const SCORE_RANGE = { min: 1, max: 25 } as const;

/** With the DM's changes. */
export function scoresNow(character: OseCharacter): Scores {
  const rolled = scoresOf(character.data);
  return byAbility((each) => withChange(rolled[each], changeOf(character, each.toUpperCase()), SCORE_RANGE));
}

/** What a listed character's own levels give. Each has an even share, and CON counts once for each hit die. */
function listedHitPoints(data: OseData, listed: number, level: number, con: number): number {
  const kept = Math.min(level, data.firstLevel);
  const more = con - bandOf(MODIFIER_BANDS, scoresOf(data).con).modifier;
  return Math.max(1, Math.round((listed * kept) / data.firstLevel) + more * Math.min(kept, LAST_DIE_LEVEL));
}

/** The maximum, from the dice of the levels up to `level` and a CON modifier. */
export function hitPointsAt(data: OseData, level: number, con: number): number | null {
  const { peasant, advancement, gains, firstLevel } = data;
  const worth = (face: number): number => Math.max(1, face + con);
  if (!advancement) return peasant && worth(peasant.hitDie);
  const face = advancement.hitDice.at(-1);
  const first = face
    ? worth(Math.max(face, peasant?.hitDie ?? 0))
    : listedHitPoints(data, advancement.newHp, level, con);
  return first + sum(gains.slice(0, Math.max(0, level - firstLevel)).map(({ face, hp }) => (face ? worth(face) : hp)));
}

/** In per cent. */
export function primeBonus(id: ClassId, scores: Scores): number {
  const { xpTiers, primeRequisites } = CLASS_RULES[id];
  if (!xpTiers) return bandOf(PRIME_REQUISITE_BANDS, scores[primeRequisites[0]]).percent;
  return xpTiers.find(({ anyOf }) => anyOf.some((minimums) => unmet(minimums, scores).length === 0))?.percent ?? 0;
}

/** A bonus and a penalty are both rounded towards nothing. */
export function xpBonus(character: OseCharacter, share: number): number[] {
  const { advancement } = character.data;
  const percent = advancement ? primeBonus(advancement.class, scoresNow(character)) : 0;
  return [Math.trunc((share * percent) / 100) || 0];
}

export const levels: Levelling<OseShapes> = {
  classes: CLASS_IDS,
  next(_, { data, xp }) {
    if (!data.advancement)
      return `This character has no class yet. It takes one by “${data.peasant ? 'advance' : 'take-class'}”.`;
    const [id, level] = [data.advancement.class, levelOf(data) + 1];
    const needs = CLASS_RULES[id].xp[level - 1];
    const barred = needs ? null : `${capitalised(aClass(id))} can go no higher than level ${level - 1}.`;
    return [{ class: id, level, xp, needs: needs ?? 0, barred, rolls: level <= LAST_DIE_LEVEL }];
  },
  gain({ character: { data } }, { class: id, level, rolls }, dice) {
    const { hitDie, fixedHp } = CLASS_RULES[id as ClassId];
    const face = rolls ? dice.one(`Level ${level} hit die`, hitDie) : null;
    const hp = face === null ? fixedHp : hitPoints(face, scoresOf(data));
    return { data: { ...data, gains: [...data.gains, { face, hp }] }, result: { face } };
  },
};
