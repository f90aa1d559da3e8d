import { MOVES } from '../moves.ts';
import { range } from '../random.ts';
import { house } from '../release.ts';
import { tryBuild } from './heroes.ts';
import { nearMisses } from './near-misses.ts';
import { facesOf, group, open } from './point.ts';

const ID = 'adnd2e-house';
const human = (...classes) => ({ race: 'human', classes });
const step = (type, fields = {}) => ({ type, seat: 1, character: 1, ...fields });
const DETAILS = step('roll-details');
const TEST = step('wild-talent', { choice: 'test' });
const made = (...build) => tryBuild(...build)?.act(1, DETAILS);
const ill = ({ test }) => test.illEffect;

function levels() {
  group(`${ID}: hit dice, saves and experience at each level`);
  const mixed = [
    human('fighter', 'mage'),
    human('mage', 'fighter'),
    { race: 'half-elf', classes: ['fighter', 'mage', 'cleric'] },
    { race: 'gnome', classes: ['cleric', 'thief'] },
  ];
  for (const startingLevel of range(1, 20)) {
    const start = open(ID, { startingLevel, maxHpAtLevel1: startingLevel % 2 === 0 });
    const ids =
      startingLevel === 12 ? house.CLASS_IDS : ['fighter', 'paladin', 'mage', 'cleric', 'thief', 'psionicist'];
    for (const career of [...ids.map((id) => human(id)), ...mixed]) made(start, career)?.try(1, TEST, ill);
  }
  const start = open(ID, { startingLevel: 20 });
  for (const split of [
    [2, 18],
    [9, 11],
    [10, 10],
    [11, 9],
    [12, 8],
    [19, 1],
  ]) {
    for (const career of mixed.slice(0, 2)) made(start, career, {}, { levels: split }).act(1, TEST, ill);
  }
  made(start, { race: 'dwarf', classes: ['fighter', 'thief'] }, {}, { levels: [14, 6] });
  for (const id of ['fighter', 'ranger', 'mage', 'cleric', 'druid', 'thief', 'psionicist']) {
    const hero = made(start, human(id));
    for (const level of [...range(1, 22), 40]) hero.act(0, step('update-levels', { levels: [level] }));
  }
}

function scores() {
  group(`${ID}: Constitution and Strength`);
  const start = open(ID, { startingLevel: 9 });
  const careers = [
    human('fighter'),
    human('mage'),
    human('fighter', 'mage'),
    ...['fighter', 'cleric'].map((id) => ({ race: 'dwarf', classes: [id] })),
    ...[
      ['mage', 'thief'],
      ['mage', 'fighter'],
    ].map((classes) => ({ race: 'elf', classes })),
    { race: 'half-elf', classes: ['thief', 'mage'] },
  ];
  for (const career of careers) for (const con of range(3, 18)) made(start, career, { con });
  for (const career of [
    ...careers,
    human('mage', 'fighter'),
    human('ranger'),
    { race: 'halfling', classes: ['fighter'] },
  ]) {
    for (const str of [17, 18]) made(start, career, { str });
  }
  for (const classes of house.RACES['half-elf'].multiClass) made(start, { race: 'half-elf', classes });
  for (const classes of house.RACES.dwarf.multiClass) made(start, { race: 'dwarf', classes: classes.toReversed() });
  const frail = tryBuild(open(ID), { race: 'half-elf', classes: ['thief', 'mage'] }, { con: 6 });
  for (const hp of [1, 2])
    frail.act(1, DETAILS, (result, dice) => result.hp === hp && dice[0].faces[0] <= 2 * hp && dice[1].faces[0] === hp);
}

function talents() {
  group(`${ID}: wild talents`);
  const start = open(ID);
  for (const ability of ['wis', 'int', 'con', 'dex']) {
    for (const score of range(14, 18)) {
      for (const career of [human('fighter'), human('cleric'), { race: 'dwarf', classes: ['fighter'] }])
        made(start, career, { [ability]: score })?.act(1, TEST);
    }
  }
  const hero = made(start, human('fighter'), { wis: 17 });
  const miss = nearMisses();
  const rulings = [
    step('name-power', { name: 'Feels lies' }),
    ...['apply', 'waive'].map((verdict) => step('rule-ill-effect', { verdict, reason: 'So be it' })),
  ];
  const tested = [
    ...[1, 2, 3, 4, 95, 96].map((roll) => hero.act(1, TEST, ({ test }) => test.roll === roll)),
    ...range(97, 100).flatMap((roll) =>
      [-1, 0].map((margin) =>
        hero.act(1, TEST, ({ test }) => {
          const { save } = test.illEffect ?? {};
          return test.roll === roll && save.roll + save.modifier === save.needs + margin;
        }),
      ),
    ),
  ];
  for (const point of [hero, hero.act(1, step('wild-talent', { choice: 'decline' })), ...tested]) {
    for (const action of [...rulings, TEST]) {
      const next = point.try(0, action);
      if (next) miss(next);
    }
  }
}

function items() {
  group(`${ID}: magic items`);
  const hero = made(open(ID), human('fighter'));
  const ROLL = step('roll-item');
  const seen = new Set();
  for (const roll of range(1, 100)) {
    const { category, lookups } = hero.act(1, ROLL, (result) => result.roll === roll).result;
    if (seen.has(category)) continue;
    seen.add(category);
    for (const { table } of lookups.filter(({ subtable }) => subtable)) {
      for (const face of range(1, table === 110 ? 10 : 6))
        hero.act(1, ROLL, (_, dice) => facesOf(dice, `Table ${table}, subtable`)[0] === face);
    }
  }
  for (const [type, bonus] of [
    [19, 20],
    [20, 1],
  ]) {
    hero.act(1, ROLL, (_, dice) => facesOf(dice, 'Table 105')[0] === type && facesOf(dice, 'Table 106')[0] === bonus);
  }
  const full = hero.act(0, step('set-item-count', { count: 20 }));
  for (const item of [20, 21]) full.try(0, step('name-item', { item, name: 'A ring' }));
  const picked = [2, 3].reduce((point, item) => point.act(0, step('name-item', { item, name: 'A ring' })), full);
  picked.act(0, step('set-item-count', { count: 2 })).pin();
  const moves = MOVES[ID].filter(([, type]) => /item|presets/.test(type));
  for (const _ of range(1, 30)) hero.wander(10, moves);
}

function party() {
  group(`${ID}: the party that a new character is measured against`);
  const moves = MOVES[ID].filter(([, type]) =>
    /member|veteran|presets|xp|levels|details|death|void|hand-over|revive/.test(type),
  );
  const probe = (point) => {
    for (const seat of [1, 2]) point.try(seat, { type: 'roll-character' });
  };
  for (const career of [
    human('fighter'),
    human('thief'),
    human('fighter', 'mage'),
    { race: 'elf', classes: ['fighter', 'mage'] },
  ]) {
    for (const sharing of ['levels', 'experience']) {
      const built = tryBuild(open(ID, { startingLevel: 6, sharing, charactersPerPlayer: 2 }), career);
      for (const from of [built, built.act(1, DETAILS)]) {
        const point = from.act(0, { type: 'change-options', options: { startingLevel: 9, sharing: 'experience' } });
        probe(point);
        for (const _ of range(1, 2)) point.wander(10, moves, probe);
      }
    }
  }
  const member = { type: 'list-member', name: 'Oda', classes: ['thief'], levels: [3] };
  const fighter = made(open(ID, { sharing: 'experience' }), human('fighter')).act(0, { type: 'award-xp', xp: 900 });
  const updated = fighter.act(0, step('update-levels', { levels: [3], xp: [100] }));
  probe(updated.act(0, { type: 'take-back-xp', xp: 900 }));
  const tied = updated.act(0, { ...member, xp: [100] });
  tied.act(0, { type: 'mark-veteran', seat: 2, veteran: true }).act(2, { type: 'roll-character' });
  let point = open(ID);
  for (const count of range(0, 4)) {
    point.try(0, { ...member, classes: house.CLASS_IDS.slice(0, count), levels: Array(count).fill(1) });
  }
  for (const _ of range(1, 100)) point = point.act(0, member);
  point.try(0, member);
  point.act(0, { ...member, member: 100 });
  point.act(0, { type: 'unlist-member', member: 100 }).act(0, member).act(0, { type: 'unlist-member', member: 101 });
}

export function houseDice() {
  levels();
  scores();
  talents();
  items();
  party();
}
