import { expect, test } from 'vitest';
import { atLevel } from './table.ts';

const shown = (hero, label) => hero.line(label)?.value;

test('H12: a thief’s skills count its race and its adjusted DEX', () => {
  const hero = atLevel(1).roll({ dex: 17 }).build('halfling', 'thief');
  expect(shown(hero, 'Skills before points')).toBe(
    'pockets 30%, locks 30%, traps 15%, move silently 30%, hide 30%, hear noise 20%, climb 45%, read languages −5%',
  );
});

test('H12: a bard has four of the skills', () => {
  const hero = atLevel(1).roll({ int: 13, cha: 15 }).build('human', 'bard');
  expect(shown(hero, 'Skills before points')).toBe('pockets 10%, hear noise 20%, climb 50%, read languages 5%');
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
