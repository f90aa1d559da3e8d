// The reader stands in front of the notation. It is not frozen, and nothing that it takes is logged as typed.
import { LIMITS } from '../../rules/campaign/limits.ts';
import { NotationError } from '../../rules/dice/notation/errors.ts';
import { NOTATION_LIMITS, parseNotation } from '../../rules/dice/notation/parse.ts';
import { sum } from '../../rules/dice/roller.ts';
import { capitalised, figure, quote } from '../../rules/phrases.ts';
import { inWords } from '../words.ts';
import { AMBIGUITIES, type Choose, everyWay } from './ambiguities.ts';
import { quoted, segmentsOf } from './chat.ts';
import { cited, Unreadable, unreadable } from './cursor.ts';
import { type Roll, rollsIn } from './rolls-in-segment.ts';
import { spelled, undoubted } from './spell.ts';

export type { Roll };

export const LINE_LIMITS = { characters: 2_000, rolls: LIMITS.rollsPerSet, readings: 6 } as const;
/** Some ways of reading a line fail, and some come to the same. */
const MOST_WAYS = 24;

/** One thing that a line may mean. */
export interface Reading {
  words: string;
  /** A line that has this reading and no other. */
  line: string;
  rolls: Roll[];
}

export type DiceRead =
  | { kind: 'rolls'; rolls: Roll[] }
  | { kind: 'readings'; message: string; readings: Reading[] }
  | { kind: 'refused'; message: string };

const refused = (message: string): DiceRead => ({ kind: 'refused', message });

/** Turns a line, as people type it, into labelled rolls in the notation. */
export function readDice(text: string): DiceRead {
  if (text.length > LINE_LIMITS.characters) {
    return refused(
      `A line of dice can have ${figure(LINE_LIMITS.characters)} characters, and this has ${figure(text.length)}.`,
    );
  }
  const ways = [];
  for (const way of everyWay((choose) => attempt(text, choose))) if (ways.push(way) > MOST_WAYS) break;
  const results = ways.map(({ result }) => result);
  const read = results.filter((result) => typeof result !== 'string');
  const distinct = [...new Map(read.map((rolls) => [JSON.stringify(rolls), rolls])).values()];
  if (ways.length > MOST_WAYS || distinct.length > LINE_LIMITS.readings) {
    return refused(`${cited(text)} can be read in too many ways. Try its rolls one at a time.`);
  }
  const [rolls] = distinct;
  if (!rolls) return refused(String(results[0]));
  if (distinct.length === 1) return { kind: 'rolls', rolls };
  const readings = distinct.map((each) => ({ words: readingInWords(each), line: lineOf(each), rolls: each }));
  const reasons = [...new Set(ways.flatMap(({ doubts }) => doubts))].map((doubt) => AMBIGUITIES[doubt]).join('; ');
  const lines = readings.map(({ line }) => `“${line}”`).join(' or ');
  return { kind: 'readings', message: `Which do you mean: ${lines}? ${capitalised(reasons)}.`, readings };
}

/** A line that reads as these rolls, and in no other way. */
export function lineOf(rolls: readonly { notation: string; label?: string | undefined }[]): string {
  const parts = rolls.map(({ notation, label = '' }) => {
    const dice = undoubted(notation);
    const bare = `${dice} ${label}`.trim();
    const [first, second] = everyWay((choose) => attempt(bare, choose));
    const isClear =
      !second &&
      JSON.stringify(first?.result) === JSON.stringify([{ notation: spelled(parseNotation(notation)), label }]);
    return label === '' || (isClear && !/["“[;]/.test(label)) ? bare : `${dice} ${quoted(label)}`;
  });
  return parts.join('; ');
}

export function readingInWords(rolls: Roll[]): string {
  const each = rolls.map(({ notation, label }) => inWords(notation) + (label && `, labelled ${quote(label)}`));
  return capitalised(each.join('. Separately, '));
}

/** The rolls, or why there are none. */
function attempt(text: string, choose: Choose): Roll[] | string {
  try {
    return rollsOf(text, choose);
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    // The parser points into the notation, which is not what was typed.
    if (error instanceof NotationError)
      return error.message.replace(/^In “.*?”, at .*?: /, () => `In ${cited(text)}: `);
    throw error;
  }
}

function rollsOf(text: string, choose: Choose): Roll[] {
  const typed = segmentsOf(text, choose).flatMap((stretch) => rollsIn(stretch, choose));
  if (typed.length === 0) unreadable('Type the dice to roll, such as 1d20+3.');
  if (typed.length > LINE_LIMITS.rolls) {
    unreadable(`A line can have ${LINE_LIMITS.rolls} rolls. To make one roll many times, write 30#1d20.`);
  }
  const rolls = typed.map(({ notation, label }) => ({ notation: spelled(parseNotation(notation)), label }));
  if (sum(rolls.map(({ notation }) => parseNotation(notation).dice)) > NOTATION_LIMITS.dice) {
    unreadable(`A line can have at most ${figure(NOTATION_LIMITS.dice)} dice in all.`);
  }
  return rolls;
}
