// docs/record-format.md: "Entry 0" and "Seats and options".
import {
  broughtBy,
  type Campaign,
  openSeat,
  type Rules,
  rolledBy,
  rule,
  type Seat,
  seatAt,
  type Turn,
} from '../campaign.ts';
import { RULESETS } from '../rulesets.ts';
import * as is from '../shapes.ts';
import { must } from '../verdict.ts';

const COMMON_OPTIONS = {
  charactersPerPlayer: is.whole(1, 200),
  replacements: is.oneOf('granted', 'each-death', 'all-dead'),
};

export function newSeat(number: number, name: string, base?: number): Seat {
  return {
    number,
    name,
    base,
    open: true,
    renamings: 0,
    keysIssued: 0,
    freeRolls: 0,
    savedRolls: new Set(),
    excused: 0,
    grants: [],
  };
}

export function mustBeFree({ seats, dms, dmName }: Campaign, name: string): void {
  const taken = seats.some((seat) => seat.name === name && seat.away !== 'removed');
  must(!taken && !dms.has(name) && name !== dmName, 'two of one name');
}

export function addSeat(turn: Turn, name: string, base?: number): Seat {
  const { seats } = turn.campaign;
  mustBeFree(turn.campaign, name);
  const seat = newSeat(seats.length, name, base);
  const players = seats.filter(({ away }) => away !== 'removed').length;
  must(players <= 1000 && seat.number <= 10_000, 'too many seats');
  if (seat.number > 100) turn.needs(3);
  seats.push(seat);
  return seat;
}

export function presentSeat(campaign: Campaign, number: number): Seat {
  const seat = seatAt(campaign, number);
  must(seat.away !== 'removed', 'a removed seat');
  return seat;
}

/** Opens a seat or, given why it is away, closes it. */
export function setAway(seat: Seat, away: Seat['away']): void {
  Object.assign(seat, { away, open: !away });
}

export function issueKeys({ signed }: Turn, seats: Seat[]): object[] {
  const { keys } = signed;
  must(is.list(is.object({ seat: is.seatNumber, issue: is.whole(1), hash: is.hashed }))(keys), 'wrong issued keys');
  return seats.map((seat, place) => ({ seat: seat.number, issue: ++seat.keysIssued, hash: keys[place]?.hash }));
}

/** Checks the options given, and returns the names of any of version 1 that were not. */
function checkOptions(turn: Turn, options: Record<string, unknown>): string[] {
  const { options: own, later = {} } = RULESETS[turn.campaign.ruleset] ?? {};
  const first: is.Fields = { ...COMMON_OPTIONS, ...own };
  for (const [name, value] of Object.entries(options)) {
    if (name === 'criticals') {
      must(is.oneOf('none', 'dice', 'total', 'maximum')(value), `a wrong option, ${name}`);
      turn.needs(3);
    } else if (Object.hasOwn(later, name)) {
      must(is.oneOf(...(later[name] ?? []))(value), `a wrong option, ${name}`);
      turn.needs(2);
    } else must(Object.hasOwn(first, name) && first[name]?.(value), `a wrong option, ${name}`);
  }
  return Object.keys(first).filter((name) => !(name in options));
}

export const openCampaign = rule(
  { dm: true },
  {
    name: is.name,
    ruleset: is.object({ id: is.string, version: is.whole(1) }),
    players: is.list(is.name, 0, 100),
    options: is.anyObject,
    keys: is.object({ sign: is.string, dice: is.string }),
    expires: is.nullable(is.time),
    recipe: is.optional(is.anyObject),
  },
  (turn, { ruleset, players, options, recipe }) => {
    const { campaign } = turn;
    campaign.ruleset = ruleset.id;
    must((ruleset.id === 'recipe') === (recipe !== undefined), 'a recipe that is missing, or not called for');
    if (recipe) turn.passOver('the recipe');
    if (players.length === 0) turn.needs(3);
    must(checkOptions(turn, options).length === 0, 'an option is missing');
    for (const [name, [before]] of Object.entries(RULESETS[ruleset.id]?.later ?? {})) campaign.options[name] = before;
    Object.assign(campaign.options, options);
    for (const name of players) addSeat(turn, name);
    return { keys: issueKeys(turn, campaign.seats) };
  },
);

export const SEATS: Rules = {
  'add-seat': rule({ dm: true }, { name: is.name, characters: is.optional(is.whole(0, 200)) }, (turn, action) => {
    const seat = addSeat(turn, action.name, action.characters);
    return { seat: seat.number, keys: issueKeys(turn, [seat]) };
  }),

  'rename-seat': rule({ dm: true, since: 2 }, { seat: is.whole(1), name: is.name }, ({ campaign }, action) => {
    const seat = presentSeat(campaign, action.seat);
    const was = seat.name;
    mustBeFree(campaign, action.name);
    must(++seat.renamings <= 20, 'too many renamings');
    seat.name = action.name;
    return { was };
  }),

  'close-seat': rule({ dm: true }, { seat: is.whole(1) }, ({ campaign }, { seat }) => {
    if (seatAt(campaign, seat).away === 'waiting') setAway(seatAt(campaign, seat), 'thanked');
    else openSeat(campaign, seat).open = false;
  }),

  'reopen-seat': rule({ dm: true }, { seat: is.seatNumber }, ({ campaign }, action) => {
    const seat = presentSeat(campaign, action.seat);
    must(!seat.open, 'the seat is open');
    setAway(seat, undefined);
  }),

  'reissue-key': rule({ dm: true }, { seat: is.seatNumber, invitesToo: is.optional(is.boolean) }, (turn, action) => {
    must(!action.invitesToo || action.seat === 0, 'invitesToo for a player');
    must(turn.dm === undefined || action.seat !== 0, 'an action that is only the first DM’s');
    if (action.invitesToo) turn.campaign.dms.clear();
    return { keys: issueKeys(turn, action.invitesToo ? turn.campaign.seats : [seatAt(turn.campaign, action.seat)]) };
  }),

  'change-options': rule({ dm: true }, { options: is.anyObject }, (turn, { options }) => {
    const { campaign } = turn;
    checkOptions(turn, options);
    const changed = Object.entries(options).filter(([name, value]) => campaign.options[name] !== value);
    must(changed.length > 0, 'no option changes');
    const oldBase = campaign.options.charactersPerPlayer;
    Object.assign(campaign.options, options);
    for (const seat of campaign.seats.filter(({ base }) => base === undefined)) {
      const used = Math.min(rolledBy(campaign, seat) + broughtBy(campaign, seat), oldBase + seat.excused);
      seat.excused = Math.max(0, used - campaign.options.charactersPerPlayer);
    }
    return { changed: Object.fromEntries(changed) };
  }),
};
