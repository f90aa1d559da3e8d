import * as z from 'zod';
import { houseViews } from '../../../src/features/adnd2e/views.ts';
import { NEWEST_VERSION } from '../../../src/rules/format.ts';
import { ABILITIES } from '../../../src/rules/rulesets/abilities.ts';
import { adnd2eHouse } from '../../../src/rules/rulesets/adnd2e-house/index.ts';
import { isFirst } from '../../../src/rules/rulesets/adnd2e-house/party.ts';
import { poolSizes } from '../../../src/rules/rulesets/adnd2e-house/pools.ts';
import { newCharacter } from '../../../src/rules/rulesets/character.ts';
import { readAsked } from '../../../src/text/tidy.ts';
import { scripted, threeDice } from '../../support/dice.ts';

export const rules = adnd2eHouse.characters;
export const views = houseViews.characters;
const v = NEWEST_VERSION;
export const IN_ORDER = { str: 0, int: 1, wis: 2, dex: 3, con: 4, cha: 5 };

/** A game with no log or seats to check: it calls the ruleset as a campaign would. */
export class Table {
  entries = 0;

  constructor(options = {}) {
    const seats = ['DM', 'Mira', 'Tom', 'Ash'].map((name) => ({ name }));
    this.game = { options: { ...houseViews.defaults, ...options }, shared: adnd2eHouse.shared, seats, characters: [] };
  }

  entry() {
    return `entry-${++this.entries}`;
  }

  rule(type, fields) {
    const ruling = adnd2eHouse.rulings[type];
    const action = readAsked(z.strictObject(ruling.fields), fields);
    const {
      shared,
      result,
      changed = [],
    } = ruling.plan({ game: this.game, entry: this.entry(), v }, action).resolve(scripted([]));
    for (const character of changed) {
      const known = this.game.characters.find(
        ({ seat, number }) => seat === character.seat && number === character.number,
      );
      if (known) Object.assign(known, character);
      else this.game.characters.push(character);
    }
    this.game.shared = shared;
    return houseViews.rulings[type].describe(action, result, this.game.seats);
  }

  list(name, id, level, more = {}) {
    return this.rule('list-member', { name, classes: [id].flat(), levels: [level].flat(), ...more });
  }

  rollWith(dice, seat = 1) {
    const entry = this.entry();
    const { data, result } = rules.roll({ game: this.game, seat, entry, v }, dice);
    const number = this.game.characters.filter((each) => each.seat === seat).length + 1;
    const character = newCharacter({ seat, number }, entry, data);
    this.game.characters.push(character);
    return new Hero(this, character, { result, dice: dice.groups });
  }

  /** Rolls pools whose best three give these scores in order, and 12 for any not named. */
  roll(scores = {}, { seat = 1, after = [] } = {}) {
    const sizes = poolSizes(isFirst(this.game, seat), this.game.options.seventhScore === 'comeliness');
    const faces = sizes.flatMap((size, pool) => [
      ...threeDice(scores[ABILITIES[pool] ?? 'com'] ?? 12),
      ...Array(size - 3).fill(1),
    ]);
    return this.rollWith(scripted([...faces, ...after]), seat);
  }

  rollLater(scores = {}, after = []) {
    this.rule('mark-veteran', { seat: 1, veteran: true });
    return this.roll(scores, { after });
  }
}

class Hero {
  constructor(table, character, last) {
    Object.assign(this, { table, character, last });
  }

  plan(type, fields = {}) {
    const step = rules.steps[type];
    const action = readAsked(z.strictObject(step.fields), fields);
    const entry = this.table.entry();
    return {
      action,
      entry,
      ...step.plan({ game: this.table.game, character: this.character, entry, v }, action),
    };
  }

  resolve(type, { resolve, ...plan }, dice) {
    const { data, result, role = this.character.role } = resolve(dice);
    Object.assign(this.character, { data, role });
    this.last = { ...plan, result, dice: dice.groups, words: views.steps[type].describe(plan.action, result) };
    return this;
  }

  act(type, fields = {}, faces = [], rest = undefined) {
    return this.resolve(type, this.plan(type, fields), scripted(faces, rest));
  }

  build(race = 'human', classes = 'fighter', more = {}) {
    return this.act('build', {
      assign: IN_ORDER,
      race,
      classes: [classes].flat(),
      alignment: 'N',
      name: 'Bryn',
      ...more,
    });
  }

  /** Dice past those given show 2. */
  details(faces = []) {
    return this.act('roll-details', {}, faces, 2);
  }

  get sheet() {
    return views.sheet(this.table.game, this.character);
  }

  get levels() {
    return this.sheet.classes.map(({ level }) => level);
  }

  get xp() {
    return this.sheet.classes.map(({ xp }) => xp);
  }

  /** The last draw, as "2d10 Hit points (fighter)". */
  get thrown() {
    return this.last.dice.map(({ label, sides, faces }) => `${faces.length}d${sides} ${label}`);
  }

  line(label) {
    const { scores, sections } = this.sheet;
    return [...scores, ...sections.flatMap(({ lines }) => lines)].find((line) => line.label === label);
  }

  tasks(on) {
    return views.tasks(this.table.game, this.character).flatMap((task) => (task.on === on ? [task.text] : []));
  }
}

export const atLevel = (startingLevel, options = {}) => new Table({ startingLevel, ...options });
