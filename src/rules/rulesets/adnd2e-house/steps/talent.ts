import * as z from 'zod';
import { line, MAX_NOTE, reasonField } from '../../../fields.ts';
import { refuse } from '../../../refusal.ts';
import type { HouseData, TalentTest } from '../types.ts';
import { harmOf, mayTest, rollTalent, talentOdds } from '../wild-talent.ts';
import { fixedBuild, planWithoutDice, step } from './step.ts';

export const wildTalent = step({
  by: 'holder',
  fields: { choice: z.enum(['test', 'decline']).describe('Either is final.') },
  plan({ character, entry }, { choice }) {
    const { data } = character;
    const build = fixedBuild(data);
    if (!mayTest(build.classes)) refuse('not-now', 'A psionicist does not test for a wild talent.');
    if (data.wildTalent) refuse('not-now', 'The wild talent test is offered only once.');
    const settle = (test: TalentTest | null): { data: HouseData; result: { test: TalentTest | null } } => ({
      data: { ...data, wildTalent: { test, powerName: null, verdict: null, entry } },
      result: { test },
    });
    if (choice === 'decline') return { resolve: () => settle(null) };
    const odds = talentOdds(character, build);
    return { slot: 'wild-talent', resolve: (dice) => settle(rollTalent(odds, dice)) };
  },
});

export const ruleIllEffect = step({
  by: 'dm',
  fields: { verdict: z.enum(['apply', 'waive']), reason: line(MAX_NOTE).optional() },
  plan({ character: { data }, entry }, { verdict }) {
    const harm = harmOf(data.wildTalent);
    if (!data.wildTalent || !harm) refuse('not-now', 'This character has failed no save against an ill effect.');
    const ruled = { ...data.wildTalent, verdict: { value: verdict, entry } };
    return planWithoutDice({ ...data, wildTalent: ruled }, { abilities: harm.abilities, loss: harm.loss });
  },
});

export const namePower = step({
  by: 'dm',
  fields: { name: reasonField },
  plan({ character: { data }, entry }, { name }) {
    if (!data.wildTalent?.test?.power) refuse('not-now', 'This character has no wild talent.');
    return planWithoutDice({ ...data, wildTalent: { ...data.wildTalent, powerName: { value: name, entry } } }, {});
  },
});
