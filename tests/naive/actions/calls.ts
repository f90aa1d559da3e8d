// docs/record-format.md: "Dice". docs/record/play.md and docs/record/figures.md: "Calls".
import {
  addresses,
  type Call,
  type Campaign,
  type Line,
  livingCharacters,
  openPlayers,
  openSeat,
  type Rules,
  rollingFor,
  rule,
  type Seat,
  sinceVersion3,
  type Turn,
} from '../campaign.ts';
import { CONTROLS, read, throwControlled } from '../controls.ts';
import * as is from '../shapes.ts';
import { must } from '../verdict.ts';
import { BOX, keepMonster, ORDER, openCall, startFight, throwMonsters, withModifier } from './fights.ts';
import { throwAsSigned } from './sheets.ts';

const MODIFIED_CALL = { call: is.whole(1), modifier: is.optional(is.whole(-1000, 1000)) };
const CALL = {
  notation: is.optional(is.notation),
  label: is.optional(is.text(1, 120)),
  seats: is.optional(is.list(is.seatNumber, 1, 1001)),
  characters: is.optional(is.list(is.address, 1, 200)),
  newcomers: is.optional(is.boolean),
  fight: is.optional(ORDER),
  roll: is.optional(is.string),
  target: is.optional(is.object({ compare: is.oneOf('>=', '<='), value: is.whole(-1e6, 1e6) })),
};

export const seatLine = (seat: Seat): Line => ({ key: `seat/${seat.number}`, seat });

const characterLines = (campaign: Campaign, listed: is.Of<typeof is.address>[]): Line[] =>
  livingCharacters(campaign, listed).map((character) => ({
    key: `character/${character.seat}/${character.number}`,
    character,
  }));

function plainCall(
  turn: Turn,
  { notation, label, seats, characters, newcomers, target }: is.Values<typeof CALL>,
): Call {
  const { campaign } = turn;
  must(notation !== undefined && label && !target, 'an action with a wrong field');
  read(turn, [notation]);
  if (characters) turn.needs(2);
  if (seats && seats.length > 101) turn.needs(3);
  const named = seats?.map((seat) => openSeat(campaign, seat));
  const called = characters
    ? characterLines(campaign, characters)
    : [...new Set(named ?? openPlayers(campaign))].map(seatLine);
  must(newcomers ? !characters : called.length > 0, 'a call on nobody, or on newcomers and characters');
  return { notation, label, open: true, newcomers, called, monsters: [] };
}

function sheetCall(
  turn: Turn,
  { notation, label, seats, characters, newcomers, roll = '' }: is.Values<typeof CALL>,
): Call {
  const { signed } = turn;
  turn.passOver('the rolls on a sheet');
  must(!newcomers && !/^(own|weapon)\//.test(roll), 'a roll that cannot be called for');
  must(is.having({ name: is.string, characters: is.list(is.address, 1, 200) })(signed), 'a result with no characters');
  if (notation !== undefined) read(turn, [notation]);
  const called = characterLines(turn.campaign, characters ?? signed.characters);
  const holders = called.map(({ character }) => character?.holder ?? 0);
  must(
    characters || holders.every((holder) => (seats ? seats.includes(holder) : holder > 0)),
    'another seat’s character',
  );
  return { notation, label: label ?? signed.name, open: true, fromSheets: true, called, monsters: [] };
}

/** The line that answers, its slot, and the `for` of the result. */
function answerer(turn: Turn, action: { call: number; seat?: number; character?: number }): [Line, string, object] {
  const waiting = openCall(turn, action.call).called.filter(({ total }) => total === undefined);
  if (action.character === undefined) {
    const [seat, onBehalf] = rollingFor(turn, action.seat);
    const line = waiting.find((one) => one.seat === seat);
    must(line, 'a seat that was not called, or has answered');
    return [line, `seat/${seat.number}/call/${action.call}`, onBehalf];
  }
  const address = { seat: action.seat ?? turn.by.number, number: action.character };
  const [character] = livingCharacters(turn.campaign, [address]);
  const line = waiting.find((one) => one.character === character);
  must(character && line, 'a character that was not called, or has answered');
  must([0, character.holder].includes(turn.by.number), 'another seat’s character');
  const onBehalf = character.holder === turn.by.number ? {} : { for: character.holder };
  return [line, `seat/${address.seat}/called/${address.number}/${action.call}`, onBehalf];
}

export const CALLS: Rules = {
  'call-roll': rule({ dm: true }, CALL, (turn, action) => {
    sinceVersion3(turn, action.newcomers, action.fight, action.roll);
    must(!(action.seats && action.characters), 'a call on both seats and characters');
    const made = action.roll === undefined ? plainCall(turn, action) : sheetCall(turn, action);
    const call = turn.campaign.calls.push(made);
    if (action.fight) startFight(turn, call, action.fight);
    const characters = made.called.flatMap(({ character }) => character ?? []);
    return {
      call,
      seats: made.called.flatMap(({ seat }) => seat?.number ?? []),
      characters: characters.length > 0 ? addresses(characters) : undefined,
      name: made.fromSheets && turn.signed.name,
    };
  }),

  'answer-call': rule(
    {},
    { ...MODIFIED_CALL, ...CONTROLS, seat: is.optional(is.seatNumber), character: is.optional(is.whole(1)) },
    (turn, action) => {
      if (action.modifier !== undefined || action.character !== undefined) turn.needs(2);
      if ((action.character ?? 0) > 1000) turn.needs(3);
      must(action.extraDamage === undefined, 'an action with a wrong field');
      const { fight } = turn.campaign;
      const call = openCall(turn, action.call);
      const [line, slot, onBehalf] = answerer(turn, action);
      const notation = call.fromSheets ? undefined : withModifier(call.notation ?? '', action.modifier);
      const order = fight?.call === action.call ? fight.order : undefined;
      const [totals] = notation
        ? throwControlled(turn, [notation], action, turn.draw(slot), { order })
        : throwAsSigned(turn, [turn.signed], turn.draw(slot));
      line.total = totals?.total;
      return { notation, ...totals, label: call.label, ...onBehalf };
    },
  ),

  'add-monsters': rule(
    { dm: true, since: 2 },
    {
      ...MODIFIED_CALL,
      name: is.name,
      count: is.optional(is.whole(1, 20)),
      hash: is.optional(is.hex),
      box: is.optional(BOX),
      kept: is.optional(is.whole(1)),
    },
    (turn, { call: number, modifier, count = 1, hash, box, kept }) => {
      const { fight } = turn.campaign;
      const call = openCall(turn, number);
      const first = call.monsters.length + 1;
      if (hash || box || kept) {
        turn.needs(3);
        must(hash && box && fight?.call === number, 'figures that are not whole, or outside a fight');
        fight.hidden.set(first, hash);
        if (kept) keepMonster(turn, kept);
      }
      const added = Array.from({ length: count }, (_, place) => ({ key: `monster/${first + place}`, modifier }));
      must(call.monsters.push(...added) <= 100, 'too many monsters');
      const rolls = throwMonsters(turn, call, added, `seat/0/monster/${first}/${number}`);
      return { notation: withModifier(call.notation ?? '', modifier), label: call.label, first, rolls };
    },
  ),

  'close-call': rule({ dm: true }, { call: is.whole(1) }, (turn, { call }) => {
    const { fight } = turn.campaign;
    openCall(turn, call).open = false;
    if (fight?.call !== call) return {};
    turn.campaign.fight = undefined;
    return { rounds: fight.round };
  }),
};
