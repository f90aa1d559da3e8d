// The tables here are Rollbook's own. A DM pastes the book's over them.
import type { Recipe } from '../../../rules/rulesets/recipe/recipe.ts';
import { modifierChecks } from '../../../rules/rulesets/recipe/rolls.ts';
import { ABOVE, CLASSIC_MODIFIERS, figure, list, numberedRows, rollsUnder } from './parts.ts';

const TRADES = [
  ['Bell ringer', 'Iron clapper (1d4)', '30 feet of bell rope'],
  ['Charcoal burner', 'Rake (1d4)', 'A sack of charcoal'],
  ['Eel catcher', 'Eel spear (1d6)', '1d6 smoked eels'],
  ['Ferry hand', 'Punt pole (1d4)', 'A pot of pitch'],
  ['Goose drover', 'Crook (1d4)', 'A bad-tempered goose'],
  ['Hedge layer', 'Billhook (1d6)', 'Thick gloves'],
  ['Lamplighter', 'Hooked pole (1d4)', '1d3 flasks of oil'],
  ['Lime burner', 'Shovel (1d4)', 'A bag of quicklime'],
  ['Mole catcher', 'Narrow spade (1d4)', '1d4 spring traps'],
  ['Nail maker', 'Hammer (1d4)', '5d10 nails'],
  ['Peat cutter', 'Peat iron (1d6)', 'A tinderbox'],
  ['Pot mender', 'Soldering iron (1d4)', 'A dented kettle'],
  ['Rag picker', 'Shears (1d4)', 'A big empty sack'],
  ['Reed cutter', 'Sickle (1d4)', 'A ball of twine'],
  ['Salt carrier', 'Cudgel (1d4)', 'A block of salt'],
  ['Sign painter', 'Putty knife (1d3)', 'A jar of red paint'],
  ['Thatcher', 'Mallet (1d4)', 'A short ladder'],
  ['Toll keeper', 'Staff (1d4)', 'A padlock and its key'],
  ['Well digger', 'Pick (1d6)', 'A bucket on a chain'],
  ['Wick dipper', 'Trimming knife (1d3)', '2d6 candles'],
];

const FUNNEL_SCORES = ['Strength', 'Agility', 'Stamina', 'Personality', 'Intelligence', 'Luck'];

export const FUNNEL: Recipe = {
  title: 'Funnel',
  batch: 4,
  modifiers: CLASSIC_MODIFIERS,
  steps: [
    { kind: 'scores', names: FUNNEL_SCORES, dice: '3d6' },
    figure('Hit points', '1d4 + Stamina modifier', { min: 1 }),
    figure('Copper', '5d12'),
    {
      kind: 'table',
      roll: '1d100',
      columns: [
        { name: 'Occupation', as: 'text' },
        { name: 'Weapon', as: 'plain' },
        { name: 'Trade good', as: 'text' },
      ],
      rows: numberedRows(
        1,
        TRADES.map((cells, index) => [5 * (index + 1), ...cells]),
      ),
    },
  ],
  rolls: [modifierChecks(FUNNEL_SCORES)],
  sheet: [
    { name: 'Hit points', as: 'hp' },
    { name: 'Weapon', as: 'weapons' },
    { name: 'Trade good', as: 'gear' },
  ],
};

export const CAIRN: Recipe = {
  title: 'Cairn',
  credit:
    'For Cairn, by Yochai Gal, whose text is under CC BY-SA 4.0. Only its mechanics are used here: the tables of traits are Rollbook’s own.',
  steps: [
    { kind: 'scores', names: ['Strength', 'Dexterity', 'Willpower'], dice: '3d6' },
    { kind: 'change', how: 'swap', values: [] },
    figure('Hit protection', '1d6'),
    figure('Gold', '3d6'),
    figure('Age', '2d20 + 10'),
    list('Build', ['All elbows', 'Barrel-chested', 'Bent by work', 'Light on the feet', 'Long in the leg', 'Square']),
    list('Voice', ['Always hoarse', 'Carries for miles', 'Hurried', 'Rarely used', 'Sing-song', 'Slow and sure']),
    list('Habit', [
      'Counts doors',
      'Hums at danger',
      'Keeps every knot',
      'Names the trees',
      'Saves crusts',
      'Sleeps in boots',
    ]),
    list('Burden', [
      'A borrowed name',
      'A brother gone missing',
      'A burnt farm',
      'A debt to a miller',
      'A promise to the dead',
      'An unread letter',
    ]),
  ],
  rolls: [rollsUnder('save', '1d20', ['Strength', 'Dexterity', 'Willpower'])],
  sheet: [
    { name: 'Hit protection', as: 'hp' },
    { name: 'Gold', as: 'gold' },
  ],
};

/** What each skill starts at. */
const SKILLS = {
  Climb: '20',
  Deceive: '10',
  Dodge: 'DEX / 2',
  Drive: '20',
  Fight: '25',
  'First aid': '30',
  History: '5',
  Insight: '10',
  Listen: '20',
  Locks: '1',
  Medicine: '1',
  Notice: '25',
  Occult: '5',
  Persuade: '10',
  Repair: '10',
  Research: '20',
  Science: '1',
  Shoot: '20',
  Sneak: '20',
  Swim: '20',
};
const BY_START = Map.groupBy(Object.entries(SKILLS), ([, start]) => start);
const STARTED = [...BY_START.values()].flat().map(([name]) => name);

export const PERCENTILE: Recipe = {
  title: 'Percentile horror',
  steps: [
    { kind: 'scores', names: ['STR', 'CON', 'DEX', 'APP', 'POW', 'Luck'], dice: '3d6 * 5' },
    { kind: 'scores', names: ['SIZ', 'INT', 'EDU'], dice: '(2d6 + 6) * 5' },
    figure('Hit points', '(CON + SIZ) / 10', { follows: true }),
    figure('Sanity', 'POW'),
    {
      kind: 'table',
      roll: 'STR + SIZ',
      columns: [{ name: 'Damage bonus', as: 'dice' }],
      rows: numberedRows(2, [
        [64, '-2'],
        [84, '-1'],
        [124, '0'],
        [164, '+1d4'],
        [ABOVE, '+1d6'],
      ]),
    },
    figure('EDU', '1d10', { add: true, max: 99, when: [{ left: '1d100', is: '>', right: 'EDU' }] }),
    ...[...BY_START].map(([start, skills]) => figure('', start, { names: skills.map(([name]) => name) })),
    { kind: 'points', names: STARTED, points: 'EDU * 4 + INT * 2', max: 90, skills: true },
  ],
  rolls: [
    { name: 'Sanity', dice: '1d100', target: { is: '<=', value: 'Sanity' } },
    rollsUnder('roll', '1d100', STARTED, 'Skills'),
    rollsUnder('roll', '1d100', ['STR', 'CON', 'DEX', 'APP', 'POW', 'Luck', 'SIZ', 'INT', 'EDU'], 'Scores'),
  ],
  sheet: [
    { name: 'Hit points', as: 'hp' },
    { name: 'Sanity', as: 'counter' },
  ],
};
