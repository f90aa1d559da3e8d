// What random play seldom meets. A move is the acting seat and the action, or a function of the campaign that gives them.
import { anyBuild, choiceFor, TABLES } from './moves.ts';

const onMiras = (by, type, character, more) => [by, { type, seat: 1, character, ...more }];

export const SEALED_TABLE = [
  [0, { type: 'save-tables', tables: TABLES }],
  [0, { type: 'seal-roll', table: TABLES[0].name, modifier: 2 }],
  [0, { type: 'reveal-roll', number: 1 }],
];

/** Orders of events in which version 2 corrects a seat's replacements. */
export const FATES = [
  [1, { type: 'roll-character', count: 2 }],
  onMiras(0, 'record-death', 1),
  onMiras(0, 'hand-over', 2, { to: 2 }),
  onMiras(0, 'hand-over', 2, { to: 1 }),
  onMiras(1, 'retire-character', 2),
  onMiras(0, 'retire-character', 2),
  onMiras(0, 'revive-character', 2),
  onMiras(0, 'void-character', 2, { reason: 'A slip', replace: false }),
];

const scores = { str: 12, int: 9, wis: 9, dex: 13, con: 13, cha: 9 };
const hob = { type: 'list-member', name: 'Old Hob', class: 'thief', level: 2, hp: 7, scores, alignment: 'Neutral' };
const fighter = (character, more) => onMiras(1, 'take-class', character, { class: 'fighter', ...more });

/** Trades two points of INT or WIS for one of STR, where the dice allow it. */
const trade = (character, ability) => (campaign) => {
  const { abilityDice } = campaign.characters[character - 1].data;
  const rolled = (name) => abilityDice[name].reduce((sum, face) => sum + face);
  return fighter(character, { scores: { str: rolled('str') + 1, [ability]: rolled(ability) - 2 } });
};

export const FIRST_LEVEL = [
  [1, { type: 'roll-character', count: 4 }],
  onMiras(1, 'take-class', 1, { class: 'magic-user', spell: 'Sleep', name: 'Ysolde' }),
  ...[2, 3, 4].flatMap((character) => [trade(character, 'int'), trade(character, 'wis')]),
  [0, { type: 'award-xp', xp: 6000 }],
  onMiras(1, 'gain-level', 1, { class: 'magic-user' }),
  onMiras(1, 'write-sheet', 1, { currentHp: 1 }),
  [0, hob],
  [0, { ...hob, member: 1, level: 3 }],
];

/** Version 1 would change a made character's items with the preset, and let XP fall to a level's base. */
export const HOUSE_RULINGS = [
  [1, { type: 'roll-character' }],
  ...Array(6).fill(({ characters }) => onMiras(1, 'build', 1, anyBuild(characters[0]))),
  onMiras(1, 'roll-details', 1),
  [0, { type: 'set-presets', items: 3 }],
  [0, { type: 'award-xp', xp: 9000 }],
  ({ characters }) => onMiras(0, 'update-levels', 1, { levels: characters[0].data.build.classes.map(() => 1) }),
  [0, { type: 'list-member', name: 'Old Hob', classes: ['thief'], levels: [4], xp: [9000] }],
  [0, { type: 'list-member', member: 1, name: 'Old Hob', classes: ['thief'], levels: [4] }],
];

const choices = Array(14).fill((campaign) => onMiras(1, 'make-choice', 1, choiceFor(campaign.characters[0], campaign)));

export const CAREER = [
  [1, { type: 'roll-character' }],
  ...choices,
  [0, { type: 'award-xp', xp: 200 }],
  ...Array(3).fill(onMiras(1, 'gain-level', 1)),
  ...choices.slice(-2),
  ...[{ currentHp: 1 }, { damage: 1 }, { healing: 1 }].map((hp) => onMiras(1, 'write-sheet', 1, hp)),
];
