import { isNameTable, TABLE_IDS } from '../../src/rules/rulesets/ose-level0/tables/roll-tables.ts';

/** The costliest things that may be asked. */
export const HEAVY_ROLL = {
  type: 'roll-dice',
  notation: `100#${[2, 3, 4, 5, 6, 7, 8, 9, 10, 12].map((sides) => `1d${sides}!`).join('+')}`,
};

/** About 480 kB. */
export function heavyTable() {
  const words = (length, row) => `${row}${'é'.repeat(length)}`.slice(0, length);
  const rowOf = (_, index) => ({
    min: index + 1,
    max: index + 1,
    name: words(80, index),
    item: words(60, index),
    weapon: { name: words(60, index), die: 6 },
  });
  return {
    type: 'load-tables',
    tables: [{ table: TABLE_IDS.find((id) => !isNameTable(id)), rows: Array.from({ length: 1000 }, rowOf) }],
  };
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A thousand throws, each with a working of its own. */
export const HEAVY_SET = {
  type: 'roll-set',
  name: '&'.repeat(120),
  rolls: times(20, (index) => ({ notation: '50#1d2!', label: `${index}`.padEnd(120, '&') })),
};

/** A named table of about 480 kB, with dice in each of its 40,000 cells. */
export function heavyShelf(name = 'Dice') {
  const rows = times(2000, (row) => ({ min: row + 1, max: row + 1, cells: times(20, () => 'd4 & 2d6') }));
  return { type: 'save-tables', tables: [{ name, dice: '1d2000', columns: times(20, String), rows, open: true }] };
}

/** A table whose one row is as long as a roll's text can be. */
export function wordyShelf() {
  const rows = [{ min: 1, max: 2, cells: times(20, () => '&'.repeat(2500)) }];
  return {
    type: 'save-tables',
    tables: [{ name: 'Words', dice: '1d2', columns: times(20, String), rows, open: true }],
  };
}

/** As many lines as a sheet can hold. */
export function heavyWriting(seat, character) {
  const lines = (length) => times(length / 2, () => '&').join('\n');
  return { type: 'write-sheet', seat, character, weapons: lines(500), gear: lines(2000), notes: lines(2000) };
}

const names = (count, start) => times(count, (index) => `${start}${index}`);
const recipeOf = (steps, more) => ({ title: 'Heavy', steps, ...more });

/** Small recipes that the rules allow, and whose parts multiply. */
export const RUNAWAY_RECIPES = {
  text: recipeOf(
    times(6, (step) => ({ kind: 'figure', names: names(20, `T${step}n`), value: 'a'.repeat(3900), as: 'plain' })),
  ),
  sets: recipeOf([{ kind: 'scores', names: ['Might', 'Grace'], dice: '1000d6', sets: 12, shared: true }]),
  additions: recipeOf(
    times(20, () => ({
      kind: 'table',
      roll: '1d2',
      times: 10,
      columns: [{ name: 'Text', as: 'plain', add: true }],
      rows: times(2, (row) => ({ min: row + 1, max: row + 1, cells: [`${row}`.repeat(2000)] })),
      when: [{ left: '1d2', is: '>', right: '1' }],
    })),
  ),
  conditions: recipeOf([
    { kind: 'figure', names: ['A'], value: '1d20', as: 'number' },
    ...times(59, () => ({
      kind: 'figure',
      names: names(20, 'G'),
      value: '1',
      as: 'number',
      times: 10,
      when: times(12, (index) => ({ or: true, left: `A${'+0'.repeat(12)}`, is: '=', right: `${index + 1}` })),
    })),
  ]),
  sums: recipeOf(
    [
      ...times(5, (step) => ({ kind: 'scores', names: names(20, `S${step}n`), dice: '1d6' })),
      {
        kind: 'figure',
        names: names(20, 'F'),
        value: times(9, () => 'total of modifiers').join('+'),
        as: 'number',
        times: 10,
      },
    ],
    { modifiers: { formula: times(33, () => 'score').join('+') } },
  ),
};

/** Each makes a recipe that grows in one way with `size`, from 1 to 200. */
export const GROWING_RECIPES = {
  text: (size) => recipeOf([{ kind: 'figure', names: names(20, 'T'), value: '&'.repeat(20 * size), as: 'plain' }]),
  sets: (size) => recipeOf([{ kind: 'scores', names: ['Might', 'Grace'], dice: `${5 * size}d6`, sets: 12 }]),
  throws: (size) =>
    recipeOf(
      times(Math.ceil(size / 4), () => ({
        kind: 'figure',
        names: names(20, 'F'),
        value: 'd4+d6',
        as: 'number',
        times: 5,
      })),
    ),
  sums: (size) =>
    recipeOf(
      [
        { kind: 'scores', names: names(15, 'S'), dice: '1d100' },
        ...times(Math.ceil(size / 4), () => ({
          kind: 'figure',
          names: names(4, 'F'),
          value: 'total of modifiers',
          as: 'number',
        })),
      ],
      { modifiers: { formula: times(16, () => 'score').join('+') } },
    ),
  formulas: (size) =>
    recipeOf([
      { kind: 'figure', names: ['A'], value: '1d6', as: 'number' },
      {
        kind: 'table',
        roll: `1d${size + 1}`,
        columns: [{ name: 'B', as: 'number' }],
        rows: times(size + 1, (row) => ({ min: row + 1, max: row + 1, cells: [`${'A+'.repeat(98)}${row}`] })),
      },
    ]),
};
