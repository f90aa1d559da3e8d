import { describe, expect, test } from 'vitest';
import { callableRolls } from '../../../src/features/play/index.ts';
import { suggestedWeapon } from '../../../src/features/sheet-parts/index.ts';
import { belongingsOf } from '../../../src/features/sheets/sheet.ts';
import { linesToConfirm } from '../../../src/features/sheets/weapon-form.ts';
import { weaponLines } from '../../../src/features/sheets/weapons.ts';
import { describeAction } from '../../../src/registries/entries.ts';
import { readerOf } from '../../../src/registries/forms.ts';
import { armoury, weaponOfBackground } from '../../../src/rules/rulesets/ose-level0/sheet.ts';
import { table } from '../campaign/table.ts';
import { adnd, HOB, ose, recipe, sheetAt } from './party.ts';

const formOf = (fields) =>
  Object.entries(fields).reduce((form, [name, value]) => form.append(name, value) ?? form, new FormData());

describe('a player’s own roll', () => {
  const STEALTH = { name: 'Stealth', dice: '1d20 + Dexterity modifier + Proficiency' };
  const withStealth = (Dexterity) => {
    const hero = recipe({ Dexterity });
    hero.write({ figures: [{ name: 'Proficiency', value: 2 }], rolls: [STEALTH] });
    return hero;
  };

  test('stays right as its figures change, and its entry says whose roll it was', () => {
    const hero = withStealth(16);
    expect(hero.dice('Stealth')).toEqual(['1d20+3+2']);
    hero.change({ Dexterity: 6 });
    const deed = hero.act(1, 'roll-sheet', { roll: 'own/stealth' });
    const [face] = deed.draws[0].dice[0].faces;
    expect(deed.result).toMatchObject({ number: 1, name: 'Stealth', rolls: [{ notation: '1d20-2+2', total: face }] });
    expect(describeAction(hero.game.campaign, deed).detail).toContain('“Stealth”, from the sheet of Hob');
    expect(hero.game.refusal(2, 'roll-sheet', { ...HOB, roll: 'own/stealth' })).toMatch(/^forbidden/);
  });

  test('is refused if it could not be rolled, and keeps the figures that it needs', () => {
    const hero = withStealth(10);
    expect(hero.refusal({ rolls: [{ name: 'X', dice: '1d20 + Dex bonus' }] })).toContain(
      'nothing on this sheet is called “Dex bonus”',
    );
    expect(hero.refusal({ rolls: [{ name: 'X', dice: 'Proficiency' }] })).toContain('no dice');
    expect(hero.refusal({ figures: [{ name: 'Proficiency', value: null }] })).toContain('is called “Proficiency”');
  });

  test('rolls under what is left of a figure, and is never made easier by counting', () => {
    const hero = recipe();
    const rolls = ['<=', '>='].map((compare) => ({
      name: compare,
      dice: 'd100',
      target: { compare, value: 'Sanity' },
    }));
    hero.write({ figures: [{ name: 'Sanity', value: 60, current: 41 }], rolls });
    expect([hero.dice('<='), hero.dice('>=')].flat()).toEqual(['1d100<=41', '1d100>=60']);
  });

  test('has names that work in the dice box too', async () => {
    const { game } = withStealth(16);
    const form = formOf({ dice: '1d20 + Dexterity modifier + proficiency', _sheet: '{"seat":0,"number":1001}' });
    expect((await readerOf(form))(game.campaign, { type: 'roll-dice' }).notation).toBe('1d20+3+2');
  });
});

describe('a call', () => {
  const answer = (hero, call) => {
    hero.game.act(0, 'call-roll', call);
    return hero.act(1, 'answer-call', { call: hero.game.campaign.calls.length }).result.notation;
  };

  test('for a picked roll takes each sheet’s dice and target, and a label decides nothing', () => {
    const hero = ose({}, { dex: 18, wis: 16 });
    const characters = [{ seat: 0, number: 1001 }];
    expect(answer(hero, { roll: 'initiative', label: 'Save against spells' })).toBe('1d6+2');
    expect(answer(hero, { roll: 'save/spells' })).toBe('1d20+2>=16');
    expect(answer(hero, { roll: 'save/spells', target: { compare: '>=', value: 12 } })).toBe('1d20+2>=12');
    expect(answer(hero, { notation: '1d6', label: 'Initiative', characters })).toBe('1d6');
    expect(hero.game.act(0, 'add-monsters', { call: 1, name: 'Orc' }).result.notation).toBe('1d6');
  });

  test('offers no attack, and no roll that a player wrote', () => {
    const hero = ose();
    hero.write({ rolls: [{ name: 'Mine', dice: '1d20+99' }] });
    expect(callableRolls(hero.game.campaign).filter(({ key }) => /own|weapon/.test(key))).toEqual([]);
    expect(hero.game.refusal(0, 'call-roll', { roll: 'own/mine' })).toContain('cannot be called for');
    expect(hero.game.refusal(0, 'call-roll', { label: 'No dice' })).toContain('“notation” is missing');
  });
});

describe('weapons', () => {
  const uses = (hero, ...arms) => {
    hero.write({ arms });
    return weaponLines(hero.game.campaign, hero.character).map(({ use }) => use);
  };

  test('in Old-School Essentials have STR up close and DEX from afar, and each bonus once', () => {
    const sword = { name: 'Sword +1', as: 'sword', toHit: 1, toDamage: 1 };
    const darts = { name: 'Darts', uses: ['thrown'], damage: '1d4' };
    expect(uses(ose({}, { str: 16, dex: 13 }), sword, darts, { name: 'Spear', as: 'spear' })).toEqual([
      'as sword; melee +3 to hit, 1d8+3',
      'thrown +1 to hit, 1d4',
      'melee +2 to hit, 1d6+2; thrown +1 to hit, 1d6; 20/40/60 feet',
    ]);
  });

  test('in AD&D have the elf’s and the halfling’s +1, and damage against large foes', () => {
    const listed = (...names) => names.map((name) => ({ name, as: name }));
    expect(
      uses(adnd({ race: 'elf' }, { str: 17, dex: 17 }), ...listed('long sword', 'long bow', 'light crossbow', 'dart')),
    ).toEqual([
      'melee +2 to hit, 1d8+1 (1d12+1 against large foes)',
      'missile +3 to hit, 1d6',
      'missile +2 to hit, 1d4',
      'thrown +3 to hit, 1d3+1 (1d2+1 against large foes)',
    ]);
    expect(uses(adnd({ race: 'halfling' }), ...listed('javelin', 'sling, stones', 'short bow'))).toEqual([
      'thrown +1 to hit, 1d6',
      'missile +1 to hit, 1d4',
      'missile 1d6',
    ]);
  });

  test('under a recipe roll what they name', () => {
    const hero = recipe({ Strength: 16 });
    hero.write({
      arms: [{ name: 'Axe', uses: ['melee'], attack: '1d20 + STR mod', damage: '1d12 + STR mod', toHit: 1 }],
    });
    expect(hero.dice('Axe')).toEqual(['1d20+3+1', '1d12+3']);
  });

  test('that are written twice stay twice, and are confirmed once', () => {
    const hero = ose();
    const shown = () => belongingsOf(hero.game.campaign, hero.character)[0].lines.map(({ name }) => name);
    hero.write({ weapons: 'Dagger\nDagger' });
    expect([shown(), linesToConfirm(hero.game.campaign, hero.character)]).toEqual([['Dagger', 'Dagger'], ['Dagger']]);
    hero.write({ arms: [suggestedWeapon('Dagger', armoury)] });
    expect([shown(), linesToConfirm(hero.game.campaign, hero.character)]).toEqual([['Dagger', 'Dagger'], []]);
  });

  test('that are only lines of text stay, and roll nothing until they are confirmed', () => {
    const hero = ose();
    const attacks = () => hero.sheet.rolls.filter(({ group }) => group === 'Attacks').map(({ name }) => name);
    hero.write({ weapons: 'Bow\nSword (1d8 + 1)' });
    expect(attacks()).toEqual(['Unarmed']);
    hero.write({ arms: [{ name: 'Short bow', as: 'short bow', line: 'Bow' }] });
    expect([attacks(), hero.sheet.weapons]).toEqual([['Short bow'], 'Bow\nSword (1d8 + 1)']);
    expect(hero.refusal({ arms: [{ name: 'Thing', damage: '1d6' }] })).toContain('melee, thrown or missile');
  });

  test.each([
    ['Bow', { uses: ['missile'] }],
    ['Darts', { uses: ['thrown'] }],
    ['20 arrows', {}],
    ['Sword +1 (1d8+1)', { as: 'sword', damage: '1d8', toHit: 1, toDamage: 1 }],
    ['Sword (1d8 + 1)', { as: 'sword', damage: '1d8', toDamage: 1 }],
    ['Sling +8 stones', { uses: ['missile'] }],
    ['2-handed sword', { as: 'two-handed sword' }],
    ['Scythe', { as: 'pole arm', uses: ['melee'], damage: '1d10', toHit: 0, toDamage: 0 }],
  ])('the line “%s” suggests its fields', (line, fields) => {
    const known = [weaponOfBackground({ name: 'Scythe', as: 'pole arm' })];
    expect(suggestedWeapon(line, armoury, known)).toEqual({ name: line.split(' (')[0], line, ...fields });
  });
});

test('an AD&D dwarf has its bonus against poison and magic, and no other', () => {
  const hero = adnd({ race: 'dwarf', levels: [1] }, { con: 15, dex: 17 });
  const names = [
    'Save: Poison',
    'Save: Paralysis, death',
    'Save: Spell',
    'Save: Breath weapon',
    'Surprise',
    'CON check',
  ];
  expect(names.flatMap(hero.dice)).toEqual(['1d20+4>=14', '1d20>=14', '1d20+4>=17', '1d20>=17', '1d10+2', '1d20<=15']);
});

test('every roll on a level 0 sheet can be made, and a hit does at least 1', () => {
  const game = table({ charactersPerPlayer: 20 });
  game.act(1, 'roll-character', { count: 20 });
  for (const { number } of game.campaign.characters) {
    const hero = sheetAt(game, { seat: 1, character: number });
    const made = hero.sheet.rolls.map(({ key }) => hero.act(1, 'roll-sheet', { roll: key }).result.rolls);
    expect(made.length).toBeGreaterThanOrEqual(14);
    expect(made[0][1].total).toBeGreaterThanOrEqual(1);
  }
});

test('emptying Gold on the sheet’s form leaves none, and keeps the rest of the form', async () => {
  const hero = adnd();
  hero.write({ gold: 40 });
  const read = await readerOf(formOf({}));
  const { type: _, ...fields } = read(hero.game.campaign, { type: 'write-sheet', gold: '', notes: 'Robbed' });
  hero.write(fields);
  expect(hero.sheet).toMatchObject({ gold: 0, notes: 'Robbed' });
});
