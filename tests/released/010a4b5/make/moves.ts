// What someone at the table might try next. Many moves are legal, and the rest only just miss.
import { between, chance, maybe, pick, several } from '../../ac75f81/make/random.ts';
import { core, vector } from './release.ts';

const name = () => pick(['Bryn', 'Zoë', 'O’Hara', '李 明', 'مريم', '🎲 Pip', '<b>Ned</b>', '=1+1']);
const note = () => pick(['Fell down a well', 'Said "no", twice', 'Ищет выход', '[b]Bold[/b] & *plain*']);
const flag = () => chance(0.5);
const scores = () =>
  Object.fromEntries(['str', 'int', 'wis', 'dex', 'con', 'cha'].map((each) => [each, between(9, 18)]));
const seatIn = ({ seats }) => between(0, seats.length - 1);
const latest = (list) => Math.max(1, list.length - pick([0, 0, 0, 1, 2]));
const NOTATIONS = [
  ...vector('notation-2').flatMap(({ action }) => action.notation ?? []),
  '1d20',
  '3d6',
  '1d0',
  '2d6r1',
];
const notation = () => pick(NOTATIONS);
const rolls = () => several(1, 3, () => ({ notation: notation(), label: maybe(note()) }));
export const TABLES = vector('tables').find(({ action }) => action.type === 'save-tables').action.tables;
const table = () => pick(TABLES).name;
const modifier = () => maybe(between(-3, 3));

function anyCharacter({ characters }, suits = () => true) {
  const living = characters.filter((each) => each.status === 'alive' && suits(each));
  return pick(chance(0.85) && living.length > 0 ? living : characters) ?? { seat: 1, number: 1, holder: 1, data: {} };
}
const refs = (campaign) => several(1, 3, () => anyCharacter(campaign)).map(({ seat, number }) => ({ seat, number }));

/** Each of these makes a move's maker, which gives the acting seat and the action's fields. */
const byDm = (fields) => (campaign) => [chance(0.95) ? 0 : seatIn(campaign), fields(campaign)];
const byAnyone = (fields) => (campaign) => [seatIn(campaign), fields(campaign)];
const onCharacter = (dmOdds, fields, suits) => (campaign) => {
  const character = anyCharacter(campaign, suits);
  const by = chance(dmOdds) ? 0 : chance(0.9) ? character.holder : seatIn(campaign);
  return [by, { seat: character.seat, character: character.number, ...fields(character, campaign) }];
};
const byHolder = (fields, suits) => onCharacter(0.2, fields, suits);
const ruledOn = (fields, suits) => onCharacter(0.95, fields, suits);
const onTheFallen = (fields) => (campaign) =>
  ruledOn(fields)({ ...campaign, characters: campaign.characters.filter(({ status }) => status !== 'alive') });

/** Each move is its weight, its type and its maker. */
const DICE = [
  [2, 'roll-dice', byAnyone(() => ({ notation: notation(), label: maybe(note()) }))],
  [1, 'roll-set', byAnyone(() => ({ rolls: rolls(), name: maybe(note()) }))],
  [1, 'save-roll', byAnyone(() => ({ name: pick(['Axe', 'Bow']), rolls: rolls() }))],
  [1, 'forget-roll', byAnyone(() => ({ name: pick(['Axe', 'Bow']) }))],
  [1, 'call-roll', byDm(() => ({ notation: notation(), label: note() }))],
  [2, 'answer-call', byAnyone(({ calls }) => ({ call: latest(calls), modifier: modifier() }))],
  [
    1,
    'add-monsters',
    byDm(({ calls }) => ({ call: latest(calls), name: name(), count: maybe(2), modifier: modifier() })),
  ],
  [1, 'close-call', byDm(({ calls }) => ({ call: latest(calls) }))],
  [1, 'seal-roll', byDm(() => ({ notation: notation(), label: maybe(note()) }))],
  [1, 'seal-roll', byDm(() => ({ table: table(), modifier: modifier() }))],
  [1, 'reveal-roll', byDm(({ seals }) => ({ number: latest(seals) }))],
  [2, 'save-tables', byDm(() => ({ tables: TABLES.map((each) => ({ ...each, open: maybe(flag()) })) }))],
  [1, 'remove-table', byDm(() => ({ table: table() }))],
  [1, 'open-table', byDm(() => ({ table: table(), open: flag() }))],
  [2, 'roll-table', byAnyone(() => ({ table: table(), modifier: modifier(), label: maybe(note()) }))],
  [1, 'rename-seat', byDm((campaign) => ({ seat: seatIn(campaign), name: `${name()} ${between(1, 3)}` }))],
];

const xp = (campaign) => ({ xp: between(1, 9000), characters: maybe(refs(campaign), 0.3) });
const hp = () => ({ [pick(['damage', 'healing', 'currentHp'])]: between(1, 6) });
const belongings = () => ({
  gold: maybe(between(0, 99)),
  weapons: maybe('Maul 1d8'),
  gear: maybe('Rope\nLamp'),
  notes: maybe(note()),
});

const LIVES = [
  [8, 'roll-character', byAnyone(() => ({ count: maybe(2, 0.2) }))],
  [1, 'grant-characters', byDm(() => ({ count: 1 }))],
  [3, 'record-death', onCharacter(0.7, () => ({ epitaph: maybe(note()) }))],
  [1, 'record-death', onTheFallen(() => ({}))],
  [1, 'record-deaths', byDm((campaign) => ({ characters: refs(campaign), epitaph: maybe(note()) }))],
  [2, 'retire-character', byHolder(() => ({ note: maybe(note()) }))],
  [1, 'retire-character', onTheFallen(() => ({}))],
  [3, 'revive-character', onTheFallen(() => ({}))],
  [1, 'void-character', ruledOn(() => ({ reason: note(), replace: maybe(flag()) }))],
  [1, 'void-character', onTheFallen(() => ({ reason: note(), replace: maybe(flag()) }))],
  [2, 'hand-over', ruledOn((_, campaign) => ({ to: seatIn(campaign) }))],
  [1, 'set-role', ruledOn(() => ({ role: pick(['player', 'henchman']) }))],
  [2, 'award-xp', byDm(xp)],
  [1, 'take-back-xp', byDm(xp)],
  [2, 'share-xp', byDm((campaign) => ({ total: between(1, 60_000), characters: maybe(refs(campaign)) }))],
  [4, 'gain-level', byHolder(() => ({}))],
  [1, 'change-options', byDm(() => ({ options: { replacements: pick(['granted', 'each-death', 'all-dead']) } }))],
  [1, 'call-roll', byDm((campaign) => ({ notation: '1d20', label: note(), characters: refs(campaign) }))],
  [2, 'answer-call', byHolder((_, { calls }) => ({ call: latest(calls), modifier: modifier() }))],
];

const sheet = (armour) => () => ({ ...maybe(hp()), ...belongings(), ...armour() });
const armoured = () => ({ wearing: maybe('leather'), shield: maybe(flag()), acBonus: maybe(between(-1, 2)) });
const member = () => maybe(between(1, 2));
const oseClass = () => pick(['fighter', 'cleric', 'thief', 'magic-user', 'elf', 'dwarf', 'halfling']);

const OSE = [
  [3, 'write-sheet', byHolder(sheet(armoured))],
  [3, 'advance', byHolder(() => ({ class: oseClass() }))],
  [2, 'gain-level', byHolder(({ data }) => ({ class: data.advancement?.class }))],
  [
    8,
    'take-class',
    byHolder(
      () => ({
        class: oseClass(),
        spell: maybe('Sleep', 0.3),
        name: maybe(name()),
        scores: maybe({ [pick(['str', 'int', 'wis'])]: between(9, 13) }, 0.4),
      }),
      ({ data }) => !data.peasant && !data.advancement,
    ),
  ],
  [
    2,
    'change-options',
    byDm(() => ({
      options: {
        startAt: pick(['level-0', 'level-1-after-funnel', 'level-1']),
        subPar: pick(['stands', 'all-low', 'all-low-or-two-very-low']),
      },
    })),
  ],
  [
    2,
    'list-member',
    byDm(() => ({
      ...{ member: member(), name: name(), class: oseClass(), level: between(1, 12), xp: maybe(between(0, 90_000)) },
      ...{ hp: between(1, 40), scores: scores(), alignment: 'Neutral' },
    })),
  ],
  [1, 'unlist-member', byDm(() => ({ member: between(1, 3) }))],
];

export function anyBuild({ data }) {
  const race = pick(['human', 'elf', 'dwarf', 'half-elf']);
  const classes = pick(core.classSets(race));
  const { picks, assign } = (data.pools && core.arrangeFor(data.pools, classes, race)) || {};
  return { picks, assign, race, classes, alignment: pick(core.alignmentsFor(classes)), name: name() };
}

const isMade = ({ data }) => data.details;
const HOUSE = [
  [3, 'write-sheet', byHolder(sheet(armoured), isMade)],
  [10, 'build', byHolder(anyBuild, ({ data }) => data.pools && !data.build)],
  [
    8,
    'roll-details',
    byHolder(
      () => ({}),
      ({ data }) => data.build && !data.details,
    ),
  ],
  [4, 'gain-level', byHolder(({ data }) => ({ class: pick(data.build?.classes ?? ['thief']) }), isMade)],
  [
    2,
    'update-levels',
    ruledOn(({ data }) => ({ levels: data.build?.classes.map(() => between(1, 6)), hp: maybe(20) }), isMade),
  ],
  [2, 'set-presets', byDm(() => ({ xp: maybe(between(0, 9000)), items: maybe(between(0, 3)) }))],
  [
    3,
    'list-member',
    byDm(() => ({
      ...{ member: member(), name: name(), classes: ['thief'], levels: [between(1, 6)] },
      ...maybe({ hp: between(1, 40), race: 'halfling', scores: scores() }),
    })),
  ],
];

/** A legal answer to the question that a character's recipe waits on, or now and then one that is off. */
export function choiceFor({ data }, campaign) {
  if (!data.asks) return { choice: 1, picks: [0] };
  const picks = core.anyAnswer(core.runOf(campaign, data), (sides) => between(1, sides));
  return { choice: data.answered + 1, picks: chance(0.85) ? picks : picks.map((each) => each + 1) };
}

const RECIPE = [
  [3, 'write-sheet', byHolder(sheet(() => ({})))],
  [40, 'make-choice', byHolder(choiceFor, ({ data }) => data.asks)],
  [2, 'name-character', byHolder(() => ({ name: name() }))],
  [2, 'gain-level', byHolder(() => ({ class: 'Scout' }))],
];

const MOVES = {
  'dice-only': DICE,
  'ose-level0': [...LIVES, ...OSE],
  'adnd2e-house': [...LIVES, ...HOUSE],
  recipe: [...LIVES, ...RECIPE],
};

/** The acting seat, and the action. */
export function anyMove(campaign) {
  const [, type, make] = pick(MOVES[campaign.ruleset.id].flatMap((move) => Array(move[0]).fill(move)));
  const [by, fields] = make(campaign);
  return [by, JSON.parse(JSON.stringify({ type, ...fields }))];
}
