import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LINE_LIMITS, lineOf, readDice } from '../../../src/dice/reader/read.ts';
import { inWords } from '../../../src/dice/words.ts';
import { LIMITS } from '../../../src/rules/campaign/limits.ts';
import { parseNotation } from '../../../src/rules/dice/notation/parse.ts';
import { spelled } from '../../../src/rules/dice/notation/spell.ts';
import { line } from '../../../src/rules/fields.ts';
import { anyNotation, isNotation } from './expressions.ts';

const PIECES =
  `1d20 d20 4d6 2d6 5d10 d66 4dF d% 1 2 3 6 15 + - * / x × ! !! !p k kh kl1 d1 r ro rr e ie t f cs cf mi min
  > < >= = ( ) { } [ ] [[ ]] , ; # : " “ ” . & adv dis attack and then times floor( max( /r !rr 🎲 א \u202e \u0000 \ud83d`.split(
    /[ \n]+/,
  );
const piece = fc.oneof(fc.constantFrom(...PIECES), fc.constantFrom(' ', ' ', ' ', '\n', '+', '1d8'));
const jumble = fc.array(piece, { maxLength: 7 }).map((pieces) => pieces.join(''));
const lines = fc.oneof(
  fc.string({ unit: 'binary' }),
  jumble,
  fc.tuple(fc.constantFrom('1d20', '4d6', '2d6+1 '), jumble).map((parts) => parts.join('')),
  fc.tuple(jumble, anyNotation, jumble).map((parts) => parts.join(' ')),
);
const labelField = line(LIMITS.label);
const RUNS = 1500;

function expectRollable(rolls) {
  expect(rolls.length).toBeGreaterThan(0);
  for (const { notation, label } of rolls) {
    expect(inWords(notation)).not.toMatch(/null|undefined|false|NaN/);
    expect(labelField.safeParse(label).error).toBeUndefined();
  }
  expect(readDice(lineOf(rolls))).toEqual({ kind: 'rolls', rolls });
}

test('any text gives rolls, or readings that each have a line of their own, or a refusal', async () => {
  const seen = { rolls: 0, readings: 0, refused: 0 };
  const check = (text) => {
    const read = readDice(text);
    seen[read.kind]++;
    if (read.kind === 'rolls') return expectRollable(read.rolls);
    expect(read.message).toMatch(/^[A-Z“].+\.$/s);
    if (read.kind === 'refused') return;
    expect(new Set(read.readings.map(({ words }) => words)).size).toBe(read.readings.length);
    for (const { rolls } of read.readings) expectRollable(rolls);
  };
  await fc.assert(fc.property(lines, check), { numRuns: RUNS });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});

test('any roll in the notation, with any label, can be written as a line that reads the same', async () => {
  const labels = jumble.map((text) => text.replace(/[\s\p{C}]+/gu, ' ').trim());
  const check = (notation, label) => {
    const rolls = [{ notation: spelled(parseNotation(notation)), label }];
    expect(readDice(lineOf([{ notation, label }]))).toEqual({ kind: 'rolls', rolls });
  };
  await fc.assert(fc.property(anyNotation.filter(isNotation), labels, check), { numRuns: RUNS / 3 });
});

test('a rule beside dice is rolled or asked about, and a plain word is kept', async () => {
  const dice = fc.constantFrom('1d20+5', '4d6', '2d6+3', '8d6', '1d8');
  const plain = fc.constantFrom('attack', 'Stealth', 'fire damage', 'to hit', 'Goblin', 'DC 15', 'vs AC 12', 'Säbel');
  const rule = fc.constantFrom(
    ...'crit,drop lowest,keep the best 3,reroll 1s,exploding,maximized,halved,under 45,twice,adv,1d4,(2d6 fire),+2,MINIMUM'.split(
      ',',
    ),
  );
  const check = (roll, words, asked, place) => {
    const around = [
      [roll, words],
      [words, roll],
    ][place % 2];
    expect(readDice(around.join(' ')).rolls).toEqual([{ notation: roll, label: words }]);
    const read = readDice(around.toSpliced(place % 3, 0, asked).join(' '));
    if (read.kind !== 'rolls') return;
    expect(read.rolls.map(({ notation }) => notation)).not.toEqual([roll]);
    expect(read.rolls.map(({ label }) => label).join()).toContain(words.replace(/ \d+$/, ''));
  };
  await fc.assert(fc.property(dice, plain, rule, fc.nat(5), check), { numRuns: RUNS / 2 });
});

test.each(['(', '{', '[', '"', '1', '1 ', 'd6 ', 'd6,', '-', 'a ', '[[', '1+', 'd6 a +', 'd6r2>3x2 adv;', '[roll]'])(
  'a line as long as may be, of %j, gets an answer',
  (unit) => {
    const long = unit.repeat(LINE_LIMITS.characters).slice(0, LINE_LIMITS.characters - 5);
    expect([readDice(`${long} d20`).kind, readDice(`d20+${long}`).kind]).toEqual(['refused', 'refused']);
  },
);

test('a long sum after a command gets an answer', () => {
  expect(readDice(`!rrr 2 ${'1 + - '.repeat(300)}`).kind).toBe('refused');
});
