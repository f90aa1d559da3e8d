import * as z from 'zod';
import { nameField, wholeNumber } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { added, checkSince, RAISED } from '../../versions.ts';
import { byAbility, type Scores } from '../abilities.ts';
import { newCharacter } from '../character.ts';
import { memberOf, nextListed, replacedField, roleField } from '../listing.ts';
import { rulingOf, type Status } from '../ruleset.ts';
import { combinationProblems } from './careers.ts';
import { classField, forEachClass, hpField, pairClasses, xpField } from './fields.ts';
import { earnedFigures, SCORE_RANGE } from './member.ts';
import { ALIGNMENTS } from './tables/classes.ts';
import { MAX_PLAYED_LEVEL } from './tables/experience.ts';
import { RACE_IDS, type RaceId } from './tables/races.ts';
import type { ClassLevel, HouseShapes, ListedData, Member } from './types.ts';
import { checkUnchanged, keepingXp, updated } from './updates.ts';

/** The fate of one that a player holds can earn a replacement, so it is recorded as any other's is. */
function fateOf(member: Member, status: Status | undefined): Partial<Member> {
  if (member.holder === 0 && !member.replacedFor) {
    return member.status === (status ?? 'alive') ? {} : { status: status ?? 'alive', note: '', reported: false };
  }
  if (status && status !== member.status)
    refuse('not-now', 'A player holds this character. Record its fate on its own page.');
  return {};
}

/** Whether some race may have both classes at once, at levels as near as shared XP leaves them. */
function couldBeMulti(typed: ClassLevel[]): boolean {
  const [classes, levels] = [typed.map((each) => each.class), typed.map(({ level }) => level)];
  const isAllowed = (race: RaceId): boolean => race !== 'human' && combinationProblems({ race, classes }).length === 0;
  return RACE_IDS.some(isAllowed) && Math.max(...levels) - Math.min(...levels) <= 2;
}

const scoreField = wholeNumber(SCORE_RANGE.min, SCORE_RANGE.max)
  .register(RAISED, { since: 3, was: 19 })
  .nullable()
  .optional();

export const listMember = rulingOf<HouseShapes>()({
  fields: {
    member: replacedField,
    name: nameField,
    classes: forEachClass(classField),
    levels: forEachClass(wholeNumber(0, MAX_PLAYED_LEVEL)).describe(
      'One for each class. At level 0 it has yet to take that class up.',
    ),
    xp: forEachClass(xpField)
      .optional()
      .describe('One for each class. By default, what it had if that fits, or else each level’s base.'),
    role: roleField.optional().describe('A player character by default.'),
    status: z.enum(['alive', 'dead', 'retired']).optional().describe('Alive by default.'),
    hp: added(2, hpField.describe('The maximum. By default, as before.')),
    race: added(
      2,
      z.enum(RACE_IDS).describe('For level limits. A human with two classes is dual-class, the old one first.'),
    ),
    scores: added(
      2,
      z.strictObject(byAbility(() => scoreField)).describe('As many as are known. Null takes one away.'),
    ),
    exceptionalStrength: added(3, wholeNumber(0, 100).describe('With STR 18. 100 is 18/00, and 0 is none.')),
    alignment: added(3, z.enum(ALIGNMENTS)),
  },
  plan({ game, entry, v }, { member, name, classes, levels, xp, role = 'player', status, hp, ...known }) {
    if (new Set(classes).size < classes.length) refuse('malformed', 'A class can be listed only once.');
    if (levels.includes(0) || Object.values(known.scores ?? {}).includes(null)) checkSince(v, 3);
    if (levels.includes(0) && classes.length > 1) refuse('malformed', 'A level 0 character has one class to come.');
    const typed = pairClasses(classes, levels, xp);
    const update = { classes: typed, awarded: 0, gains: 0, hp: null, entry };
    const blank: ListedData = { name: { value: name, entry }, race: null, scores: {}, update, gains: [], bonusXp: [] };
    const before = member === undefined ? newCharacter(nextListed(game), entry, blank) : memberOf(game, member);
    const was = before.data as ListedData;
    const race = known.race ?? was.race;
    const given = Object.entries({ ...was.scores, ...known.scores }).filter(([, score]) => score !== null);
    const scores: Partial<Scores> = Object.fromEntries(given);
    if (known.exceptionalStrength && scores.str !== 18)
      refuse('malformed', 'Only STR 18 can be exceptional, as in 18/76.');
    const exceptionalStrength = scores.str === 18 && (known.exceptionalStrength ?? was.exceptionalStrength);
    const alignment = known.alignment ?? was.alignment;
    if (v >= 3 && !race && classes.length === 2 && !couldBeMulti(typed))
      refuse('malformed', 'Give the race too. A human with two classes is dual-class, and any other is multi-class.');
    const earned = earnedFigures(before)?.classes ?? [];
    const isSame =
      !xp &&
      String(earned.map((each) => [each.class, each.level])) === String(typed.map((each) => [each.class, each.level]));
    if (!isSame || hp !== undefined) checkUnchanged(before, hp);
    if (race === 'human' && classes.length > 2)
      refuse('malformed', 'A human has one class, or two as a dual-class character.');
    const now = xp ? typed : keepingXp(typed, earned, v);
    const data = {
      name: blank.name,
      race,
      scores,
      ...(exceptionalStrength ? { exceptionalStrength } : {}),
      ...(alignment && { alignment }),
      ...updated({ ...before, data: { ...was, scores } }, now, hp, entry),
    };
    const changed = [{ ...before, ...fateOf(before, status), role, data }];
    return { resolve: () => ({ shared: game.shared, result: {}, changed }) };
  },
});
