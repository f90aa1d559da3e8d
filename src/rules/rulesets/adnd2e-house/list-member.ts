import * as z from 'zod';
import { nameField, wholeNumber } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { added } from '../../versions.ts';
import { byAbility, type Scores } from '../abilities.ts';
import { newCharacter } from '../character.ts';
import { memberOf, nextListed, replacedField } from '../listing.ts';
import { rulingOf, type Status } from '../ruleset.ts';
import { classField, forEachClass, hpField, levelsField, pairClasses, roleField, xpField } from './fields.ts';
import { playingFigures } from './member.ts';
import { RACE_IDS } from './tables/races.ts';
import type { HouseShapes, ListedData, Member } from './types.ts';
import { keepingXp, updated } from './updates.ts';

/** The fate of one that a player holds can earn a replacement, so it is recorded as any other's is. */
function fateOf(member: Member, status: Status | undefined): Partial<Member> {
  if (member.holder === 0 && !member.replacedFor) {
    return member.status === (status ?? 'alive') ? {} : { status: status ?? 'alive', note: '', reported: false };
  }
  if (status && status !== member.status)
    refuse('not-now', 'A player holds this character. Record its fate on its own page.');
  return {};
}

export const listMember = rulingOf<HouseShapes>()({
  fields: {
    member: replacedField,
    name: nameField,
    classes: forEachClass(classField),
    levels: levelsField.describe('One for each class.'),
    xp: forEachClass(xpField)
      .optional()
      .describe('One for each class. By default, what it had, or each level’s base if that is more.'),
    role: roleField.optional().describe('A player character by default.'),
    status: z.enum(['alive', 'dead', 'retired']).optional().describe('Alive by default.'),
    hp: added(2, hpField.describe('The maximum. By default, as before.')),
    race: added(
      2,
      z.enum(RACE_IDS).describe('For level limits. A human with two classes is dual-class, the old one first.'),
    ),
    scores: added(2, z.strictObject(byAbility(() => wholeNumber(1, 19).optional())).describe('As many as are known.')),
  },
  plan({ game, entry, v }, { member, name, classes, levels, xp, role = 'player', status, hp, ...known }) {
    if (new Set(classes).size < classes.length) refuse('malformed', 'A class can be listed only once.');
    const typed = pairClasses(classes, levels, xp);
    const update = { classes: typed, awarded: 0, gains: 0, hp: null, entry };
    const blank: ListedData = { name: { value: name, entry }, race: null, scores: {}, update, gains: [], bonusXp: [] };
    const before = member === undefined ? newCharacter(nextListed(game), entry, blank) : memberOf(game, member);
    const was = before.data as ListedData;
    const [race, scores] = [known.race ?? was.race, { ...was.scores, ...known.scores } as Partial<Scores>];
    if (race === 'human' && classes.length > 2)
      refuse('malformed', 'A human has one class, or two as a dual-class character.');
    const now = xp ? typed : keepingXp(typed, playingFigures(before)?.classes ?? [], v);
    const data = {
      name: blank.name,
      race,
      scores,
      ...updated({ ...before, data: { ...was, scores } }, now, hp, entry),
    };
    const changed = [{ ...before, ...fateOf(before, status), role, data }];
    return { resolve: () => ({ shared: game.shared, result: {}, changed }) };
  },
});
