// What someone at the table might try next. Most moves are legal, and the rest only just miss.
import { anyNotation } from './notation.ts';
import { between, chance, maybe, pick, range, several, shuffled } from './random.ts';
import { core, house, ose } from './release.ts';

const NAMES = ['Bryn', 'Zoë', 'Ægir', 'O’Hara', '李 明', 'مريم', 'Ўладзь', '🎲 Pip', '<b>Ned</b>', '=1+1', '__proto__'];
const NOTES = ['Fell down a well', 'Said "no", twice', 'Ищет выход', '[b]Bold[/b] & *plain*', '👩‍👩‍👧 at home', ''];
const name = () => pick(NAMES);
const note = () => pick(NOTES);
const xp = () => pick([0, 1, between(2, 3000), between(3000, 60_000), between(60_000, 4_000_000)]);
const flag = () => chance(0.5);
const seatIn = (campaign) => between(0, campaign.seats.length - (chance(0.95) ? 1 : 0));
const callIn = ({ calls }) => Math.max(1, calls.length + pick([-2, -1, 0, 0, 0, 0, 0, 1]));
const partOf = (object, odds) => Object.fromEntries(Object.entries(object).filter(() => chance(odds)));

export const playerNames = (count) => range(1, count).map((seat) => `${name()} ${seat}`);

export function anyOptions(rulesetId) {
  const own = {
    'ose-level0': {
      demihumans: chance(0.7),
      alignmentStands: flag(),
      advancePerPlayer: between(0, 2),
      rerollLowHitDie: flag(),
    },
    'adnd2e-house': {
      startingLevel: between(1, pick([4, 10, 20])),
      seventhScore: pick(['left-over', 'comeliness']),
      sharing: pick(['levels', 'experience']),
      stopAtBase: flag(),
      maxHpAtLevel1: flag(),
    },
  };
  return {
    charactersPerPlayer: between(1, 3),
    replacements: pick(['granted', 'each-death', 'all-dead']),
    ...own[rulesetId],
  };
}

function anyCharacter({ characters }, suits = () => true) {
  const living = characters.filter((each) => each.status === 'alive' && suits(each.data));
  return pick(chance(0.85) && living.length > 0 ? living : characters) ?? { seat: 1, number: 1, holder: 1 };
}

/** Each of these makes a move's maker, which gives the acting seat and the action's fields. */
const byDm = (fields) => (campaign) => [chance(0.96) ? 0 : seatIn(campaign), fields(campaign)];
const byAnyone = (fields) => (campaign) => [seatIn(campaign), fields(campaign)];
const onCharacter = (dmOdds, fields, suits) => (campaign) => {
  const character = anyCharacter(campaign, suits);
  const by = chance(dmOdds) ? 0 : chance(0.9) ? character.holder : seatIn(campaign);
  const seat = by === character.seat ? maybe(by, 0.2) : character.seat;
  return [by, { seat, character: character.number, ...fields(character.data) }];
};
const byHolder = (fields, suits) => onCharacter(0.2, fields, suits);
const ruledOn = (fields, suits) => onCharacter(0.95, fields, suits);

const onTheFallen = (fields) => (campaign) => {
  const fallen = campaign.characters.filter(({ status }) => status === 'dead' || status === 'retired');
  return ruledOn(fields)(fallen.length > 0 && chance(0.85) ? { ...campaign, characters: fallen } : campaign);
};

const xpChange = byDm((campaign) => ({
  xp: xp(),
  characters: maybe(several(1, 3, () => anyCharacter(campaign)).map(({ seat, number }) => ({ seat, number }))),
}));

/** Each move is its weight, its type and its maker. */
const SEATING = [
  [1, 'add-seat', byDm(({ seats }) => ({ name: `${name()} ${seats.length}`, characters: maybe(between(0, 3)) }))],
  [1, 'close-seat', byDm((campaign) => ({ seat: seatIn(campaign) }))],
  [3, 'reopen-seat', byDm(({ seats }) => ({ seat: Math.abs(seats.findIndex(({ closed }) => closed)) }))],
  [1, 'reissue-key', byDm((campaign) => ({ seat: pick([0, seatIn(campaign)]), invitesToo: maybe(flag()) }))],
];
const OPTIONS = [[3, 'change-options', byDm(({ ruleset }) => ({ options: partOf(anyOptions(ruleset.id), 0.4) }))]];

const DICE = [
  [4, 'roll-dice', byAnyone(() => ({ notation: anyNotation(), label: maybe(note()) }))],
  [
    2,
    'call-roll',
    byDm((campaign) => ({
      notation: anyNotation(),
      label: note(),
      seats: maybe(several(1, 3, () => seatIn(campaign))),
    })),
  ],
  [4, 'answer-call', byAnyone((campaign) => ({ call: callIn(campaign), seat: maybe(seatIn(campaign), 0.2) }))],
  [1, 'answer-call', byDm((campaign) => ({ call: callIn(campaign), seat: seatIn(campaign) }))],
  [1, 'close-call', byDm((campaign) => ({ call: callIn(campaign) }))],
];

const LIVES = [
  [8, 'roll-character', byAnyone(() => ({ count: maybe(between(1, 3), 0.3) }))],
  [2, 'roll-character', byAnyone((campaign) => ({ seat: seatIn(campaign) }))],
  [
    1,
    'grant-characters',
    byDm((campaign) => ({ seat: maybe(seatIn(campaign), 0.7), count: between(1, 2), reason: maybe(note()) })),
  ],
  [4, 'record-death', onCharacter(0.6, () => ({ epitaph: maybe(note()) }))],
  [2, 'record-death', onTheFallen(() => ({ epitaph: maybe(note()) }))],
  [1, 'retire-character', byHolder(() => ({ note: maybe(note()) }))],
  [3, 'revive-character', onTheFallen(() => ({}))],
  [1, 'void-character', ruledOn(() => ({ reason: note(), replace: maybe(flag()) }))],
  [1, 'hand-over', (campaign) => ruledOn(() => ({ to: seatIn(campaign) }))(campaign)],
];
const EXPERIENCE = [
  [4, 'award-xp', xpChange],
  [2, 'take-back-xp', xpChange],
];

function anyTable(table) {
  let max = 0;
  const rows = several(1, 6, () => {
    const min = max + (chance(0.97) ? 1 : pick([0, 2]));
    max = min + between(0, 3);
    const weapon = { name: name(), as: maybe(pick(ose.WEAPON_IDS), 0.8), die: maybe(between(2, 20), 0.6) };
    const gear = {
      item: maybe(name()),
      weapon: maybe(weapon),
      armour: maybe(pick(ose.ARMOUR_IDS)),
      shield: maybe(true),
    };
    return { min, max, name: name(), ...(ose.isNameTable(table) ? partOf(gear, 0.02) : gear) };
  });
  return { table, rows: shuffled(rows) };
}

const level0 = (data) => !data.advancement;
const FUNNEL = [
  [
    8,
    'choose',
    byHolder((data) => ({
      name: maybe(pick([name(), data?.name])),
      alignment: maybe(pick(ose.ALIGNMENTS)),
      languages: maybe(shuffled(ose.LANGUAGES).slice(0, chance(0.8) ? data?.extraLanguages.length : between(0, 3))),
    })),
  ],
  [
    8,
    'advance',
    byHolder(
      (data) => ({
        class: data && data.race !== 'human' && chance(0.7) ? data.race : pick(ose.CLASS_IDS),
        spell: maybe(pick(ose.SPELLS), 0.2),
      }),
      level0,
    ),
  ],
  [2, 'load-tables', byDm(() => ({ tables: several(1, 3, () => anyTable(pick(ose.TABLE_IDS))) }))],
  [2, 'reset-table', byDm(({ shared }) => ({ table: pick([...Object.keys(shared.tables), pick(ose.TABLE_IDS)]) }))],
];

function anyBuild(data) {
  const race = pick(['human', ...house.RACE_IDS]);
  const sets = house.classSets(race).filter((classes) => classes.length === 1 || chance(0.5));
  const classes = pick(sets);
  const pools = shuffled(range(0, 5));
  const fitted = data && chance(0.9) && house.arrangeFor(data.pools, classes, race);
  const { picks, assign } = fitted || { assign: core.byAbility(() => pools.pop()) };
  const splits = house.legalSplits({ race, classes }, data?.basis.level ?? 1);
  const sharesLevels = data?.basis.sharing === 'levels';
  return {
    picks: maybe(picks?.map(shuffled), 0.8),
    assign,
    race,
    classes,
    alignment: pick(chance(0.9) ? house.alignmentsFor(classes) : house.ALIGNMENTS),
    name: name(),
    levels: maybe(pick(splits), sharesLevels ? 0.5 : 0.05),
    oldXp: maybe(
      between(0, data?.basis.xp ?? 0),
      !sharesLevels && house.kindOf({ race, classes }) === 'dual' ? 0.6 : 0.03,
    ),
  };
}

function levelsFor(classes) {
  const each = chance(0.9) ? classes : several(1, 3, () => 0);
  return { levels: each.map(() => between(1, pick([3, 12, 40]))), xp: maybe(each.map(xp), 0.4) };
}

const role = () => maybe(pick(['player', 'henchman']));
const unbuilt = (data) => !data.details;
const made = (data) => data.details;
const hasItem = (data) => data.items.attempts.length > 0;
const HOUSE = [
  [14, 'build', byHolder(anyBuild, unbuilt)],
  [
    7,
    'roll-details',
    byHolder(
      () => ({}),
      (data) => data.build && !data.details,
    ),
  ],
  [1, 'rename', byHolder(() => ({ name: name() }))],
  [
    4,
    'wild-talent',
    byHolder(
      () => ({ choice: chance(0.85) ? 'test' : 'decline' }),
      (data) => data.details && !data.wildTalent,
    ),
  ],
  [
    5,
    'roll-item',
    byHolder(
      () => ({}),
      (data) => data.details && data.basis.first,
    ),
  ],
  [2, 'query-item', byHolder(() => ({ reason: maybe(note()) }), hasItem)],
  [3, 'rule-item', ruledOn(() => ({ verdict: pick(['unsuitable', 'stands']), reason: maybe(note(), 0.8) }), hasItem)],
  [3, 'name-item', ruledOn(() => ({ item: between(1, 3), name: name() }), made)],
  [
    2,
    'set-item-count',
    ruledOn(
      () => ({ count: between(0, 3) }),
      (data) => data.basis.first,
    ),
  ],
  [
    3,
    'set-starting-xp',
    ruledOn(
      (data) => ({ xp: xp(), class: maybe(pick(data?.build?.classes ?? ['thief'])) }),
      (data) => data.basis.first,
    ),
  ],
  [
    2,
    'rule-ill-effect',
    ruledOn(
      () => ({ verdict: pick(['apply', 'waive']), reason: maybe(note()) }),
      (data) => data.wildTalent?.test?.illEffect,
    ),
  ],
  [
    1,
    'name-power',
    ruledOn(
      () => ({ name: name() }),
      (data) => data.wildTalent?.test?.power,
    ),
  ],
  [
    3,
    'update-levels',
    ruledOn((data) => ({ ...levelsFor(data?.build?.classes ?? [0]), hp: maybe(between(1, 99)), role: role() }), made),
  ],
  [
    2,
    'list-member',
    byDm(({ shared }) => {
      const classes = several(1, pick([1, 3]), () => pick(house.CLASS_IDS));
      const status = maybe(pick(['alive', 'dead', 'retired']));
      return {
        member: maybe(between(1, shared.listed + 1), 0.3),
        name: name(),
        classes,
        ...levelsFor(classes),
        role: role(),
        status,
      };
    }),
  ],
  [1, 'unlist-member', byDm(({ shared }) => ({ member: between(1, shared.listed + 1) }))],
  [1, 'mark-veteran', byDm((campaign) => ({ seat: seatIn(campaign), veteran: flag() }))],
  [1, 'set-presets', byDm(() => ({ xp: maybe(xp()), items: maybe(between(0, 3)) }))],
];

const EVERYWHERE = [...SEATING, ...OPTIONS, ...DICE];
export const MOVES = {
  'dice-only': [
    ...EVERYWHERE,
    ...DICE,
    ...DICE,
    ...LIVES.map(([, ...move]) => [1, ...move]),
    [1, 'award-xp', xpChange],
  ],
  'ose-level0': [...EVERYWHERE, ...LIVES, ...EXPERIENCE, ...FUNNEL],
  'adnd2e-house': [...EVERYWHERE, ...LIVES, ...EXPERIENCE, ...HOUSE, ...HOUSE],
  allowances: [...OPTIONS, ...LIVES],
  talents: [
    [2, 'roll-character', byAnyone(() => ({}))],
    ...HOUSE.filter(([, type]) => /build|details|talent|ill-effect|power/.test(type)),
  ],
};

/** The acting seat, and the action. */
export function anyMove(campaign, moves = MOVES[campaign.ruleset.id]) {
  const [, type, make] = pick(moves.flatMap((move) => Array(move[0]).fill(move)));
  const [by, fields] = make(campaign);
  return [by, JSON.parse(JSON.stringify({ type, ...fields }))];
}
