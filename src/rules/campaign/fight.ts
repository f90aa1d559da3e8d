// The fight that is on: who is in it, and in what order. One that has ended leaves only its call in the state.
import { refuse } from '../refusal.ts';
import type { Character } from '../rulesets/ruleset.ts';
import { characterOf, isSame } from './characters.ts';
import type { MonsterFigures } from './monsters.ts';
import { seatOf } from './seats.ts';
import { type Call, type Campaign, DM } from './state.ts';

/** Monsters that were added together, with figures. */
export interface Pack {
  /** The first one's number in the call. */
  first: number;
  count: number;
  hash: string;
  box: string;
  shown?: MonsterFigures;
}

export interface FighterMarks {
  note?: string;
  /** Of one who has no hit points on a sheet. */
  wounds?: number;
  out?: boolean;
}

/** Damage or healing, with what it takes to undo it. */
export interface Blow {
  entry: string;
  fighter: string;
  kind: 'damage' | 'healing';
  amount: number;
  /** How many wounds it added, and to which sheet if any. */
  wounds: number;
  character: { seat: number; number: number } | null;
  wasOut?: boolean;
}

export interface Fight {
  call: number;
  order: 'high' | 'low';
  round: number;
  /** Whose turn it is. Null until the round's first turn. */
  turn: string | null;
  /** How often the turn has moved. */
  passes: number;
  /** The entries that began the last round, if there was one, and this one. */
  starts: string[];
  marks: Readonly<Record<string, FighterMarks>>;
  packs: Pack[];
  /** The latest, which can still be undone. */
  blows: Blow[];
}

export interface Fighter {
  /** `seat/2`, `character/2/1` or `monster/3`. */
  id: string;
  /** The seat that plays it. A monster's is the DM. */
  seat: number;
  /** A seat fights as its one living character, if it has just one. */
  character: Character | undefined;
  initiative: number | undefined;
  takesTurns: boolean;
}

export function newFight(campaign: Campaign, call: number, order: Fight['order'], entry: string): Fight {
  if (campaign.fight) refuse('not-now', 'A fight is on already. End it first.');
  return { call, order, round: 1, turn: null, passes: 0, starts: [entry], marks: {}, packs: [], blows: [] };
}

export function fightOf(campaign: Campaign): Fight {
  return campaign.fight ?? refuse('not-now', 'No fight is on.');
}

/** In the order of their turns: ties as called with monsters last, and then those who have not rolled. */
export function fightersOf(campaign: Campaign, { call: number, order, marks }: Fight): Fighter[] {
  const call = campaign.calls[number - 1] as Call;
  const fighter = (id: string, seat: number, character?: Character, initiative?: number): Fighter => {
    const isAble = !seatOf(campaign, seat).closed && (character?.status ?? 'alive') === 'alive';
    return { id, seat, character, initiative, takesTurns: isAble && !marks[id]?.out };
  };
  const living = Map.groupBy(
    campaign.characters.filter(({ status }) => status === 'alive'),
    ({ holder }) => holder,
  );
  const bySeat = new Map(call.answers.map(({ seat, total }) => [seat, total]));
  const all = [
    ...call.seats.map((seat) => {
      const [only, other] = seat === DM ? [] : (living.get(seat) ?? []);
      return fighter(`seat/${seat}`, seat, other ? undefined : only, bySeat.get(seat));
    }),
    ...call.characters.map((ref) => {
      const character = characterOf(campaign, ref);
      const answer = call.answers.find((each) => isSame(each.character, ref));
      return fighter(`character/${ref.seat}/${ref.number}`, character.holder, character, answer?.total);
    }),
    ...call.monsters.map(({ total }, index) => fighter(`monster/${index + 1}`, DM, undefined, total)),
  ];
  const rank = ({ initiative = 0 }: Fighter): number => (order === 'high' ? -initiative : initiative);
  const rolled = all.filter(({ initiative }) => initiative !== undefined).toSorted((a, b) => rank(a) - rank(b));
  return [...rolled, ...all.filter(({ initiative }) => initiative === undefined)];
}

export function fighterOf(campaign: Campaign, fight: Fight, id: string): Fighter {
  return (
    fightersOf(campaign, fight).find((each) => each.id === id) ?? refuse('not-found', 'That one is not in the fight.')
  );
}

/** A monster's pack, and its place in that from 0. */
export function packOf({ packs }: Fight, id: string): { pack: Pack; place: number } | undefined {
  const number = id.startsWith('monster/') ? Number(id.slice('monster/'.length)) : 0;
  const pack = packs.find(({ first, count }) => first <= number && number < first + count);
  return pack && { pack, place: number - pack.first };
}
