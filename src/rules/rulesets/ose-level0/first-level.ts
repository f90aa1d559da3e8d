import * as z from 'zod';
import { type Roller, sum } from '../../dice/roller.ts';
import { nameField, wholeNumber } from '../../fields.ts';
import { NEWEST_VERSION } from '../../format.ts';
import { capitalised, listed, plural } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { ABILITIES, type Ability, byAbility, type Scores } from '../abilities.ts';
import { stepOf } from '../ruleset.ts';
import { advancementOf, checkSpell, rollHitDice, spellField } from './advance.ts';
import { whyBarred } from './class-choices.ts';
import { tableOf } from './load-table.ts';
import { rollAlignment, rollLanguages, rollName, rollScores, scoresOf, UNTRAINED } from './roll.ts';
import type { OseCharacter, OseData, OseGame, OseShapes } from './shapes.ts';
import { aClass, CLASS_IDS, CLASS_RULES, type ClassId, SPELLS } from './tables/classes.ts';
import type { Alignment } from './tables/level0.ts';
import { extraLanguageCount } from './tables/modifiers.ts';

/** O17: what makes a set of scores sub-par. The last of `maxSets` stands, so that a draw always ends. */
export const SUB_PAR = { low: 8, veryLow: 5, maxSets: 20 } as const;
/** O18: so many points buy one, and no score falls below `floor` or rises above `ceiling`. */
export const TRADE = { price: 2, floor: 9, ceiling: 18 } as const;

export interface FirstLevelResult {
  abilities: Scores;
  /** The sets that were thrown away as sub-par, in order. */
  discarded: Scores[];
  alignment: Alignment;
}

/** O16: whether the next character that a seat rolls skips level 0. Voided peasants are replaced by peasants. */
export function startsAtLevel1(
  { options, seats, characters }: OseGame & { options: { charactersPerPlayer?: number } },
  seat: number,
  v: number = NEWEST_VERSION,
): boolean {
  if (options.startAt !== 'level-1-after-funnel') return options.startAt === 'level-1';
  // From version 3, a place in the funnel is also used up by a listed character, or by one voided with no new roll.
  const counts = ({ status, replacedFor }: OseCharacter): boolean =>
    status !== 'void' || (v >= 3 && replacedFor === null);
  const brought = v >= 3 ? (seats[seat]?.brought?.length ?? 0) : 0;
  const rolled = characters.filter((each) => each.seat === seat && counts(each)).length + brought;
  return seat !== 0 && rolled >= (seats[seat]?.allowance ?? options.charactersPerPlayer ?? 0);
}

function isSubPar({ options: { subPar } }: OseGame, scores: Scores): boolean {
  const atMost = (limit: number): number => ABILITIES.filter((ability) => scores[ability] <= limit).length;
  if (subPar === 'all-low-or-two-very-low' && atMost(SUB_PAR.veryLow) > 1) return true;
  return subPar !== 'stands' && atMost(SUB_PAR.low) === ABILITIES.length;
}

export function rollFirstLevel(game: OseGame, dice: Roller): { data: OseData; result: FirstLevelResult } {
  const discarded: Scores[] = [];
  let scores = rollScores(dice);
  while (isSubPar(game, scoresOf(scores)) && discarded.length + 1 < SUB_PAR.maxSets) {
    discarded.push(scoresOf(scores));
    scores = rollScores(dice);
  }
  const alignment = rollAlignment(dice);
  return {
    data: { name: null, race: 'human', ...scores, peasant: null, alignment, extraLanguages: [], ...UNTRAINED },
    result: { abilities: scoresOf(scores), discarded, alignment },
  };
}

/** The scores that a class may lower to raise its prime requisites. */
export function tradable(id: ClassId): Ability[] {
  const kept: Ability[] = [...CLASS_RULES[id].primeRequisites, ...(id === 'thief' ? (['str'] as const) : [])];
  return (['str', 'int', 'wis'] as const).filter((ability) => !kept.includes(ability));
}

function tradeProblem(id: ClassId, ability: Ability, from: number, to: number): string | null {
  const [name, who] = [ability.toUpperCase(), capitalised(aClass(id))];
  const { primeRequisites } = CLASS_RULES[id];
  const names = (abilities: readonly Ability[]): string => listed(abilities.map((each) => each.toUpperCase()));
  if (to > from)
    return primeRequisites.includes(ability) ? null : `${who} can raise only ${names(primeRequisites)}, not ${name}.`;
  if (to === from) return null;
  if (!tradable(id).includes(ability)) return `${who} can lower only ${names(tradable(id))}, not ${name}.`;
  if (to < TRADE.floor) return `${name} cannot be lowered below ${TRADE.floor}.`;
  return (from - to) % TRADE.price === 0 ? null : `${name} can be lowered only ${TRADE.price} points at a time.`;
}

/** The character as a class and a trade of points would leave it, before any die. It refuses what the rules do. */
export function withClass(data: OseData, id: ClassId, asked: { [Name in Ability]?: number | undefined } = {}): OseData {
  const barred = whyBarred(data, id);
  if (barred) refuse('not-now', barred);
  const rolled = scoresOf(data);
  const adjustments = byAbility((ability) => (asked[ability] ?? rolled[ability]) - rolled[ability]);
  const problems = ABILITIES.flatMap(
    (each) => tradeProblem(id, each, rolled[each], rolled[each] + adjustments[each]) ?? [],
  );
  if (problems.length > 0) refuse('malformed', problems.join(' '));
  const moved = (sign: number): number => sum(Object.values(adjustments).map((points) => Math.max(0, sign * points)));
  if (moved(-1) !== TRADE.price * moved(1)) {
    const rate = `Each point gained costs ${TRADE.price}.`;
    refuse('malformed', `${rate} This gives up ${plural(moved(-1), 'point')} to gain ${moved(1)}.`);
  }
  return { ...data, race: CLASS_RULES[id].race ?? 'human', adjustments };
}

export const takeClass = stepOf<OseShapes>()({
  since: 2,
  by: 'holder',
  fields: {
    class: z.enum(CLASS_IDS),
    scores: z
      .strictObject(byAbility(() => wholeNumber(3, TRADE.ceiling).optional()))
      .optional()
      .describe('The scores after trading points. One left out stays as it was rolled.'),
    spell: spellField,
    name: nameField.optional().describe('By default it is rolled.'),
  },
  plan({ game, character }, { class: id, scores, spell: chosen, name: given = character.data.name }) {
    if (character.data.advancement) refuse('not-now', 'This character has its class already.');
    if (character.data.peasant) refuse('not-now', 'A level 0 character takes its class by “advance”, once it has XP.');
    checkSpell(id, chosen);
    const data = withClass(character.data, id, scores);
    const { hitDie, arcane } = CLASS_RULES[id];
    return {
      slot: 'class',
      resolve(dice) {
        const abilities = scoresOf(data);
        const hitDice = rollHitDice(dice, hitDie, game.options.rerollLowHitDie);
        const gold = sum(dice.roll('Gold', 3, 6)) * 10;
        const spell = arcane ? (chosen ?? dice.pick('Spell', SPELLS)) : null;
        const extraLanguages = rollLanguages(dice, data.race, extraLanguageCount(abilities));
        const name = given ?? rollName(dice, tableOf(game.shared, `names-${data.race}`));
        const advancement = advancementOf(data, id, hitDice, spell);
        return {
          data: { ...data, name, gold, extraLanguages, advancement },
          result: { name, abilities, hitDice, hp: advancement.newHp, gold, spell, languages: extraLanguages },
        };
      },
    };
  },
});
