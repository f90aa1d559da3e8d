import * as z from 'zod';
import { nameField, wholeNumber } from '../../../fields.ts';
import { refuse } from '../../../refusal.ts';
import { byAbility } from '../../abilities.ts';
import { buildOf, buildProblems } from '../build.ts';
import { rollDetails } from '../details.ts';
import { classField, forEachClass, levelsField, xpField } from '../fields.ts';
import { hitPoints } from '../hit-points.ts';
import { dmCount } from '../items.ts';
import { FIRST_POOLS } from '../pools.ts';
import { startingClasses } from '../progress.ts';
import { ALIGNMENTS } from '../tables/classes.ts';
import { RACE_IDS } from '../tables/races.ts';
import { planWithoutDice, step } from './step.ts';

const MOST_DICE = Math.max(...FIRST_POOLS);

export const build = step({
  by: 'holder',
  fields: {
    picks: z
      .array(z.array(wholeNumber(0, MOST_DICE - 1)).max(MOST_DICE))
      .max(FIRST_POOLS.length)
      .optional()
      .describe('For each pool, the positions of three dice, counted from 0. By default, the best three.'),
    assign: z
      .strictObject(byAbility(() => wholeNumber(0, FIRST_POOLS.length - 1)))
      .describe('Each ability’s pool, counted from 0. The pool left over is Comeliness, where that is in use.'),
    race: z.enum(RACE_IDS),
    classes: forEachClass(classField).describe('A human with two is dual-class, and the old class comes first.'),
    alignment: z.enum(ALIGNMENTS),
    name: nameField,
    levels: levelsField.optional().describe('Where levels are shared: one for each class. By default, near even.'),
    oldXp: xpField.optional().describe('Where experience is shared: a dual class’s XP in the old class.'),
  },
  plan({ character: { data }, entry }, choices) {
    if (data.details) refuse('not-now', 'Dice have been rolled on this character’s scores and classes, so they stand.');
    const problems = buildProblems(data, choices);
    if (problems.length > 0) refuse('malformed', problems.join(' '));
    const built = buildOf(data, choices, entry);
    const { scores, comeliness, levels } = built;
    return planWithoutDice(
      { ...data, build: built, name: { value: choices.name, entry } },
      { scores, comeliness, levels },
    );
  },
});

export const details = step({
  by: 'holder',
  fields: {},
  plan({ game, character: { data }, entry }) {
    if (data.details) refuse('not-now', 'This character has rolled its hit points and gold already.');
    const built = data.build ?? refuse('not-now', 'Choose scores, race and class first.');
    const items = { ...data.items, count: dmCount(game.shared, data) };
    return {
      slot: 'details',
      resolve(dice) {
        const rolled = rollDetails(game, data.basis, built, dice);
        const next = { ...data, items, details: { ...rolled, entry } };
        const xp = startingClasses(next, built).map((each) => each.xp);
        const hp = hitPoints(built, rolled.hitDice, built.scores.con);
        return { data: next, result: { xp, exceptionalStrength: rolled.exceptionalStrength, hp, gold: rolled.gold } };
      },
    };
  },
});

export const rename = step({
  by: 'holder',
  fields: { name: nameField },
  plan: ({ character: { data }, entry }, { name }) =>
    planWithoutDice({ ...data, name: { value: name, entry } }, { was: data.name?.value ?? null }),
});
