import { refuse } from '../../../refusal.ts';
import { roleField } from '../../listing.ts';
import { buildOf } from '../build.ts';
import { levelAt } from '../experience.ts';
import { classField, forEachClass, hpField, levelsField, pairClasses, xpField } from '../fields.ts';
import { currentClasses } from '../progress.ts';
import { splitProblems } from '../sharing.ts';
import type { HouseData } from '../types.ts';
import { checkUnchanged, keepingXp, updated } from '../updates.ts';
import { fixedBuild, planWithoutDice, step } from './step.ts';

/** A new figure to share changes the levels. A dual class keeps its split if that still fits. */
function reshared(data: HouseData, xp: number): HouseData {
  if (data.details) refuse('not-now', 'Hit points have been rolled on the levels that the XP gave, so it stands.');
  const next = { ...data, basis: { ...data.basis, xp } };
  if (!data.build) return next;
  const [problem] = splitProblems(data.build, next.basis);
  if (problem) refuse('not-now', problem);
  const { levels: _, oldXp, entry, ...choices } = data.build;
  const split = oldXp !== null && oldXp <= xp ? { oldXp } : {};
  return { ...next, build: buildOf(next, { ...choices, ...split }, entry) };
}

export const setStartingXp = step({
  by: 'dm',
  fields: {
    xp: xpField,
    class: classField.optional().describe('By default, each class. Leave it out where experience is shared.'),
  },
  plan({ character: { data }, entry }, { xp, class: id = null }) {
    const sharesXp = data.basis.sharing === 'experience';
    if (!data.basis.first) refuse('not-now', 'A later character rolls its starting XP.');
    if (data.update) refuse('not-now', 'This character’s levels have been updated since. Update them again instead.');
    if (id && sharesXp) refuse('malformed', 'This character shares one figure among its classes, so name no class.');
    if (id && !data.build?.classes.includes(id)) refuse('not-now', `This character has not chosen the ${id} class.`);
    const kept = id ? data.xpRulings.filter((ruling) => ruling.class !== id) : [];
    const xpRulings = [...kept, { class: id, value: xp, entry }];
    return planWithoutDice({ ...(sharesXp ? reshared(data, xp) : data), xpRulings }, {});
  },
});

export const updateLevels = step({
  by: 'dm',
  fields: {
    levels: levelsField.describe('One for each class.'),
    xp: forEachClass(xpField)
      .optional()
      .describe('By default it stays, or moves to the base of a level that it does not fit.'),
    hp: hpField.optional().describe('By default, as before.'),
    role: roleField.optional().describe('By default, as before.'),
  },
  plan({ character, entry, v }, { levels, xp, hp, role }) {
    const { data } = character;
    const build = fixedBuild(data);
    checkUnchanged(character, hp);
    const before = currentClasses(character, build);
    const asFirst = pairClasses(build.classes, levels, xp).map((typed, index) => {
      const was = before[index] ?? typed;
      const stays = !xp && (typed.level === was.level || typed.level === levelAt(was.class, was.xp));
      return stays ? { ...typed, xp: was.xp } : typed;
    });
    const classes = xp ? asFirst : keepingXp(asFirst, before, v);
    return {
      resolve: () => ({ data: { ...data, ...updated(character, classes, hp, entry) }, result: { classes }, role }),
    };
  },
});
