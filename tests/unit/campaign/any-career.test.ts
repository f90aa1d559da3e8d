import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelsDue, previewLevel } from '../../../src/features/sheets/levels.ts';
import { rosterRow } from '../../../src/features/sheets/roster.ts';
import { sheetLines, sheetOf } from '../../../src/features/sheets/sheet.ts';
import { describeAction } from '../../../src/registries/entries.ts';
import { Refusal } from '../../../src/rules/refusal.ts';
import { table } from './table.ts';

const one = fc.constantFrom;
const upTo = (max, min = 1) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const SCORES = { str: 16, int: 16, wis: 9, dex: 5, con: 4, cha: 9 };

const act = (type, fields = {}) => fc.record(fields).map((given) => ({ type, ...given }));
const on = (type, fields) =>
  fc
    .tuple(one({ seat: 1, character: 1 }, { seat: 0, character: 1001 }), act(type, fields))
    .map(([ref, action]) => ({ ...ref, ...action }));

const COMMON = [
  act('share-xp', { total: one(3, 9000, 900_000) }),
  act('take-back-xp', { xp: upTo(50_000) }),
  on('write-sheet', { damage: upTo(150), weapons: one('', 'Bow -1', '2d6+3 maul') }),
  on('write-sheet', { healing: upTo(20), wearing: one('none', 'leather') }),
  on('write-sheet', {
    figures: fc
      .record({
        name: one('Level', 'Fighter level', 'Mage level', 'CON', 'Hit points'),
        value: fc.oneof(upTo(14), one(null)),
      })
      .map((figure) => [figure]),
  }),
  on('set-role', { role: one('player', 'henchman') }),
  on('hand-over', { to: upTo(2, 0) }),
  on('record-death'),
  on('revive-character'),
];

const levels = fc.tuple(upTo(12), upTo(12));
const RULESETS = {
  'ose-level0': {
    start: [{ type: 'advance', class: 'thief' }],
    listing: act('list-member', { class: one('elf', 'cleric'), level: upTo(10), hp: upTo(30) }).map((action) => ({
      ...action,
      scores: SCORES,
      alignment: 'Neutral',
    })),
    more: [on('gain-level')],
  },
  'adnd2e-house': {
    start: [
      {
        type: 'build',
        name: 'Ilvane',
        race: 'half-elf',
        classes: ['fighter', 'mage'],
        alignment: 'N',
        assign: { str: 0, int: 1, wis: 2, dex: 3, con: 4, cha: 5 },
      },
      { type: 'roll-details' },
    ],
    listing: act('list-member', {
      classes: one(['fighter', 'mage'], ['mage', 'fighter'], ['thief', 'fighter']),
      levels,
      hp: maybe(upTo(30)),
      race: one('human', 'elf'),
      scores: maybe(one(SCORES)),
    }),
    more: [on('gain-level', { class: one('fighter', 'mage') }), on('update-levels', { levels, hp: maybe(upTo(30)) })],
  },
};

/** Gives the deed, or null for an action that was refused before any draw. */
function attempt(game, { type, ...fields }) {
  const drawn = game.slots.length;
  try {
    return game.act(0, type, JSON.parse(JSON.stringify(fields)));
  } catch (error) {
    if (error instanceof Refusal && game.slots.length === drawn) return null;
    throw error;
  }
}

function wordsFor(campaign, character) {
  const previews = levelsDue(campaign, character).flatMap((next) => previewLevel(campaign, character, next).changes);
  return [...sheetLines(campaign, character), rosterRow(campaign, character).about, ...previews.map(({ to }) => to)];
}

test.each(Object.entries(RULESETS))(
  '%s: no career throws a level’s die twice, is refused after a draw or garbles a sheet',
  async (id, { start, listing, more }) => {
    const relisting = listing.map((action) => ({ ...action, name: 'Hob', member: 1 }));
    const action = fc.oneof(fc.oneof(...COMMON), fc.oneof(...more), more[0], relisting);
    let levelDice = 0;
    const holds = (listed, actions) => {
      const game = table({ replacements: 'each-death' }, id);
      game.act(1, 'roll-character');
      game.act(0, 'award-xp', { xp: 20_000 });
      for (const { type, ...fields } of start) game.act(1, type, { character: 1, ...fields });
      expect(attempt(game, { ...listed, name: 'Hob' })).not.toBeNull();
      for (const each of actions) {
        const deed = attempt(game, each);
        if (!deed) continue;
        const { campaign } = game;
        const words = campaign.characters.flatMap((character) => wordsFor(campaign, character));
        expect([...Object.values(describeAction(campaign, deed)), ...words].join()).not.toMatch(/undefined|NaN|null/);
        for (const character of campaign.characters) {
          const { hp, currentHp } = sheetOf(campaign, character);
          expect(currentHp ?? 0).toBeLessThanOrEqual(hp ?? 0);
        }
      }
      expect(new Set(game.slots).size).toBe(game.slots.length);
      levelDice += game.slots.filter((slot) => slot.includes('/level/')).length;
    };
    await fc.assert(fc.property(listing, fc.array(action, { minLength: 20, maxLength: 40 }), holds), { numRuns: 40 });
    expect(levelDice).toBeGreaterThan(40);
  },
);
