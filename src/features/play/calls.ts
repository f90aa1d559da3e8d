import { conditionWords } from '../../dice/words.ts';
import {
  type ActionRecord,
  type Call,
  type Called,
  type Campaign,
  type Character,
  characterOf,
  DM,
  isSame,
  seatOf,
} from '../../rules/index.ts';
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

/** "1d20>=15", or "from each sheet, for 15 or more". */
export function diceCalled({ roll, target, notation }: Call): string {
  return roll ? `from each sheet${target ? `, for ${conditionWords(target)}` : ''}` : notation;
}

/** Monsters that share a name are numbered: "Goblin 1", "Goblin 2". */
export function monsterNames({ monsters }: Call): string[] {
  const kinds = Map.groupBy(monsters, ({ name }) => name);
  return monsters.map((monster) => {
    const kind = kinds.get(monster.name) ?? [];
    return kind.length > 1 ? `${monster.name} ${kind.indexOf(monster) + 1}` : monster.name;
  });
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

/** The calls that a table has in hand, newest first: those that wait, and open ones that `lately` has touched. */
export function callsInHand(campaign: Campaign, lately: readonly ActionRecord[]): Call[] {
  const touched = new Set(lately.map(({ action, result }) => action.call ?? result.call));
  const waiting = new Set(unfinishedCalls(campaign).filter((call) => awaited(campaign, call).length > 0));
  const inHand = (call: Call): boolean => touched.has(call.number) || waiting.has(call);
  return campaign.calls.filter((call) => !call.closed && inHand(call)).reverse();
}

/** As many of some calls as one page has room for, and at least the first. */
export function callsThatFit(calls: readonly Call[]): Call[] {
  let lines = 0;
  return calls.slice(0, MOST_SHOWN.calls).filter(({ seats, characters, monsters }, index) => {
    lines += seats.length + characters.length + monsters.length;
    return index === 0 || lines <= MOST_SHOWN.lines;
  });
}
