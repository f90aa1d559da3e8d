// docs/record/fights.md: "Fights".
import {
  addresses,
  type Call,
  type Campaign,
  type Character,
  type Fight,
  type Line,
  livingCharacters,
  openSeat,
  type Rules,
  rule,
  seatAt,
  type Turn,
} from '../campaign.ts';
import { read } from '../controls.ts';
import { sha256 } from '../crypto.ts';
import { parse } from '../notation/parse.ts';
import { type Totals, throwRolls } from '../notation/throw.ts';
import * as is from '../shapes.ts';
import { CannotCheck, must } from '../verdict.ts';
import { moveHitPoints } from './sheets.ts';

export const ORDER = is.oneOf('high', 'low');
export const BOX = is.matching(/^[\w.-]{1,12000}$/);
const DM = { dm: true, since: 3 };
const AMOUNT = is.optional(is.whole(0, 9999));
const ATTACK = is.object({
  name: is.name,
  toHit: is.optional(is.notation),
  damage: is.optional(is.notation),
  critical: is.optional(is.whole(2, 20)),
});

export function openCall({ campaign }: Turn, number: number): Call {
  const call = campaign.calls[number - 1];
  must(call?.open, 'no such open call');
  return call;
}

export function withModifier(notation: string, modifier = 0): string {
  if (modifier === 0) return notation;
  const { sumEnd } = parse(notation);
  return `${notation.slice(0, sumEnd)}${modifier > 0 ? '+' : ''}${modifier}${notation.slice(sumEnd)}`;
}

export function throwMonsters(turn: Turn, { notation }: Call, monsters: Line[], slot: string): Totals[] {
  if (notation === undefined) throw new CannotCheck('monsters in a call for a roll on a sheet');
  const rolls = throwRolls(
    read(
      turn,
      monsters.map(({ modifier }) => withModifier(notation, modifier)),
    ),
    turn.draw(slot),
  );
  for (const [place, monster] of monsters.entries()) monster.total = rolls[place]?.total;
  return rolls;
}

export function startFight(turn: Turn, call: number, order: Fight['order']): undefined {
  must(!turn.campaign.fight, 'a fight is on');
  openCall(turn, call);
  turn.campaign.fight = { call, order, round: 1, passes: 0, out: new Set(), blows: [], hidden: new Map() };
}

export function keepMonster({ campaign }: Turn, kept: number): undefined {
  must(campaign.keptMonsters.add(kept).size <= 100, 'too many kept monsters');
}

/** The fight that is on, and its fighters in their order. */
function theFight(turn: Turn): [Fight, Line[]] {
  const { fight } = turn.campaign;
  must(fight, 'no fight is on');
  const { called, monsters } = openCall(turn, fight.call);
  const rank = ({ total }: Line): number =>
    total === undefined ? Number.MAX_VALUE : fight.order === 'low' ? total : -total;
  return [fight, [...called, ...monsters].sort((a, b) => rank(a) - rank(b))];
}

function fighterAt(fighters: Line[], key: string): Line {
  const fighter = fighters.find((one) => one.key === key);
  must(fighter, 'no such fighter');
  return fighter;
}

const seatOf = ({ seat, character }: Line): number => seat?.number ?? character?.holder ?? 0;

function characterOf({ characters }: Campaign, { seat, character }: Line): Character | undefined {
  if (!seat?.number) return character;
  const living = characters.filter(({ holder, fate }) => holder === seat.number && fate === 'alive');
  return living.length === 1 ? living[0] : undefined;
}

const isAlive = ({ character }: Line): boolean => !character || character.fate === 'alive';

function setOut({ out }: Fight, fighter: string, isOut?: boolean): void {
  if (isOut) out.add(fighter);
  else if (isOut === false) out.delete(fighter);
}

export const FIGHTS: Rules = {
  'start-fight': rule(DM, { call: is.whole(1), order: ORDER }, (turn, { call, order }) =>
    startFight(turn, call, order),
  ),

  'join-fight': rule(
    DM,
    { fighter: is.matching(/^(seat|character\/(0|[1-9]\d{0,8}))\/(0|[1-9]\d{0,8})$/) },
    (turn, { fighter: key }) => {
      const [fight, fighters] = theFight(turn);
      const { called, fromSheets, newcomers } = openCall(turn, fight.call);
      const [seat = 0, number] = key.split('/').slice(1).map(Number);
      must(!fighters.some((one) => one.key === key), 'a fighter twice');
      if (number === undefined) {
        must(!fromSheets && called.every((one) => one.seat), 'a seat among characters');
        called.push({ key, seat: openSeat(turn.campaign, seat) });
      } else {
        must(!newcomers && called.length < 200 && called.every((one) => one.character), 'no room for a character');
        called.push(...livingCharacters(turn.campaign, [{ seat, number }]).map((character) => ({ key, character })));
      }
      return { call: fight.call };
    },
  ),

  'pass-turn': rule(
    { since: 3 },
    { passes: is.optional(is.whole(0)), back: is.optional(is.boolean) },
    (turn, { passes, back }) => {
      const [fight, fighters] = theFight(turn);
      const order = back ? fighters.toReversed() : fighters;
      const now = order.find(({ key }) => key === fight.turn);
      must(turn.by.number === 0 || (!back && now && seatOf(now) === turn.by.number), 'another seat’s turn');
      must((passes ?? fight.passes) === fight.passes++, 'a turn that has passed');
      const takesTurns = (one: Line): boolean =>
        !fight.out.has(one.key) && seatAt(turn.campaign, seatOf(one)).open && isAlive(one);
      const follows = now && order.slice(order.indexOf(now) + 1).find(takesTurns);
      const next = follows ?? order.find(takesTurns);
      must(next, 'nobody takes turns');
      if (!follows && (now || back)) fight.round += back ? -1 : 1;
      must(fight.round >= 1, 'no turn before the first');
      fight.turn = next.key;
      return { call: fight.call, round: fight.round, fighter: next.key };
    },
  ),

  'renew-initiative': rule(DM, {}, (turn) => {
    const [fight] = theFight(turn);
    must(fight.turn, 'it is nobody’s turn');
    const old = openCall(turn, fight.call);
    const unanswered = (line: Line): Line => ({ ...line, total: undefined });
    const called = old.called.filter((line) => line.seat?.open !== false && isAlive(line)).map(unanswered);
    const made = { ...old, called, monsters: old.monsters.map(unanswered) };
    old.open = false;
    const call = turn.campaign.calls.push(made);
    Object.assign(fight, { call, round: fight.round + 1, turn: undefined, passes: fight.passes + 1 });
    const rolls = made.monsters.length > 0 ? throwMonsters(turn, made, made.monsters, `seat/0/monster/1/${call}`) : [];
    return { call, round: fight.round, rolls };
  }),

  'apply-damage': rule(
    DM,
    { fighter: is.string, damage: AMOUNT, healing: AMOUNT, down: is.optional(is.boolean) },
    (turn, { fighter, damage, healing, down }) => {
      const [fight, fighters] = theFight(turn);
      const character = characterOf(turn.campaign, fighterAt(fighters, fighter));
      must((damage === undefined) !== (healing === undefined), 'both damage and healing, or neither');
      if (character) turn.passOver('a character’s hit points');
      const of = turn.signed.hp ? character : undefined;
      const hp = of && moveHitPoints(turn, (from) => from + (healing ?? 0) - (damage ?? 0));
      const blow = {
        id: turn.id,
        fighter,
        kind: damage === undefined ? 'healing' : 'damage',
        amount: damage ?? healing ?? 0,
      };
      const wasOut = down === undefined ? undefined : fight.out.has(fighter);
      fight.blows = [...fight.blows, { ...blow, of, moved: hp && hp.to - hp.from, wasOut }].slice(-20);
      setOut(fight, fighter, down);
      return { call: fight.call, hp, characters: of && addresses([of]) };
    },
  ),

  'undo-damage': rule(DM, { entry: is.optional(is.id) }, (turn, { entry }) => {
    const [fight] = theFight(turn);
    const blow = fight.blows.pop();
    must(blow && (entry ?? blow.id) === blow.id, 'no such blow');
    const { fighter, kind, amount, of, moved = 0 } = blow;
    setOut(fight, fighter, blow.wasOut);
    const hp = of && moveHitPoints(turn, (from) => from - moved);
    return { call: fight.call, fighter, kind, amount, hp, characters: of && addresses([of]) };
  }),

  'mark-fighter': rule(
    { since: 3 },
    { fighter: is.string, note: is.optional(is.text(0, 40)), out: is.optional(is.boolean) },
    (turn, { fighter, note, out }) => {
      const [fight, fighters] = theFight(turn);
      const seat = seatOf(fighterAt(fighters, fighter));
      must(note !== undefined || out !== undefined, 'nothing to mark');
      must(turn.by.number === 0 || (turn.by.number === seat && out === undefined), 'a mark that is only the DM’s');
      setOut(fight, fighter, out);
      return { call: fight.call };
    },
  ),

  'show-monsters': rule(
    DM,
    {
      first: is.whole(1),
      salt: is.salt,
      hp: is.optional(is.list(is.whole(1, 9999), 1, 20)),
      ac: is.optional(is.whole(-99, 99)),
      attacks: is.optional(is.list(ATTACK, 0, 6)),
    },
    (turn, { first, salt, hp = [], ac, attacks = [] }) => {
      const [fight] = theFight(turn);
      const listed = attacks.map(({ name, toHit, damage, critical }) => [name, toHit, damage, critical]);
      const hash = sha256(JSON.stringify(['rollbook/v3/monster', salt, hp, ac, listed])).toString('hex');
      must(fight.hidden.get(first) === hash && fight.hidden.delete(first), 'figures that are not the hidden ones');
      return { call: fight.call };
    },
  ),

  'keep-monster': rule(DM, { kept: is.whole(1), box: BOX }, (turn, { kept }) => keepMonster(turn, kept)),

  'forget-monster': rule(DM, { kept: is.whole(1) }, ({ campaign }, { kept }) => {
    must(campaign.keptMonsters.delete(kept), 'no such kept monster');
  }),
};
