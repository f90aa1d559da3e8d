import type { Figures } from '../../../../dice/reader/cursor.ts';
import { readDice } from '../../../../dice/reader/read.ts';
import { inWords } from '../../../../dice/words.ts';
import { capitalised, quote } from '../../../../rules/phrases.ts';

const line = (textContent: string): HTMLElement => Object.assign(document.createElement('p'), { textContent });

/** What goes under a dice field: each roll in words, a button for each reading, or why there is nothing to roll. */
export function readingOf(typed: string, figures: Figures): HTMLElement[] {
  if (typed.trim() === '') return [];
  const read = readDice(typed, figures);
  if (read.kind === 'refused') return [line(read.message)];
  if (read.kind === 'rolls') {
    return read.rolls.map(({ notation, label }) =>
      line(`${capitalised(inWords(notation))}${label && `, for ${quote(label)}`}.`),
    );
  }
  const buttons = read.readings.map(({ words, line: value }) =>
    Object.assign(document.createElement('button'), { name: '_reading', value, textContent: words }),
  );
  return [line(read.message), ...buttons];
}
