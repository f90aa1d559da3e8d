import { describe, expect, test } from 'vitest';
import { describeItem } from '../../../src/features/adnd2e/items.ts';
import { rollItem } from '../../../src/rules/rulesets/adnd2e-house/items.ts';
import { scripted } from '../../support/dice.ts';
import { atLevel, Table } from './table.ts';

const ready = (table = new Table()) => table.roll().build().details().act('wild-talent', { choice: 'decline' });
const rolled = (table = undefined) => ready(table).act('roll-item', {}, [15, 3]);

describe('H9: a first character’s items', () => {
  test('only the DM’s ruling, with a reason, opens another attempt, and every attempt stays', () => {
    const hero = rolled();
    expect(hero.last.slot).toBe('magic-item/1');
    hero.act('query-item', { reason: 'Fighters cannot use it' });
    expect(hero.tasks('dm')).toContain('asks whether its rolled item suits the class');
    expect(() => hero.act('roll-item')).toThrow('Only the DM');
    expect(() => hero.act('rule-item', { verdict: 'unsuitable' })).toThrow('Give a reason');
    hero.act('rule-item', { verdict: 'unsuitable', reason: 'Wizards only' });
    expect(hero.last.secondTry).toEqual({ what: 'magic item', reason: 'Wizards only' });
    expect(() => hero.act('rule-item', { verdict: 'stands' })).toThrow('no rolled item');
    expect(hero.act('roll-item', {}, [7, 9]).last.slot).toBe('magic-item/2');
    expect([1, 2].map((each) => hero.line(`Item roll ${each}`).value)).toEqual([
      'Wand (table 94, 3)',
      'Rod (table 92, 9)',
    ]);
  });

  test('an item that stands answers the query, and opens nothing', () => {
    const hero = rolled().act('query-item').act('rule-item', { verdict: 'stands' });
    expect(hero.tasks('dm')).toEqual(['needs its number of magic items', 'needs its rolled item written in']);
    expect(() => hero.act('roll-item')).toThrow('Only the DM');
    expect(() => hero.act('query-item')).toThrow('already');
  });

  test('the rolled item counts toward a preset number, which later presets leave alone', () => {
    const table = new Table();
    table.rule('set-presets', { items: 3 });
    const hero = rolled(table);
    table.rule('set-presets', { items: 1 });
    expect(hero.tasks('dm')).toContain('needs 2 magic items picked');
    for (const item of [1, 2, 3]) hero.act('name-item', { item, name: `Thing ${item}` });
    expect(hero.tasks('dm')).toEqual([]);
    expect(() => hero.act('name-item', { item: 4, name: 'More' })).toThrow('gets 3 magic items');
    expect(() => hero.act('set-item-count', { count: 0 })).toThrow('counts toward the number');
  });

  test('with none to have, none is rolled', () => {
    const hero = ready().act('set-item-count', { count: 0 });
    expect(() => hero.act('roll-item')).toThrow('no magic items');
    expect(hero.sheet.finished).toBe(true);
  });

  test('the class is fixed before the item is seen', () => {
    expect(() => new Table().roll().build().act('roll-item')).toThrow('fixes the class');
  });
});

describe('H10: the item table', () => {
  const misc = Array.from({ length: 10 }, (_, index) => [
    `Misc ${index + 1}`,
    19 + 6 * index,
    24 + 6 * index,
    95 + index,
  ]);

  test.each([
    ['Ring', 1, 6, 91],
    ['Rod', 7, 10, 92],
    ['Stave', 11, 14, 93],
    ['Wand', 15, 18, 94],
    ...misc,
    ['Armour & Shields', 79, 89, 105],
    ['Weapon', 90, 99, 108],
    ['Relic', 100, 100, undefined],
  ])('%s is %i to %i', (category, low, high, table) => {
    for (const roll of [low, high]) {
      const item = rollItem(scripted([roll], 1));
      expect([item.category, item.lookups[0]?.table]).toEqual([category, table]);
    }
  });

  test.each([
    [[1, 4, 14], 'Ring (table 91, first subtable, 14)'],
    [[1, 5, 14], 'Ring (table 91, second subtable, 14)'],
    [[79, 19, 5], 'Armour & Shields (table 105, 19; table 106, 5)'],
    [[79, 20, 5, 6], 'Armour & Shields (table 105, 20; table 106, 5; table 107, 6)'],
    [
      [90, 3, 8, 9, 10, 2],
      'Weapon (table 108, second subtable, 8; table 109, 9; if it is special, table 110, fourth subtable, 2)',
    ],
    [[100], 'Relic (the DM picks it)'],
  ])('the book’s dice come in the same draw: %j', (faces, words) => {
    expect(describeItem(rollItem(scripted(faces)))).toBe(words);
  });

  test('items that wait on the DM block nothing else', () => {
    const hero = new Table().roll().build().details().act('roll-item', {}, [100]).act('query-item');
    expect(hero.sheet.finished).toBe(false);
    expect(hero.act('wild-talent', { choice: 'decline' }).sheet.finished).toBe(true);
  });
});

test('H11: a later character gets exactly two items, both the DM’s picks', () => {
  const table = new Table();
  table.rule('set-presets', { items: 5 });
  const hero = table.rollLater().build().details();
  expect(hero.tasks('dm')).toEqual(['needs 2 magic items picked']);
  expect(() => hero.act('roll-item')).toThrow('the DM chooses two');
  expect(() => hero.act('set-item-count', { count: 3 })).toThrow('exactly two');
  expect(() => hero.act('name-item', { item: 3, name: 'More' })).toThrow('gets 2 magic items');
  hero.act('name-item', { item: 1, name: 'A warm ring' }).act('name-item', { item: 2, name: 'A cold one' });
  expect([hero.line('Item 1').value, hero.tasks('dm')]).toEqual(['A warm ring', []]);
});

describe('H9: the DM has the last word', () => {
  const withItem = () => atLevel(1).roll().build().details().act('roll-item', {}, [], 8);

  test('a question cannot undo a ruling', () => {
    expect(() => withItem().act('rule-item', { verdict: 'stands' }).act('query-item')).toThrow(/has ruled/);
  });

  test('rolling before the DM has decided does not secure an item', () => {
    const hero = withItem().act('rule-item', { verdict: 'unsuitable', reason: 'None for you' });
    expect(() => hero.act('set-item-count', { count: 0 }).act('roll-item', {}, [], 8)).toThrow(/no magic items/);
  });
});
