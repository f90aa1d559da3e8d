import { expect, test } from 'vitest';
import { SKILLS } from '../../../src/rules/rulesets/adnd2e-house/tables/skills.ts';
import { atLevel } from './table.ts';

const skills = (hero) => SKILLS.map((name) => hero.line(name)?.value.replace('% before points', ''));
const shown = (hero, label) => hero.line(label)?.value;

test('H12: a thief’s skills count its race and its adjusted DEX', () => {
  const hero = atLevel(1).roll({ dex: 17 }).build('halfling', 'thief');
  expect(skills(hero).join()).toBe('30,30,15,30,30,20,45,−5');
});

test('H12: a bard has four of the skills', () => {
  const hero = atLevel(1).roll({ int: 13, cha: 15 }).build('human', 'bard');
  expect(skills(hero).join()).toBe('10,,,,,20,50,5');
});

test.each([
  [2, '4 weapon, 3 other'],
  [3, '5 weapon, 4 other'],
])('H12: a level %i fighter has %s proficiency slots', (level, slots) => {
  expect(shown(atLevel(level).roll().build(), 'Proficiency slots')).toBe(slots);
});

test('H12: only a single-class fighter may specialise', () => {
  expect(shown(atLevel(2).roll().build('elf', 'fighter'), 'Fighter abilities')).toContain('specialise');
  expect(shown(atLevel(2).roll().build('elf', ['fighter', 'mage']), 'Fighter abilities')).toBe('any weapon or armour');
});

test('H12: a paladin turns undead from level 3', () => {
  const abilities = (level) =>
    shown(
      atLevel(level).roll({ wis: 13, cha: 17 }).build('human', 'paladin', { alignment: 'LG' }),
      'Paladin abilities',
    );
  expect(abilities(2)).not.toContain('turns undead');
  expect(abilities(3)).toContain('turns undead as a level 1 cleric');
});
