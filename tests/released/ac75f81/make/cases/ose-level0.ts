import { range } from '../random.ts';
import { core, ose } from '../release.ts';
import { facesOf, group, open } from './point.ts';

const ID = 'ose-level0';
const ROLL = { type: 'roll-character' };
const RACES = ['human', ...ose.DEMIHUMANS];
const rolled = (point, suits) => point.act(1, ROLL, ({ characters: [each] }, dice) => suits(each, dice));
const earned = (point) => point.act(0, { type: 'award-xp', xp: 1 });
const advance = (id, more = {}) => ({ type: 'advance', character: 1, class: id, ...more });

/** The rows of every table that a roll went through. */
function rowsIn({ race, hp, abilities, name, background, languages }, dice) {
  const [hitDie] = facesOf(dice, 'Hit die');
  return [
    `${race} ${name}`,
    `${Math.min(hp, 4)} ${background}`,
    `hp ${hp}`,
    `CON ${abilities.con} ${hitDie}`,
    `INT ${abilities.int}`,
    `${race} ${languages.at(-1)}`,
    ...['Demihuman', 'Alignment'].map((label) => `${label} ${facesOf(dice, label)}`),
  ];
}

function tables() {
  group(`${ID}: every row of every table`);
  const start = open(ID);
  const seen = new Set();
  let tries = 0;
  while (tries < 30_000) {
    tries = 0;
    rolled(start, (each, dice) => {
      const fresh = rowsIn(each, dice).filter((row) => !seen.has(row));
      for (const row of fresh) seen.add(row);
      return fresh.length > 0 || ++tries === 30_000;
    }).pin();
  }
}

function classes() {
  group(`${ID}: classes, spells and languages`);
  for (const race of RACES) {
    for (const ability of race === 'human' ? core.ABILITIES : ['int', 'dex', 'con']) {
      for (const score of race === 'human' ? [3] : [8, 9]) {
        const fits = (scores) => ['int', 'dex', 'con'].every((each) => each === ability || scores[each] >= 9);
        const point = earned(
          rolled(open(ID), (each) => each.race === race && each.abilities[ability] === score && fits(each.abilities)),
        );
        for (const id of ose.CLASS_IDS) point.try(1, advance(id));
      }
    }
    const clever = rolled(
      open(ID),
      (each) => each.race === race && each.languages.length === ose.nativeLanguages(race).length + 2,
    );
    const choose = (languages) => ({ type: 'choose', character: 1, languages });
    for (const language of ose.LANGUAGES) clever.try(1, choose([language, 'Pixie']));
    const same = clever.campaign.characters[0].data.extraLanguages.toReversed();
    for (const point of [clever, earned(clever).act(1, advance('thief'))]) {
      for (const languages of [same, [], ['Ogre'], ['Ogre', 'Harpy'], ['Ogre', 'Harpy', 'Dragon']])
        point.try(1, choose(languages));
    }
  }
  const hardy = earned(rolled(open(ID, { rerollLowHitDie: true }), () => true));
  for (const spell of ose.SPELLS) {
    hardy.act(1, advance('magic-user'), (result) => result.spell === spell);
    hardy.act(1, advance('magic-user', { spell }));
  }
  for (const face of range(1, 4)) hardy.act(1, advance('thief'), ({ hitDice }) => hitDice[0] === face);
  hardy.act(1, advance('thief'), ({ hitDice }) => hitDice.length > 12);
  hardy.act(0, { type: 'take-back-xp', xp: 5 }).act(0, { type: 'award-xp', xp: 1 }).act(1, advance('thief'));
}

function survivors() {
  group(`${ID}: how many may advance`);
  for (const seat of [0, 1]) {
    const three = earned(
      open(ID, { advancePerPlayer: 1 })
        .act(seat, { ...ROLL, count: 3 })
        .act(2, ROLL),
    );
    const one = three.act(2, advance('thief')).act(seat, advance('thief'));
    const fates = [
      { type: 'record-death', seat, character: 1 },
      { type: 'retire-character', seat, character: 1 },
      { type: 'void-character', seat, character: 1, reason: 'A slip' },
      { type: 'hand-over', seat, character: 1, to: 2 },
      { type: 'change-options', options: { advancePerPlayer: 2 } },
    ];
    for (const point of [one, ...fates.map((fate) => one.act(0, fate))]) {
      point.try(seat, advance('thief', { character: 2 }))?.try(seat, advance('thief', { character: 3 }));
    }
  }
}

function loadedTables() {
  group(`${ID}: loaded tables`);
  const start = open(ID);
  const row = (min, max, more = {}) => ({ min, max, name: `Row ${min}`, ...more });
  const load = (table, rows) => start.try(0, { type: 'load-tables', tables: [{ table, rows }] });
  for (const count of [1000, 1001])
    load(
      'names-elf',
      range(1, count).map((face) => row(face, face)),
    );
  for (const last of [10_000, 10_001]) load('names-elf', [row(1, last - 1), row(last, last)]);
  for (const rows of [[row(2, 3)], [row(1, 2), row(2, 3)], [row(1, 2), row(4, 4)], [row(1, 2), row(3, 2)], [row(0, 2)]])
    load('names-elf', rows);
  const weapons = [{}, { die: 2 }, ...ose.WEAPON_IDS.map((as) => ({ as }))].map((more) => ({
    weapon: { name: 'Tool', ...more },
  }));
  for (const gear of [{ item: 'Rope' }, { shield: true }, { armour: 'plate' }, ...weapons]) {
    load('backgrounds-1', [row(1, 1, gear)]);
    load('names-elf', [row(1, 1, gear)]);
    load('names-elf', [row(1, 1), row(2, 2, gear)]);
  }
  const odd = [
    ...[0, 1, 200, 201].map((length) => ({ item: 'a'.repeat(length) })),
    ...[{ die: 1 }, { die: 20 }, { die: 21 }, { die: 4, more: 1 }].map((more) => ({
      weapon: { name: 'Tool', ...more },
    })),
    ...ose.ARMOUR_IDS.map((armour) => ({ armour })),
    { shield: false },
  ];
  for (const gear of odd) load('backgrounds-1', [row(1, 1, gear)]);
  load('names-elf', []);
  const tables = ose.TABLE_IDS.map((table) => ({ table, rows: [row(3, 7, { name: table }), row(1, 2)] }));
  const loaded = start.act(0, { type: 'load-tables', tables });
  for (const race of RACES)
    for (const hp of range(1, 5)) rolled(loaded, (each) => each.race === race && each.hp === hp);
}

export function oseLevel0() {
  tables();
  classes();
  survivors();
  loadedTables();
}
