import {
  type ActionRecord,
  bareRef,
  type Call,
  type Campaign,
  figure,
  isSame,
  quote,
  seatName,
  titleOf,
} from '../rules/index.ts';
import { gistOf } from './roll-sets.ts';

const MOST_LINES = 10;
const MOST_TOTALS = 10;

type Answer = Call['answers'][number];

/** One roller's answers to calls of one label, where there are several. */
interface Repeat {
  label: string;
  answers: Answer[];
}

// A feed or a list of links asks for these once for each of its entries.
const known = new WeakMap<readonly Call[], Repeat[]>();

function repeatedCalls({ calls }: Campaign): Repeat[] {
  const repeats = known.get(calls) ?? findRepeats(calls);
  known.set(calls, repeats);
  return repeats;
}

function findRepeats(calls: readonly Call[]): Repeat[] {
  return [...Map.groupBy(calls, ({ label }) => gistOf(label) || label).values()].flatMap((alike) => {
    const byRoller = Map.groupBy(
      alike.flatMap(({ answers }) => answers),
      ({ seat, character }) => JSON.stringify(character ? bareRef(character) : seat),
    );
    const { label } = alike[0] as Call;
    return [...byRoller.values()].filter(({ length }) => length > 1).map((answers) => ({ label, answers }));
  });
}

/** Which of a roller's answers to calls of one label this is, if there are several. */
export function repeatOf(
  campaign: Campaign,
  { action, by }: ActionRecord<object, object>,
): { place: number; count: number } | undefined {
  const {
    type,
    call = 0,
    seat = by,
    character,
  } = action as { type: string; call?: number; seat?: number; character?: number };
  const isOwn = (answer: Answer): boolean =>
    character ? isSame(answer.character, { seat, number: character }) : answer.seat === seat;
  const own = type === 'answer-call' ? campaign.calls[call - 1]?.answers.find(isOwn) : undefined;
  const repeat = own && repeatedCalls(campaign).find(({ answers }) => answers.includes(own));
  return repeat && { place: repeat.answers.indexOf(own) + 1, count: repeat.answers.length };
}

/** A line for each of the latest things that a seat was called to roll more than once. */
export function describeRepeatedCalls(campaign: Campaign, seat: number): { text: string; entry: string }[] {
  const own = repeatedCalls(campaign).filter(({ answers }) => answers.some((answer) => answer.seat === seat));
  const lines = own.map(({ label, answers }) => {
    const { entry, character } = answers.at(-1) as Answer;
    const whom = character ? titleOf(campaign, character) : seatName(campaign, seat);
    const totals = answers.slice(-MOST_TOTALS).map(({ total }) => figure(total));
    const earlier = answers.length > MOST_TOTALS ? '…, ' : '';
    return {
      text: `The DM called on ${whom} for ${quote(label)} ${figure(answers.length)} times: ${earlier}${totals.join(', ')}`,
      entry,
    };
  });
  return lines.slice(-MOST_LINES);
}
