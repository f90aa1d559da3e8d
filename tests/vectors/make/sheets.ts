// Logs that use what version 3 added to sheets, under each ruleset.
import { readEntry } from '../../../src/ledger/entry.ts';
import { Scribe } from '../../support/scribe.ts';
import { AVERAGE, asFigures, HOB, RECIPE } from '../../unit/sheet/party.ts';

const [DM, MIRA, TOM] = [0, 1, 2];

const oneSheet = (ruleset, settings, listing, weapon, roll, more) => async (name) => {
  const scribe = await new Scribe(name).open(ruleset, settings);
  const act = (by, type, fields) => scribe.act(by, { type, ...fields });
  const last = () => readEntry(scribe.entries.at(-1)).id;
  await act(TOM, 'propose-member', { name: 'Nob', ...listing });
  await act(DM, 'decline-member', { proposal: last(), reason: 'One each' });
  await act(MIRA, 'propose-member', { name: 'Hob', ...listing });
  await act(DM, 'accept-member', { proposal: last() });
  await act(DM, 'list-member', { name: 'Porter', role: 'henchman', ...listing });
  await act(DM, 'unlist-member', { member: 2 });
  await act(MIRA, 'write-sheet', {
    ...HOB,
    figures: [
      { name: 'Sanity', value: 60, current: 55 },
      { name: 'hit points', add: -3 },
    ],
    rolls: [{ name: 'Nerve', dice: '1d100 - Level', target: { compare: '<=', value: 'Sanity' } }],
    arms: [{ name: 'Old Faithful', toHit: 1, toDamage: -2, ...weapon }],
  });
  await act(DM, 'write-sheet', {
    ...HOB,
    figures: asFigures({ Strength: 18, Constitution: 16, Dexterity: 5, Level: 2 }),
    reason: 'A wight',
  });
  for (const key of ['own/nerve', 'weapon/melee/old faithful']) await act(MIRA, 'roll-sheet', { ...HOB, roll: key });
  await act(DM, 'call-roll', { roll, target: { compare: '>=', value: 12 } });
  await act(MIRA, 'answer-call', { ...HOB, call: 1, modifier: 1 });
  await act(DM, 'share-xp', { total: 999 });
  await act(DM, 'undo-award', { award: last() });
  await act(DM, 'award-xp', { xp: 9000 });
  for (const _ of ['regained', 'new']) await act(MIRA, 'gain-level', HOB);
  for (const action of more) await act(...action);
  return { entries: scribe.entries };
};

const ARMOURED = {
  ...RECIPE,
  steps: [
    ...RECIPE.steps,
    {
      kind: 'choose',
      name: 'Suit',
      columns: [{ name: 'Plating', as: 'number' }],
      options: [
        { name: 'Wool', cells: ['0'] },
        { name: 'Iron', cells: ['4'] },
      ],
    },
    { kind: 'figure', names: ['Guard'], as: 'number', value: 'Plating + Dexterity modifier', follows: true },
  ],
  sheet: [...RECIPE.sheet, { name: 'Suit', as: 'armour' }, { name: 'Luck', as: 'counter' }],
};

async function armour(name) {
  const scribe = await new Scribe(name).open('recipe', { recipe: ARMOURED });
  await scribe.act(DM, {
    type: 'list-member',
    name: 'Hob',
    figures: asFigures({ Dexterity: 14, Suit: 'Wool', Guard: 3 }),
  });
  await scribe.act(DM, { type: 'hand-over', ...HOB, to: MIRA });
  await scribe.act(MIRA, { type: 'change-armour', ...HOB, picks: [{ name: 'suit', option: 'iron' }] });
  return { entries: scribe.entries };
}

export const SHEETS = {
  'sheet-armour': armour,
  'sheet-ose-level0': oneSheet(
    'ose-level0',
    {},
    { class: 'fighter', level: 3, hp: 18, alignment: 'Neutral', scores: AVERAGE },
    { as: 'spear' },
    'save/spells',
    [],
  ),
  'sheet-adnd2e-house': oneSheet(
    'adnd2e-house',
    {},
    {
      classes: ['fighter'],
      levels: [3],
      race: 'elf',
      hp: 18,
      alignment: 'CG',
      scores: { ...AVERAGE, str: 18, cha: 21 },
      exceptionalStrength: 76,
    },
    { as: 'long sword' },
    'save/poison',
    [
      [DM, 'record-death', HOB],
      [DM, 'set-party-level', { level: 4 }],
      [TOM, 'roll-character', {}],
    ],
  ),
  'sheet-recipe': oneSheet(
    'recipe',
    { recipe: RECIPE },
    {
      level: 3,
      figures: asFigures({ Strength: 10, Dexterity: 10, Constitution: 10, Class: 'Fighter', 'Hit points': 18 }),
    },
    { uses: ['melee'], attack: '1d20 + Strength modifier', damage: '1d8 + Strength modifier' },
    'check/dexterity',
    [],
  ),
};
