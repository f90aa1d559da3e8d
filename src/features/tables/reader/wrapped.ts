import { diceNamed } from './dice.ts';
import { type Block, filled, type Line, textOf } from './lines.ts';
import { rangeIn } from './rolls.ts';

/** Whether a line with no roll is the rest of the row above. It is given what seems likely. */
export type Joins = (line: Line, likely: boolean) => boolean;

/** A block's lines, with each row that ran over several of them made one. */
export function unwrapped({ lines, isList, wraps }: Block, roll: number, joins: Joins): Line[] {
  const startOf = (line: Line | undefined): number | undefined =>
    rangeIn(line?.cells[1] === undefined ? '' : line.cells[roll])?.min;
  const starts = lines.flatMap((line) => startOf(line) ?? []);
  const width = Math.max(...lines.map(({ cells }) => cells.length));
  const kept: Line[] = [];
  let [passed, paragraphs] = [0, false];
  for (const [index, line] of lines.entries()) {
    const [row, text, [rest = '', ...more]] = [kept.at(-1), textOf(line), line.cells];
    const isRow = startOf(line) !== undefined;
    passed += Number(isRow);
    if (isRow || !row || startOf(row) === undefined || row.cells.length + more.length > width) {
      kept.push(line);
      continue;
    }
    const [isBare, lower] = [isList && filled(row.cells).length < 2, /^\p{Ll}/u.test(text)];
    const isSentence = /[.!?]["”’]?$/.test(text);
    const amid = (starts[passed] ?? 0) > (starts[passed - 1] ?? 0);
    // The last row has a paragraph only if earlier ones had.
    const inRow =
      amid ||
      (paragraphs && (isSentence || passed === starts.length) && (!line.afterBlank || lines[index - 1] === row));
    const runsOn = lower
      ? diceNamed(text.slice(0, 6)).length === 0
      : inRow || (passed === starts.length && /^[\d\p{Pd}]+ \p{Ll}/u.test(text));
    const likely =
      isBare || Boolean(wraps && line.mark !== 'heading' && (line.afterBlank ? inRow && isSentence : runsOn));
    if (!joins(line, likely)) kept.push(line);
    else {
      const end = row.cells.pop() ?? '';
      row.cells.push(end + (line.afterBlank && /\p{L}$/u.test(end.slice(-2)) ? ':\n' : end && '\n') + rest, ...more);
      paragraphs ||= !isBare && /^\p{Lu}/u.test(text);
    }
  }
  return kept;
}
