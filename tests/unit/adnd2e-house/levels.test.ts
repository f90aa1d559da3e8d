import { describe, expect, test } from 'vitest';
import { compareSharing } from '../../../src/features/adnd2e/compare-sharing.ts';
import { startOf } from '../../../src/rules/rulesets/adnd2e-house/party.ts';
import { legalSplits } from '../../../src/rules/rulesets/adnd2e-house/sharing.ts';
import { atLevel, rules, Table } from './table.ts';

const FIGHTER_MAGE = ['fighter', 'mage'];
const DUAL = { str: 15, int: 17 };

function party(options = {}) {
  const table = new Table(options);
  table.list('Aldo', 'fighter', 8);
  table.list('Bea', 'thief', 7, { xp: [50_000] });
  table.list('Cor', FIGHTER_MAGE, [2, 2], { race: 'elf' });
  table.list('Dun', 'mage', 1, { status: 'dead' });
  return table;
}

describe('H3: a first character’s level', () => {
  test('it is the lowest living single-class character’s, henchmen included', () => {
    const table = party();
    expect(table.roll().build().levels).toEqual([7]);
    table.list('Eel', 'cleric', 3, { role: 'henchman' });
    expect(table.roll({}, { seat: 2 }).build().levels).toEqual([3]);
  });

  test('a party with no single-class character gives the starting level', () => {
    const table = atLevel(5);
    table.list('Cor', FIGHTER_MAGE, [2, 2], { race: 'elf' });
    expect([startOf(table.game, true).level, startOf(table.game, false).level]).toEqual([5, 4]);
  });

  test('it is fixed when the pools are rolled', () => {
    const table = party();
    const hero = table.roll();
    table.list('Eel', 'cleric', 1);
    table.game.options.sharing = 'experience';
    expect(hero.build().sheet.classes).toEqual([{ class: 'fighter', level: 7, xp: 64_000 }]);
  });

  test('the DM keeps the list up to date', () => {
    const table = party();
    table.list('Bea', 'thief', 9, { member: 2 });
    expect(startOf(table.game, true).level).toBe(8);
    table.rule('unlist-member', { member: 1 });
    expect(startOf(table.game, true).level).toBe(9);
    expect(() => table.list('Aldo', 'fighter', 8, { member: 1 })).toThrow('no number 1');
    expect(() => table.list('Fay', FIGHTER_MAGE, 3)).toThrow('one level for each class: fighter, mage');
  });

  test('a character made here joins the party once its levels are fixed, and leaves when it dies', () => {
    const table = atLevel(3);
    const hero = table.roll().build();
    expect(startOf(table.game, true).lowest.member).toBeNull();
    hero.details();
    hero.character.xp = 5000;
    expect(rules.levels.next(table.game, hero.character).filter(({ xp, needs }) => xp >= needs)).toHaveLength(1);
    hero.act('update-levels', { levels: [4], hp: 30 });
    hero.character.xp += 100;
    expect(hero.sheet).toMatchObject({ hp: 30, thac0: 17, classes: [{ level: 4, xp: 9100 }] });
    expect(startOf(table.game, true).level).toBe(4);
    hero.character.status = 'dead';
    expect(startOf(table.game, true).level).toBe(3);
  });

  test('levels sum to the total, as the player splits them', () => {
    const hero = party().roll();
    expect(hero.build('half-elf', FIGHTER_MAGE).levels).toEqual([4, 3]);
    expect(hero.build('half-elf', FIGHTER_MAGE, { levels: [1, 6] }).levels).toEqual([1, 6]);
    expect(() => hero.build('half-elf', FIGHTER_MAGE, { levels: [4, 4] })).toThrow('adding up to 7');
  });

  test('too small a total gives a multi-class level 1 in each, and bars a dual class', () => {
    expect(
      atLevel(2)
        .roll()
        .build('elf', [...FIGHTER_MAGE, 'thief']).levels,
    ).toEqual([1, 1, 1]);
    expect(() => atLevel(2).roll(DUAL).build('human', FIGHTER_MAGE)).toThrow('needs 3 levels');
    expect(legalSplits({ race: 'human', classes: FIGHTER_MAGE }, 4).join(' ')).toBe('3,1 2,2');
  });

  test('racial limits apply', () => {
    expect(atLevel(12).roll().build('halfling', 'cleric').levels).toEqual([8]);
    expect(atLevel(20).roll().build('halfling', ['fighter', 'thief']).levels).toEqual([9, 11]);
  });
});

describe('H3: sharing experience', () => {
  const sharing = 'experience';

  test('the lowest character’s XP is split evenly, and each level is read off its own table', () => {
    const hero = party({ sharing }).roll().build('half-elf', FIGHTER_MAGE);
    expect([hero.levels, hero.xp]).toEqual([
      [5, 5],
      [25_000, 25_000],
    ]);
    expect(() => hero.build('half-elf', FIGHTER_MAGE, { levels: [5, 5] })).toThrow('follow from its experience');
  });

  test('a dual class splits it as the player picks', () => {
    const hero = party({ sharing }).roll(DUAL).build('human', FIGHTER_MAGE, { oldXp: 2000 });
    expect([hero.levels, hero.xp]).toEqual([
      [2, 6],
      [2000, 48_000],
    ]);
    for (const oldXp of [1999, 50_001]) {
      expect(() => hero.build('human', FIGHTER_MAGE, { oldXp })).toThrow('from 2,000 to 50,000 XP');
    }
  });

  test('a later character rolls H6 after its pools, on the lowest character’s table, one level down', () => {
    const hero = party({ sharing }).rollLater({}, [60]);
    expect(hero.thrown.at(-1)).toBe('1d100 Starting XP');
    expect(hero.build().details().sheet.classes).toEqual([{ class: 'fighter', level: 5, xp: 30_000 }]);
    expect(hero.thrown).not.toContain('1d100 Starting XP');
  });

  test('a roll under 10 costs no level', () => {
    const hero = party({ sharing }).rollLater({}, [1]).build('human', 'thief');
    expect(hero.line('Thief XP').value).toBe('18,200 (1,800 short of level 6)');
  });

  test('the two systems compare side by side', () => {
    const { levels, experience, behind } = compareSharing({ race: 'elf', classes: FIGHTER_MAGE }, 7);
    expect([levels, experience].map((each) => each.map(({ level }) => level))).toEqual([
      [4, 3],
      [6, 5],
    ]);
    expect(behind).toBe(64_000 - 8000 - 5000);
    expect(compareSharing({ race: 'human', classes: FIGHTER_MAGE }, 1)).toMatchObject({
      levels: null,
      experience: null,
    });
  });
});

describe('H4: a first character’s XP', () => {
  test('it is each level’s base, until the DM sets a figure', () => {
    const hero = atLevel(5).roll().build('elf', FIGHTER_MAGE).details();
    expect(hero.xp).toEqual([4000, 2500]);
    hero.act('set-starting-xp', { class: 'mage', xp: 4999 });
    expect([hero.xp, hero.sheet.warnings]).toEqual([[4000, 4999], []]);
    expect(hero.line('Mage XP').source).toMatchObject({ kind: 'ruling', entry: hero.last.entry });
  });

  test.each([3999, 8000])('%i XP does not fit level 3, which stands', (xp) => {
    const { sheet } = atLevel(3).roll().build().act('set-starting-xp', { xp });
    expect(sheet.warnings).toEqual([expect.stringContaining('level 3 fighter, who has 4,000 to 7,999')]);
    expect(sheet.level).toBe(3);
  });

  test('a preset holds as it stood when the details were rolled', () => {
    const table = atLevel(3);
    const hero = table.roll().build();
    table.rule('set-presets', { xp: 5000 });
    hero.details();
    table.rule('set-presets', { xp: 6000 });
    expect(hero.xp).toEqual([5000]);
  });

  test('where experience is shared it moves the levels, until dice hang on them', () => {
    const hero = atLevel(3, { sharing: 'experience' }).roll(DUAL).build('human', FIGHTER_MAGE);
    expect(() => hero.act('set-starting-xp', { xp: 1999 })).toThrow('1,999 XP is too little');
    expect(hero.act('set-starting-xp', { xp: 22_000 }).levels).toEqual([2, 5]);
    expect(() => hero.details().act('set-starting-xp', { xp: 9000 })).toThrow('so it stands');
  });

  test('a later character’s is not the DM’s to set', () => {
    expect(() => new Table().rollLater().act('set-starting-xp', { xp: 1 })).toThrow('rolls its starting XP');
  });
});

describe('H5: a later character’s level', () => {
  test('it is one below the lowest single-class player character, whatever the henchmen', () => {
    const table = party();
    table.list('Eel', 'cleric', 3, { role: 'henchman' });
    expect(table.rollLater(DUAL).build('human', FIGHTER_MAGE).levels).toEqual([2, 4]);
  });

  test('it is never below 1', () => {
    expect(atLevel(1).rollLater().build().levels).toEqual([1]);
  });
});

describe('H6: a later character’s XP', () => {
  test.each([
    [1, 1, 0, 0],
    [1, 9, 0, 0],
    [1, 10, 0, 0],
    [1, 100, 1800, 1800],
    [4, 1, 7280, 8000],
    [4, 9, 7920, 8000],
    [4, 10, 8000, 8000],
    [4, 100, 15_200, 15_200],
  ])('a level %i fighter who rolls %i has %i XP, or %i if it stops at the base', (level, roll, asWritten, stopped) => {
    const made = (stopAtBase) =>
      atLevel(level + 1, { stopAtBase })
        .rollLater()
        .build()
        .details([roll]);
    expect([made(false).xp, made(true).xp, made(false).levels]).toEqual([[asWritten], [stopped], [level]]);
  });

  test('one d100 serves each class’s gap, rounded down, and the sheet shows the sum and the shortfall', () => {
    const hero = atLevel(5).rollLater().build('elf', ['mage', 'thief']).details([9]);
    expect(hero.xp).toEqual([2475, 1237]);
    expect(hero.line('Thief XP')).toMatchObject({
      value: '1,237 (13 short of level 2)',
      source: { kind: 'roll', text: '1,250 + (9 − 10)% of 1,250 = 1,237' },
    });
  });

  test.each([
    [17, 3_750_000],
    [30, 5_750_000],
  ])('a druid’s figures are cumulative, beside a level %i party', (level, xp) => {
    const table = new Table();
    table.list('Aldo', 'fighter', level);
    expect(table.rollLater({ cha: 15 }).build('human', 'druid').details([60]).xp).toEqual([xp]);
  });
});
