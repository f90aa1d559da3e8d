import { describe, expect, test } from 'vitest';
import { harmChance, talentSum } from '../../../src/features/adnd2e/wild-talent.ts';
import { talentChance } from '../../../src/rules/rulesets/adnd2e-house/wild-talent.ts';
import { atLevel } from './table.ts';

const chance = ({ race = 'human', classes = ['fighter'], level = 1, ...scores }) =>
  talentChance({ race, classes, level, scores: { wis: 10, int: 10, con: 10, ...scores } }).chance;
const fighter = (scores = {}) => atLevel(1).roll(scores).build().details([8]);
const tested = (faces, scores = {}) => fighter(scores).act('wild-talent', { choice: 'test' }, faces);

describe('H7: the wild talent test', () => {
  test.each([
    [{ level: 4 }, 1],
    [{ level: 5 }, 2],
    [{ level: 8 }, 2],
    [{ level: 9 }, 3],
    [{ wis: 15 }, 1],
    [{ int: 16 }, 2],
    [{ con: 19 }, 5],
    [{ level: 9, wis: 18, int: 18, con: 18 }, 12],
    [{ race: 'elf' }, 1],
    [{ con: 19, classes: ['druid'] }, 3],
    [{ con: 19, classes: ['fighter', 'illusionist'] }, 3],
    [{ con: 19, classes: ['bard'] }, 5],
    [{ con: 19, race: 'elf', classes: ['mage'] }, 3],
  ])('%j has %i in 100', (who, percent) => {
    expect(chance(who)).toBe(percent);
  });

  test('a level 3 dwarf cleric with WIS 17, INT 9 and CON 16 has 2%, on its adjusted scores', () => {
    const hero = atLevel(3).roll({ wis: 17, int: 9, con: 15 }).build('dwarf', 'cleric').details();
    expect(talentSum(talentChance({ ...hero.character.data.build, level: 3 }))).toBe(
      '1 (base) + 2 (WIS 17) + 1 (CON 16) = 4, halved for a non-human and rounded up: 2%',
    );
    expect(hero.act('wild-talent', { choice: 'test' }, [3]).last.result.test).toMatchObject({ chance: 2, power: null });
  });

  test('waiting for a higher level gains nothing', () => {
    const hero = fighter().act('update-levels', { levels: [9] });
    const { test } = hero.act('wild-talent', { choice: 'test' }, [97, 1, 1]).last.result;
    expect([test.chance, test.illEffect.save.needs]).toEqual([1, 14]);
  });

  test('the highest class level counts, not the total', () => {
    const hero = atLevel(9).roll({ str: 15, dex: 17 }).build('human', ['fighter', 'thief']).details();
    expect(hero.act('wild-talent', { choice: 'test' }, [50]).last.result.test.chance).toBe(2);
  });

  test('a roll at the chance succeeds and draws the power, which the DM writes in', () => {
    const hero = tested([2, 77], { wis: 16 });
    expect([hero.last.slot, hero.thrown]).toEqual(['wild-talent', ['1d100 Wild talent', '1d100 Power']]);
    expect(hero.tasks('dm')).toContain('needs the power of its wild talent written in');
    expect(hero.act('name-power', { name: 'Feels lies' }).line('Power').value).toBe('Feels lies');
  });

  test.each(['test', 'decline'])('to %s is final', (choice) => {
    const hero = fighter().act('wild-talent', { choice }, [50]);
    expect(() => hero.act('wild-talent', { choice: 'test' })).toThrow('only once');
  });

  test('nobody tests before the build is fixed, and psionicists never do', () => {
    const hero = atLevel(1).roll({ wis: 15 }).build('human', 'psionicist');
    expect(() => hero.act('wild-talent', { choice: 'test' })).toThrow('hit points and gold first');
    expect(() => hero.details().act('wild-talent', { choice: 'test' })).toThrow('psionicist');
    expect(hero.tasks('holder')).toEqual(['can roll a magic item']);
  });
});

describe('H8: ill effects', () => {
  const apply = (hero) => hero.act('rule-ill-effect', { verdict: 'apply' });

  test('96 has none', () => {
    expect(tested([96]).last.result.test.illEffect).toBeNull();
  });

  test.each([
    [[97, 13, 4], { wis: 8, int: 12, con: 12 }],
    [[98, 13, 4], { wis: 12, int: 8, con: 12 }],
    [[99, 13, 4], { wis: 12, int: 12, con: 8 }],
    [[100, 18], { wis: 3, int: 3, con: 3 }],
  ])('%j fails a save of 14, and leaves %j once the DM applies it', (faces, scores) => {
    const hero = tested(faces);
    expect(hero.sheet.abilities).toMatchObject({ wis: 12, int: 12, con: 12 });
    expect(hero.tasks('dm')).toContain('needs an ill effect applied or waived');
    expect(apply(hero).sheet.abilities).toMatchObject(scores);
  });

  test.each([[[97, 14, 4]], [[100, 19]]])('%j makes the save, and leaves nothing to apply', (faces) => {
    const hero = tested(faces);
    expect(hero.last.dice.flatMap((group) => group.faces)).toEqual(faces);
    expect(() => apply(hero)).toThrow('failed no save');
  });

  test('the DM can waive it, and the sheet cites the page', () => {
    const hero = tested([97, 1, 6]).act('rule-ill-effect', { verdict: 'waive' });
    expect(hero.sheet.abilities.wis).toBe(12);
    expect(hero.line('Ill effect')).toMatchObject({
      value: 'WIS falls by 6: waived',
      source: { text: 'Skills & Powers, page 156' },
    });
  });

  test('no score falls below 1, and lost CON takes its hit points with it', () => {
    expect(apply(tested([97, 1, 6], { wis: 4 })).sheet.abilities.wis).toBe(1);
    const hero = tested([99, 1, 6], { con: 18 });
    expect([hero.sheet.hp, apply(hero).sheet.hp]).toEqual([12, 8]);
  });

  test('the risk shown is that of an ill effect and a failed save', () => {
    expect(harmChance(14)).toBe((3 * 13 + 18) / 20);
    expect(harmChance(18)).toBe((3 * 17 + 20) / 20);
  });
});
