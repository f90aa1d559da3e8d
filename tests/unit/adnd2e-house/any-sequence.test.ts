import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { classSets } from '../../../src/features/adnd2e/arrange.ts';
import { Roller, sum } from '../../../src/rules/dice/roller.ts';
import { Refusal } from '../../../src/rules/refusal.ts';
import { ABILITIES } from '../../../src/rules/rulesets/abilities.ts';
import { kindOf } from '../../../src/rules/rulesets/adnd2e-house/careers.ts';
import { ALIGNMENTS, CLASS_IDS, CLASSES } from '../../../src/rules/rulesets/adnd2e-house/tables/classes.ts';
import { RACE_IDS, RACES } from '../../../src/rules/rulesets/adnd2e-house/tables/races.ts';
import { Table, views } from './table.ts';

const one = fc.constantFrom;
const upTo = (max, min = 1) => fc.integer({ min, max });
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, arbitrary);
const act = (type, fields = {}) => fc.tuple(fc.constant(type), fc.record(fields));
const levels = fc.array(upTo(6), { minLength: 1, maxLength: 3 });

const build = one(...RACE_IDS).chain((race) =>
  act('build', {
    picks: rarely(fc.array(fc.uniqueArray(upTo(2, 0), { minLength: 3 }), { minLength: 6, maxLength: 7 })),
    assign: fc
      .shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 })
      .map((pools) => Object.fromEntries(ABILITIES.map((ability, index) => [ability, pools[index]]))),
    race: one(race),
    classes: fc.oneof(
      { arbitrary: one(...classSets(race)), weight: 5 },
      fc.array(one(...CLASS_IDS), { minLength: 1, maxLength: 3 }),
    ),
    alignment: fc.oneof(one('N'), one(...ALIGNMENTS)),
    name: one('Bryn', '__proto__'),
    levels: rarely(levels),
    oldXp: rarely(upTo(20_000, 0)),
  }),
);

const byPlayer = fc.oneof(
  { arbitrary: build, weight: 4 },
  act('roll-details'),
  act('rename', { name: one('Ilse') }),
  act('wild-talent', { choice: one('test', 'decline') }),
  act('roll-item'),
  act('query-item'),
);

const byDm = fc.oneof(
  act('rule-item', { verdict: one('unsuitable', 'stands'), reason: one('No use') }),
  act('name-item', { item: upTo(3), name: one('A ring') }),
  act('set-item-count', { count: upTo(3, 0) }),
  act('set-starting-xp', { xp: upTo(50_000, 0), class: rarely(one('fighter')) }),
  act('rule-ill-effect', { verdict: one('apply', 'waive') }),
  act('name-power', { name: one('Feels lies') }),
  act('update-levels', { levels }),
);

const setting = fc.record({
  later: fc.boolean(),
  // Skewed high, so that hard classes, 18s and ill effects all come up.
  luck: fc.array(fc.oneof(upTo(99, 0), upTo(99, 80)), { minLength: 61, maxLength: 61 }),
  options: fc.record({
    startingLevel: upTo(20),
    seventhScore: one('left-over', 'comeliness'),
    sharing: one('levels', 'experience'),
    stopAtBase: fc.boolean(),
    maxHpAtLevel1: fc.boolean(),
  }),
});

/** Checks a build against the release's own tables, and not through the code or the tables that allowed it. */
function expectLegal({ pools, basis, build: { picks, assign, race, classes, alignment, scores, levels } }) {
  const { ranges, adjustments, limits, multiClass } = RACES[race];
  const isDual = race === 'human' && classes.length > 1;
  expect(new Set(Object.values(assign)).size).toBe(6);
  for (const ability of ABILITIES) {
    const pick = picks[assign[ability]];
    const rolled = sum(pick.map((position) => pools[assign[ability]][position]));
    const [min, max] = ranges[ability] ?? [3, 18];
    expect([new Set(pick).size, rolled >= min && rolled <= max]).toEqual([3, true]);
    expect(scores[ability]).toBe(rolled + (adjustments[ability] ?? 0));
  }
  for (const [index, id] of classes.entries()) {
    const { minimums, primes, alignments } = CLASSES[id];
    expect(alignments).toContain(alignment);
    expect(Object.entries(minimums).every(([ability, least]) => scores[ability] >= least)).toBe(true);
    expect(levels[index] >= (isDual && index === 0 ? 2 : 1) && levels[index] <= limits[id]).toBe(true);
    if (isDual) expect(primes.every((ability) => scores[ability] >= [15, 17][index])).toBe(true);
  }
  if (classes.length > 1 && !isDual) expect(multiClass.map((set) => set.toSorted())).toContainEqual(classes.toSorted());
  if (basis.sharing !== 'levels') return;
  const most = sum(classes.map((id) => limits[id]));
  expect(sum(levels)).toBe(Math.min(Math.max(basis.level, isDual ? 1 : classes.length), most));
}

function planOrRefusal(hero, type, fields) {
  try {
    return hero.plan(type, fields);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Plays the actions, checking after each, and gives the slots that were drawn. It adds each kind of build to `built`. */
function play({ later, luck, options }, actions, built) {
  let thrown = 0;
  const dice = () => new Roller((sides) => 1 + Math.floor((luck[thrown++ % luck.length] * sides) / 100));
  const table = new Table(options);
  table.rule('mark-veteran', { seat: 1, veteran: later });
  const hero = table.rollWith(dice());
  const slots = [];
  let secondTries = 0;
  for (const [type, fields] of actions) {
    const before = hero.character.data;
    const plan = planOrRefusal(hero, type, fields);
    if (!plan) continue;
    const { result, dice: groups, words } = hero.resolve(type, plan, dice()).last;
    const { data } = hero.character;
    expect(groups.length > 0).toBe(Boolean(plan.slot));
    expect(slots).not.toContain(plan.slot);
    if (plan.slot) slots.push(plan.slot);
    if (plan.secondTry) secondTries++;
    expect(data.items.attempts.length).toBeLessThanOrEqual(secondTries + 1);
    expect(data.pools).toEqual(before.pools);
    if (before.details) expect([data.build, data.details]).toEqual([before.build, before.details]);
    if (type === 'build') built.add(kindOf(data.build));
    if (data.build) expectLegal(data);
    const kept = { data, result, sheet: hero.sheet, tasks: hero.tasks('dm') };
    expect(JSON.parse(JSON.stringify(kept))).toStrictEqual(kept);
    expect([words, ...views.text(kept.sheet)].join()).not.toMatch(/undefined|NaN|null|\[object/);
  }
  return slots;
}

test.each([
  ['a player’s', byPlayer, ['details', 'magic-item/1', 'wild-talent']],
  ['a player’s and a DM’s', fc.oneof(byPlayer, byDm), expect.arrayContaining(['magic-item/2'])],
])(
  'no sequence of %s actions draws a slot twice, makes an illegal character or throws after a draw',
  async (_, action, slots) => {
    const reached = new Set();
    const built = new Set();
    const actions = fc.array(action, { minLength: 20, maxLength: 60, size: 'max' });
    const holds = (table, sequence) => {
      for (const slot of play(table, sequence, built)) reached.add(slot);
    };
    await fc.assert(fc.property(setting, actions, holds), { numRuns: 120 });
    expect([...reached].sort()).toEqual(slots);
    expect([...built].sort()).toEqual(['dual', 'multi', 'single']);
  },
);
