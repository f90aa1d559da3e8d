// What the editor asks for each kind of step.

import { capitalised } from '../../rules/index.ts';
import type { Kind } from '../../rules/rulesets/recipe/scope.ts';
import type { Card, RecipeDraft } from './reader/draft.ts';
import type { Guess } from './reader/read-step.ts';

export interface Control {
  field: string;
  label: string;
  hint?: string;
  /** Shown in the empty field. */
  example?: string;
  /** A line of text by default. */
  type?: 'number' | 'tick' | 'lines' | Record<string, string>;
}

export interface CardView {
  title: string;
  /** For the menu of steps. */
  example: string;
  main: Control[];
  more: Control[];
  start?: Record<string, string>;
}

const tick = (field: string, label: string, hint: string = ''): Control => ({ field, label, hint, type: 'tick' });
const number = (field: string, label: string, hint: string = ''): Control => ({ field, label, hint, type: 'number' });

const SCORES: Control = {
  field: 'names',
  label: 'Scores',
  hint: 'With commas between them.',
  example: 'Strength, Dexterity, Willpower',
  type: 'lines',
};
const ADD = tick('add', 'Add to what an earlier step gave');
const AMONG: Control = {
  field: 'among',
  label: 'Only among these',
  hint: 'Blank for every score.',
  example: 'Strength, Dexterity',
};
const WHICH: Control = {
  field: 'which',
  label: 'Which score',
  type: { '': 'Any that the player picks', lowest: 'The lowest', highest: 'The highest' },
};
const MUST = tick('must', 'The player must do this', 'Otherwise they may pass.');
// A phone's keypad for numbers has no minus sign.
const LEAST: Control = { field: 'min', label: 'At least' };
const MOST: Control = { field: 'max', label: 'At most' };
const INERT = tick('inert', 'Apply no bonuses', 'Otherwise a row such as “Elf, +1 Dexterity” raises that score.');
const ACROSS: Control = {
  field: 'across',
  label: 'A second figure or die picks the column',
  hint: 'For a grid. 1 is the first column, 2 the second, and so on.',
  example: 'Hit points',
};

export const COMMON_CONTROLS: Control[] = [
  {
    field: 'when',
    label: 'Do this step only if',
    hint: 'Such as “Class is Fighter”, “Strength is at least 13” or “1d100 is over EDU”.',
  },
  number('times', 'Do it this many times'),
  tick('off', 'Switch this step off', 'It is kept, and skipped.'),
];

export const CARD_VIEWS: Record<Card, CardView> = {
  scores: {
    title: 'Roll scores',
    example: '3d6 in order, or 4d6 and arrange',
    start: { dice: '3d6' },
    main: [
      SCORES,
      {
        field: 'dice',
        label: 'Dice for each',
        hint: 'Such as 3d6, 4d6 drop lowest, or (2d6+6)*5. For scores with other dice, add another step.',
      },
      { field: 'arrange', label: 'Which roll goes where', type: { '': 'In order', on: 'The player arranges them' } },
      {
        field: 'again',
        label: 'Roll the whole set again if',
        hint: 'Such as “the total is under 70” or “no score is 15 or more”.',
      },
      {
        field: 'may',
        label: 'Rolling again is',
        type: { '': 'Automatic, until a set passes', on: 'The player’s choice, once' },
      },
    ],
    more: [
      number('sets', 'Sets to choose from', 'The player keeps one.'),
      number('extra', 'Spare rolls', 'To roll seven and leave one out, put 1.'),
      tick('shared', 'One set for the whole table', 'Whoever is first rolls it, and everyone uses those numbers.'),
      ADD,
    ],
  },
  array: {
    title: 'Hand out numbers to arrange',
    example: '15, 14, 13, 12, 10, 8, or an 18, an 8 and four rolls',
    main: [
      SCORES,
      {
        field: 'numbers',
        label: 'Numbers for the player to arrange',
        hint: 'Any of them can be dice, or a sum with earlier names.',
        example: '15, 14, 13, 12, 10, 8',
      },
    ],
    more: [ADD],
  },
  pool: {
    title: 'Share out a pool of dice',
    example: 'Roll 18d6, and put three dice on each score',
    start: { dice: '1d6' },
    main: [
      SCORES,
      number('count', 'How many dice are rolled'),
      { field: 'dice', label: 'Each is' },
      number(
        'each',
        'Dice for each score',
        'The lowest of any left over are dropped. Blank for as many as the player likes.',
      ),
      { field: 'from', label: 'Each score starts at', hint: 'Blank for 0.' },
      { ...MOST, label: 'None can be over' },
    ],
    more: [ADD],
  },
  points: {
    title: 'Spend points',
    example: 'Point buy, skill points, or trading one score for another',
    main: [
      { ...SCORES, label: 'Spent on' },
      {
        field: 'skills',
        label: 'These are',
        hint: 'A skill has no modifier, and is no part of the total.',
        type: { '': 'Skills, if they are new and there are scores already', on: 'Skills', no: 'Scores' },
      },
      { field: 'points', label: 'Points to spend', hint: 'A number, or a sum such as INT * 2.', example: '27' },
      { field: 'from', label: 'Each starts at', hint: 'Blank to build on what earlier steps gave.' },
      { ...MOST, label: 'None can be raised past' },
      {
        field: 'costs',
        label: 'What each score costs',
        hint: 'From the start upward. A low score may give points back, as -2. Blank for a point a step.',
        example: '0, 1, 2, 3, 4, 5, 7, 9',
      },
    ],
    more: [
      number('trade', 'Taking this much off one earns a point', 'Blank if none may be lowered.'),
      { ...LEAST, label: 'None can be lowered past' },
    ],
  },
  swap: { title: 'Swap two scores', example: 'The player may swap any two', main: [MUST], more: [AMONG] },
  reroll: {
    title: 'Roll one score again',
    example: 'And keep the better, or the new one',
    start: { dice: '3d6' },
    main: [
      { field: 'dice', label: 'Dice' },
      { field: 'keep', label: 'Keep', type: { '': 'The better of the two', new: 'The new roll' } },
      WHICH,
      MUST,
    ],
    more: [number('picks', 'How many scores'), AMONG, LEAST, MOST],
  },
  raise: {
    title: 'Raise or lower scores',
    example: '+2 on one and +1 on another, as the player picks',
    start: { must: 'on' },
    main: [
      { field: 'values', label: 'By how much', hint: 'Each goes on a different score.', example: '+2, +1' },
      { ...MOST, label: 'Never past' },
      MUST,
    ],
    more: [WHICH, AMONG, { ...LEAST, label: 'Never below' }],
  },
  replace: {
    title: 'Replace a score',
    example: 'The player may make one a 14',
    main: [{ field: 'values', label: 'With', example: '14' }, WHICH, MUST],
    more: [tick('better', 'Only if that is higher'), AMONG, LEAST, MOST],
  },
  choose: {
    title: 'Pick from a list',
    example: 'A class, a species, a background, a method',
    main: [{ field: 'names', label: 'What is picked', example: 'Class' }],
    more: [number('count', 'How many are picked')],
  },
  figure: {
    title: 'Roll or work out a figure',
    example: 'Hit points, gold, age, or a change to a score',
    main: [
      {
        field: 'names',
        label: 'Name',
        hint: 'A new one, or an earlier one to change it. Several, with commas, are each rolled apart.',
        example: 'Hit points',
      },
      {
        field: 'value',
        label: 'Dice or sum',
        hint: 'It can use earlier names. Division rounds down.',
        example: '1d6 + Constitution modifier',
      },
      {
        field: 'add',
        label: 'If it has a value already',
        type: { '': 'Replace it, but add a +2 or −2', on: 'Add to it', no: 'Always replace it' },
      },
      LEAST,
      MOST,
    ],
    more: [tick('kept', 'Keep these dice unrolled', 'As for a hit die, or damage.')],
  },
  table: {
    title: 'Roll on a table',
    example: 'An occupation, a trait, a weapon',
    main: [
      {
        field: 'names',
        label: 'What it gives',
        hint: 'For several columns, put commas between the names.',
        example: 'Occupation, Weapon',
      },
      {
        field: 'rows',
        label: 'Rows',
        hint: 'Type a list, or paste a table. Put | between columns.',
        type: 'lines',
        example: '1–3: Baker | Rolling pin\n4–6: Miner | 1d4 torches',
      },
      { field: 'roll', label: 'Dice', hint: 'Blank for the die that fits the rows.' },
    ],
    more: [
      { field: 'if', label: 'Use other dice if', example: 'Pack has scroll' },
      { field: 'instead', label: 'The other dice', example: '1d6' },
      ACROSS,
      INERT,
    ],
  },
  lookup: {
    title: 'Look something up',
    example: 'A damage bonus by STR + SIZ, or a kit by two figures',
    main: [
      {
        field: 'names',
        label: 'What it gives',
        hint: 'For several columns, put commas between the names.',
        example: 'Damage bonus',
      },
      {
        field: 'roll',
        label: 'Looked up by',
        hint: 'An earlier number or a sum, such as STR + SIZ or the highest score. For what a class gives, use “Gives” in its own step.',
      },
      {
        field: 'rows',
        label: 'Rows',
        hint: 'One on each line. Put | between columns.',
        type: 'lines',
        example: '84 or less: -1\n85–124: 0\n125 or more: +1d4',
      },
      ACROSS,
    ],
    more: [INERT],
  },
  text: {
    title: 'Give gear or other text',
    example: 'A torch and 1d6 rations',
    start: { names: 'Gear' },
    main: [
      { field: 'names', label: 'Under the name' },
      {
        field: 'value',
        label: 'Text',
        hint: 'Dice in it are rolled. Put ; between things.',
        example: 'A torch; 1d6 rations',
      },
    ],
    more: [
      tick('plain', 'Leave its dice unrolled'),
      tick('replace', 'Replace what is there, in place of adding to it'),
    ],
  },
};

export const OPTION_CONTROLS: Control[] = [
  { field: 'name', label: 'Option', example: 'Dwarf' },
  { field: 'gives', label: 'Gives', example: 'Hit die: d8; Strength +1' },
  { field: 'needs', label: 'Needs', example: 'Constitution 9 or more' },
];

export const MODIFIER_CONTROLS: Control[] = [
  {
    field: 'modifiers',
    label: 'A score’s modifier',
    hint: 'A sum such as (score - 10) / 2, or bands such as “4–5: -2”, one on each line. Blank for none.',
    type: 'lines',
  },
  { field: 'called', label: 'The game’s word for it', example: 'modifier' },
  tick('only', 'Keep only the modifier', 'It takes the place of each rolled score.'),
];

export const XP_CONTROL: Control = {
  field: 'xp',
  label: 'XP for levels 2, 3 and so on',
  hint: 'Blank for no levels. A character stops where its list does. If it differs, give a line to each: “Thief: 1200, 2400”. For milestones write 1, 2, 3 and award 1 XP a time.',
  type: 'lines',
  example: '300, 900, 2700',
};

export const OTHER_CONTROLS: Control[] = [
  number('batch', 'Characters rolled at one tap', 'For a funnel.'),
  {
    field: 'tables',
    label: 'Tables that rows send on to',
    hint: 'Paste them, each under its name. A row that says [[Loot]] rolls on the table Loot.',
    type: 'lines',
  },
  { field: 'credit', label: 'Credit or note', hint: 'Printed under the rules.', type: 'lines' },
];

const READINGS: Record<string, string> = {
  number: 'a number',
  dice: 'dice, kept for a later step',
  text: 'text, with its dice rolled',
  plain: 'text, just as written',
};
const ADDINGS: Record<string, string> = { add: 'added to what is there', replace: 'in place of what is there' };
const ANY_PLACES = {
  shown: 'shown by its name',
  weapons: 'among the weapons',
  gear: 'among the gear',
  hidden: 'left off',
};
const NUMBER_PLACES = { ...ANY_PLACES, hp: 'hit points, which take damage', gold: 'gold, which can be spent' };

/** Its first choice is blank, so that the guess can follow what the DM types next. */
export function guessControl(
  { field, name, value }: Guess,
  words: Record<string, string> = Object.hasOwn(ADDINGS, value) ? ADDINGS : READINGS,
): Control {
  const others = Object.entries(words).map(([choice, text]) => [choice, capitalised(text)]);
  return { field, label: `${name} is`, type: { '': `Our guess: ${words[value]}`, ...Object.fromEntries(others) } };
}

export function placeControl(place: Guess & { kind: Kind }): Control {
  return guessControl(place, place.kind === 'number' || place.kind === 'score' ? NUMBER_PLACES : ANY_PLACES);
}

export function guessesText(draft: RecipeDraft, guesses: readonly Guess[]): string {
  const wordsOf = ({ field, value }: Guess): string | undefined =>
    ({ ...READINGS, ...ADDINGS })[draft.get(field) || value];
  return [...Map.groupBy(guesses, ({ name }) => name)]
    .map(([name, own]) => `${name} is ${own.map(wordsOf).join(', ')}.`)
    .join(' ');
}
