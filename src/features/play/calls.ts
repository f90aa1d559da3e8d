import { needs, spokenText } from '../../dice/spoken.ts';
import {
  type ActionRecord,
  type Call,
  type Called,
  type Campaign,
  type Character,
  callOf,
  characterOf,
  DM,
  isSame,
  seatOf,
  signed,
} from '../../rules/index.ts';
import { monsterNames } from '../../text/monster-names.ts';
import { nameOf } from '../sheet-parts/index.ts';

/** One who rolls in a call: a seat, a character or a monster. */
export interface CallLine {
  name: string;
  /** The seat that rolls, or rolled. Null for a monster. */
  seat: number | null;
  character: Character | null;
  answer: Called | undefined;
  /** Whether its roll can still come. It cannot from a closed seat or a dead character. */
  awaited: boolean;
}

/** How many calls a page looks through, so that its cost does not grow with the log. */
const MOST_UNFINISHED = 40;
const MOST_SHOWN = { calls: 20, lines: 400 };

export type Order = 'high' | 'low';

export function orderIn(url: URL): Order {
  return url.searchParams.get('order') === 'low' ? 'low' : 'high';
}

export const ORDERS = [
  { value: 'high', text: 'The highest' },
  { value: 'low', text: 'The lowest' },
];

/** "1d20, needs 15", or "from each sheet, needs 15". */
export function diceCalled({ roll, target, notation }: Call): string {
  return roll ? `from each sheet${target ? `, ${needs(target)}` : ''}` : spokenText(notation);
}

/** What a player brought to a called roll: "with +2", or all its dice where that was more than a number. */
export function describeAdded({ modifier, notation }: Called): string {
  if (notation) return `on ${spokenText(notation)}`;
  return modifier ? `with ${signed(modifier)}` : '';
}

/** In the order called, with the monsters last. */
export function callLines(campaign: Campaign, call: Call): CallLine[] {
  const line = (name: string, seat: number, character: Character | null, answer: Called | undefined): CallLine => {
    const able = !seatOf(campaign, seat).closed && (!character || character.status === 'alive');
    return { name, seat, character, answer, awaited: able && !answer && !call.closed };
  };
  const isHere = (seat: number): boolean => !seatOf(campaign, seat).away;
  const seats = call.seats.filter(isHere).map((seat) => {
    const answer = call.answers.find((each) => each.seat === seat);
    return line(seatOf(campaign, seat).name, seat, null, answer);
  });
  const characters = call.characters.map((ref) => {
    const character = characterOf(campaign, ref);
    const answer = call.answers.find((each) => isSame(each.character, ref));
    return line(nameOf(campaign, character), answer?.seat ?? character.holder, character, answer);
  });
  const monsters = monsterNames(call).map(
    (name, index): CallLine => ({ name, seat: null, character: null, answer: call.monsters[index], awaited: false }),
  );
  return [...seats, ...characters.filter(({ seat }) => isHere(seat ?? DM)), ...monsters];
}

const isUnfinished = (call: Call): boolean =>
  !call.closed && call.answers.length < call.seats.length + call.characters.length;

/** The latest calls that lack a roll. Earlier ones come into view as these end, and their own pages take rolls. */
export function unfinishedCalls({ calls }: Campaign): Call[] {
  return calls.filter(isUnfinished).slice(-MOST_UNFINISHED);
}

/** Those who still owe a roll. */
export function awaited(campaign: Campaign, call: Call): CallLine[] {
  if (!isUnfinished(call)) return [];
  return callLines(campaign, call).filter((line) => line.awaited);
}

/** By total, with those who have not rolled last. Ties stay in the order called. */
export function sorted(lines: readonly CallLine[], order: Order): CallLine[] {
  const rolled = lines.filter(({ answer }) => answer);
  const total = ({ answer }: CallLine): number => (answer?.total ?? 0) * (order === 'high' ? -1 : 1);
  return [...rolled.toSorted((a, b) => total(a) - total(b)), ...lines.filter(({ answer }) => !answer)];
}

/** The calls that still wait for a roll, newest first. The fight's has a list of its own. */
export function callsInHand(campaign: Campaign): Call[] {
  const isInHand = (call: Call): boolean => call.number !== campaign.fight?.call && awaited(campaign, call).length > 0;
  return unfinishedCalls(campaign).filter(isInHand).reverse();
}

/** The calls that have had their last roll since the DM last did anything else. `lately` is newest first. */
export function justFinished(campaign: Campaign, lately: readonly ActionRecord[]): Call[] {
  const last = lately.findIndex(({ by, action }) => by === DM && action.type !== 'answer-call');
  const answers = lately.slice(0, last < 0 ? undefined : last).filter(({ action }) => action.type === 'answer-call');
  const calls = [...new Set(answers.map(({ action }) => Number(action.call)))].map((number) =>
    callOf(campaign, number),
  );
  return calls.filter((call) => call.number !== campaign.fight?.call && awaited(campaign, call).length === 0);
}

/** As many of some calls as one page has room for, and at least the first. */
export function callsThatFit(calls: readonly Call[]): Call[] {
  let lines = 0;
  return calls.slice(0, MOST_SHOWN.calls).filter(({ seats, characters, monsters }, index) => {
    lines += seats.length + characters.length + monsters.length;
    return index === 0 || lines <= MOST_SHOWN.lines;
  });
}
