import { FIFTH } from '../../../src/features/recipes/presets/fifth.ts';
import { characterJson } from '../../../src/features/sheets/routes.ts';
import { describeAction } from '../../../src/registries/entries.ts';
import { characterOf, throwsOf } from '../../../src/rules/index.ts';
import { table } from '../campaign/table.ts';

export const HOB = { seat: 0, character: 1001 };
export const AVERAGE = { str: 10, int: 10, wis: 10, dex: 10, con: 10, cha: 10 };
export const asFigures = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

/** Ways to read and write one character's sheet. */
export function sheetAt(game, ref = HOB) {
  const hero = {
    game,
    ref,
    get character() {
      return characterOf(game.campaign, { seat: ref.seat, number: ref.character });
    },
    get sheet() {
      return characterJson('', game.campaign, hero.character);
    },
    figure: (name) => hero.sheet.figures.find((each) => each.name === name),
    values: (...names) => names.map((name) => hero.figure(name)?.value),
    /** The notations of the roll of that name. */
    dice: (name) => throwsOf(hero.sheet.rolls.find((roll) => roll.name === name)).map(({ notation }) => notation),
    act: (by, type, fields = {}) => game.act(by, type, { ...ref, ...fields }),
    write: (fields, by = 1) => hero.act(by, 'write-sheet', fields),
    change: (values) => hero.write({ figures: asFigures(values), reason: 'Magic' }, 0),
    refusal: (fields, by = 1) => game.refusal(by, 'write-sheet', { ...ref, ...fields }),
    words: (deed) => describeAction(game.campaign, { id: 'entry', ...deed }).headline,
  };
  return hero;
}

function held(game, fields) {
  game.act(0, 'list-member', { name: 'Hob', ...fields });
  game.act(0, 'hand-over', { ...HOB, to: 1 });
  return sheetAt(game);
}

/** Mira holds Hob, who was made elsewhere. */
export const ose = (fields = {}, scores = {}, options = {}) =>
  held(table(options), {
    class: 'fighter',
    level: 3,
    hp: 18,
    alignment: 'Neutral',
    scores: { ...AVERAGE, ...scores },
    ...fields,
  });
export const adnd = (fields = {}, scores = {}) =>
  held(table({}, 'adnd2e-house'), {
    classes: ['fighter'],
    levels: [3],
    race: 'human',
    hp: 18,
    scores: { ...AVERAGE, ...scores },
    ...fields,
  });

/** A recipe of this file's own, so that no preset's change moves these tests. */
export const RECIPE = {
  title: 'Heroes',
  modifiers: FIFTH.modifiers,
  steps: [
    { kind: 'scores', names: ['Strength', 'Dexterity', 'Constitution'], dice: '3d6' },
    {
      kind: 'choose',
      name: 'Class',
      columns: [{ name: 'Hit die', as: 'dice' }],
      options: [{ name: 'Fighter', cells: ['d10'] }],
    },
    { kind: 'figure', names: ['Hit points'], as: 'number', value: 'highest Hit die + Constitution modifier' },
    { kind: 'figure', names: ['Defence'], as: 'number', value: '10 + Dexterity modifier' },
    { kind: 'figure', names: ['Luck'], as: 'number', value: '3d6' },
  ],
  levels: {
    tracks: [{ xp: [300, 900, 2700, 6500] }],
    steps: [
      { kind: 'figure', names: ['Hit points'], as: 'number', add: true, value: 'Hit die + Constitution modifier' },
    ],
  },
  sheet: [{ name: 'Hit points', as: 'hp' }],
};
export const heroes = () => table({}, 'recipe', RECIPE);
export const recipe = (values = {}, fields = {}) =>
  held(heroes(), {
    level: 3,
    figures: asFigures({
      Strength: 10,
      Dexterity: 10,
      Constitution: 10,
      Class: 'Fighter',
      'Hit points': 18,
      ...values,
    }),
    ...fields,
  });
