import * as z from 'zod';
import { MAX_XP, nameField, wholeNumber } from '../../fields.ts';
import { capitalised } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { added } from '../../versions.ts';
import { byAbility } from '../abilities.ts';
import { newCharacter } from '../character.ts';
import { memberOf, nextListed, replacedField, roleField, withListedXp } from '../listing.ts';
import { rulingOf } from '../ruleset.ts';
import { UNTRAINED } from './roll.ts';
import type { OseData, OseShapes } from './shapes.ts';
import { aClass, CLASS_IDS, CLASS_RULES } from './tables/classes.ts';
import { ALIGNMENTS } from './tables/level0.ts';
import { extraLanguageCount } from './tables/modifiers.ts';

export const listMember = rulingOf<OseShapes>()({
  since: 2,
  fields: {
    member: replacedField,
    name: nameField,
    class: z.enum(CLASS_IDS),
    level: wholeNumber(1, 14),
    xp: wholeNumber(0, MAX_XP).optional().describe('By default, what it had if that fits, or else the level’s base.'),
    hp: wholeNumber(1, 999).describe('The maximum.'),
    scores: z.strictObject(byAbility(() => wholeNumber(3, 18))),
    alignment: z.enum(ALIGNMENTS),
    role: added(3, roleField),
  },
  plan({ game, entry, v }, { member, name, class: id, level, xp, hp, scores, alignment, role }) {
    const { race = 'human', xp: table } = CLASS_RULES[id];
    const base =
      table[level - 1] ??
      refuse('malformed', `${capitalised(aClass(id))} can go no higher than level ${table.length}.`);
    const advancement = { class: id, hitDice: [], oldHp: 0, newHp: hp, spell: null };
    const made = { abilityDice: byAbility(() => []), adjustments: scores, peasant: null, extraLanguages: [] };
    const data: OseData = { ...UNTRAINED, ...made, name, race, alignment, advancement, firstLevel: level };
    const before = member === undefined ? newCharacter(nextListed(game), entry, data) : memberOf(game, member);
    if (before.data.gains.length > 0)
      refuse('not-now', `${before.data.name} has gained a level here, so its figures stand.`);
    const kept = v >= 3 && level < before.data.firstLevel && before.xp >= (table[level] ?? Infinity) ? 0 : before.xp;
    const extraLanguages = v >= 3 ? before.data.extraLanguages.slice(0, extraLanguageCount(scores)) : [];
    const listed = { ...before, role: role ?? before.role, data: { ...data, extraLanguages } };
    const changed = [withListedXp(listed, xp ?? Math.max(kept, base))];
    return { resolve: () => ({ shared: game.shared, result: {}, changed }) };
  },
});
