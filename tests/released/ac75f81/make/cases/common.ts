import { anyOptions, MOVES, playerNames } from '../moves.ts';
import { anyNotation, EDGES, mistyped } from '../notation.ts';
import { pick, range } from '../random.ts';
import { core } from '../release.ts';
import { missCharacters, missOpening, nearMisses } from './near-misses.ts';
import { group, nextProof, open } from './point.ts';

/** Whether a d1,000,000 must pass over one of a proof's first ten words. */
function skipsWord(proof) {
  const words = core.faceStream(proof);
  return range(1, 10).some(() => words(2 ** 32) > 4_294_000_000);
}

export function notation() {
  group('notation');
  const point = open('dice-only');
  const roll = (text, wanted) => point.try(1, { type: 'roll-dice', notation: text }, wanted);
  const slips = range(1, 900).map(() => mistyped(pick([anyNotation().slice(0, 20), pick(EDGES)])));
  for (const text of new Set([...EDGES, ...range(1, 250).map(anyNotation), ...slips])) roll(text);
  roll('200d2!', (_, [{ faces }]) =>
    faces
      .slice(200)
      .join('')
      .includes(`1${'2'.repeat(20)}1`),
  );
  let proof = nextProof();
  while (!skipsWord(proof)) proof = nextProof();
  roll('12d1000000', { proof });
}

export function fields() {
  for (const { id } of core.RULESETS) {
    group(`${id}: random play, with each field at its bounds`);
    const miss = nearMisses();
    missOpening(open(id));
    for (const _ of range(1, id === 'dice-only' ? 2 : 10))
      open(id, anyOptions(id)).wander(id === 'adnd2e-house' ? 220 : 120, undefined, miss);
  }
  group('times');
  const { from, action } = open('dice-only');
  const time = '2030-01-15T12:30:30.123Z';
  const digits = [5, 8, 11, 14, 17].flatMap((at) =>
    range(0, 61).map((value) => time.slice(0, at) + String(value).padStart(2, '0') + time.slice(at + 2)),
  );
  const slips = range(0, time.length).flatMap((at) =>
    ['', 'x', '-'].flatMap((slip) => [0, 1].map((cut) => time.slice(0, at) + slip + time.slice(at + cut))),
  );
  for (const expires of new Set([...digits, ...slips, '2030-01-15T12:30:30Z'])) from.try(0, { ...action, expires });
  group('control characters and white space');
  missCharacters(open('dice-only'));
}

const FATES = {
  die: { type: 'record-death' },
  revive: { type: 'revive-character' },
  retire: { type: 'retire-character' },
  void: { type: 'void-character', reason: 'A slip' },
  spare: { type: 'hand-over', to: 0 },
};
/** Too long for random play to hit on. Each follows a first roll of two characters. */
const STORIES = [
  'die 1, roll, revive 1, die 1, die 2',
  'die 1, die 2, roll, roll, retire 3, die 4, revive 4, revive 1',
  'die 1, die 2, roll, roll, spare 1, spare 2, retire 3, die 4',
  'die 1, void 2, revive 1, roll, die 3, die 1, revive 3',
  'retire 1, die 2, revive 1, revive 2',
];

export function allowances() {
  group('allowances and replacements');
  const probe = (point) => {
    if (point.action.type === 'roll-character') return;
    const left = core.charactersLeft(point.campaign, 1);
    for (const count of [left, left + 1]) if (count > 0) point.try(1, { type: 'roll-character', count });
  };
  for (const replacements of ['each-death', 'all-dead']) {
    for (const story of STORIES) {
      let point = open('adnd2e-house', { replacements, charactersPerPlayer: 2 }).act(1, {
        type: 'roll-character',
        count: 2,
      });
      for (const [fate, number] of story.split(', ').map((words) => words.split(' '))) {
        const action = FATES[fate] ? { ...FATES[fate], character: Number(number) } : { type: 'roll-character' };
        point = point.try(0, { ...action, seat: 1 }) ?? point;
        probe(point);
      }
    }
  }
  for (const replacements of ['granted', 'each-death', 'all-dead', 'all-dead']) {
    for (const charactersPerPlayer of [1, 2, 3]) {
      const steady = MOVES.allowances.filter(([, type]) => type !== 'change-options');
      for (const moves of [MOVES.allowances, steady]) {
        const start = open('adnd2e-house', { replacements, charactersPerPlayer }, ['Mira']);
        start.act(1, { type: 'roll-character', count: charactersPerPlayer }).wander(40, moves, probe);
      }
    }
  }
}

export function limits() {
  group('the largest campaign');
  const id = 'adnd2e-house';
  let point = open(id, { charactersPerPlayer: 200 }, playerNames(99));
  for (const count of [100, 101]) point.from.try(0, { ...point.action, players: playerNames(count) });
  point = point.act(0, { type: 'add-seat', name: 'Last', characters: 200 });
  point.try(0, { type: 'add-seat', name: 'One more' });
  for (const seats of [range(0, 100), [...range(0, 100), 1], [101]])
    point.try(0, { type: 'call-roll', notation: 'd6', label: 'Listen', seats });
  point = point.act(0, { type: 'grant-characters', count: 50 });
  for (const seat of [100, ...range(0, 8)]) {
    for (const count of [50, 50, 50, 49]) point = point.act(seat, { type: 'roll-character', count });
    point.try(seat, { type: 'roll-character', count: 2 });
    if (seat === 8) point.try(9, { type: 'roll-character', count: 2 });
    point = point.act(seat, { type: 'roll-character' });
  }
  point.try(9, { type: 'roll-character' });
  point.act(100, { type: 'retire-character', character: 200 });
  const everyone = point.campaign.characters.map(({ seat, number }) => ({ seat, number }));
  for (const characters of [everyone, [...everyone, everyone[0]]])
    point.try(0, { type: 'award-xp', xp: 1, characters });

  group('a seat with an allowance of its own, and a seat at the limit');
  const added = open(id, { charactersPerPlayer: 3 }).act(0, { type: 'add-seat', name: 'Ash', characters: 3 });
  added
    .act(3, { type: 'roll-character', count: 3 })
    .act(0, { type: 'change-options', options: { charactersPerPlayer: 1 } })
    .try(3, { type: 'roll-character' });
  let full = open(id, { charactersPerPlayer: 200, replacements: 'all-dead' }).act(0, {
    type: 'grant-characters',
    count: 1,
  });
  for (const _ of range(1, 4)) full = full.act(1, { type: 'roll-character', count: 50 });
  for (const character of range(2, 200)) full = full.act(1, { type: 'retire-character', character });
  full.act(0, { type: 'record-death', seat: 1, character: 1 });

  group('seats of one name');
  const pair = open(id);
  for (const name of ['Mira', 'Tom', 'The DM', 'Ash']) {
    pair.try(0, { type: 'add-seat', name });
    for (const players of [[name], ['Mira', 'Tom', name]]) pair.from.try(0, { ...pair.action, players });
  }

  group('every seat closed');
  const closed = open(id, {}, ['Mira']).act(0, { type: 'close-seat', seat: 1 });
  for (const seats of [undefined, [0], [1]])
    closed.try(0, { type: 'call-roll', notation: 'd6', label: 'Listen', seats });
  closed.wander(40, MOVES.allowances);
}
