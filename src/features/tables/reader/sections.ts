import { diceNamed } from './dice.ts';
import { areHeadings, meaningOf } from './headings.ts';
import { type Block, filled, type Line } from './lines.ts';
import { isDate, rangeIn, rangesIn } from './rolls.ts';

/** One table out of a text, before anyone has said what its columns mean. */
export interface Grid {
  name: string;
  /** Where dice may be named, if not in the heading of the rolls: a title, or Foundry's formula. */
  formula: string;
  headings: Line | undefined;
  rows: Line[];
  /** The column that seems to hold the rolls. */
  roll: number | undefined;
  isList: boolean;
}

export interface Sections {
  grids: Grid[];
  unused: Line[];
  /** Lines with no roll, which were taken as the rest of the row above. */
  joined: Line[];
}

const isWide = ({ cells }: Line): boolean => filled(cells).length > 1;
const isRoll = (cell: string = ''): boolean => rangeIn(cell) !== undefined || isDate(cell);
const sameCells = (a: Line, b: Line | undefined): boolean => filled(a.cells).join() === filled(b?.cells ?? []).join();

function rollColumn({ lines, isList }: Block): number | undefined {
  const wide = lines.filter(isWide);
  if (isList) return wide.length > 0 ? 0 : undefined;
  const columns = [...Array(Math.min(50, Math.max(0, ...wide.map(({ cells }) => cells.length)))).keys()];
  const used = columns.filter((column) => wide.some(({ cells }) => cells[column]));
  const headings = wide.find(({ cells }) => areHeadings(cells) && !cells.some(isRoll))?.cells ?? [];
  const numeric = used.filter((column) => {
    const cells = wide.filter(({ cells }) => cells !== headings).map(({ cells }) => cells[column] ?? '');
    return (
      cells.some(isRoll) &&
      cells.filter(isRoll).length * 2 >= cells.length &&
      !/amount|weight/.test(meaningOf(headings[column]) ?? '')
    );
  });
  const countsUp = (column: number): boolean => {
    const ranges = rangesIn(wide.map(({ cells }) => cells[column] ?? '')).filter((range) => range !== undefined);
    const likely =
      ranges[0]?.min === 1 || ranges.length > 5 || (ranges.length > 1 && ranges.some(({ min, max }) => max > min));
    return likely && ranges.slice(1).every(({ min }, index) => min === (ranges[index]?.max ?? 0) + 1);
  };
  const named = numeric.find((column) => meaningOf(headings[column]) === 'roll');
  return named ?? numeric.find((column) => column === used[0] || countsUp(column));
}

/** A lone word heads a list unless it is a name, like Max, or the rows are such words too: Treasure, Monster, Trap. */
function headsList(line: Line, below: readonly Line[]): boolean {
  if (isWide(line)) return areHeadings(line.cells);
  const meaningIn = ({ cells }: Line): string | undefined => meaningOf(cells.join(''));
  const own = meaningIn(line);
  if (own === 'other') return !below.some((other) => meaningIn(other) === own && !sameCells(other, line));
  return own !== undefined && own !== 'to';
}

/** Gathers lines into tables. A line that is in none waits in `#above`, since it may be the next one's title. */
class Gatherer implements Sections {
  readonly grids: Grid[] = [];
  readonly unused: Line[] = [];
  readonly joined: Line[] = [];
  #above: Line[] = [];

  pass(line: Line): void {
    this.#above.push(line);
  }

  finish(): void {
    this.unused.push(...this.#above.splice(0));
  }

  #open(grid: Omit<Grid, 'name' | 'formula'>): Grid {
    const above = this.#above.filter((line) => line !== grid.headings);
    const short = above.filter((line) => line.cells.join('').length <= 80 && !/^(?:#\D|<)/.test(line.cells[0] ?? ''));
    const title = short.findLast(({ mark }) => mark === 'title') ?? short.at(this.grids.length > 0 ? -1 : 0);
    const name = filled(title?.cells ?? [])
      .join(', ')
      .replace(/:$/, '');
    this.#above = above.filter((line) => line !== title);
    this.finish();
    this.grids.push({ ...grid, name, formula: name });
    return this.grids.at(-1) as Grid;
  }

  #headingsAbove(roll: number, isList: boolean): Line | undefined {
    const near = this.#above.slice(-2).filter(({ mark }) => mark !== 'title');
    const last = near.at(-1);
    if (isList) {
      const [, first = '', rest = ''] = /^(\S+)\s+(.+)$/.exec(last?.cells[0] ?? '') ?? [];
      const isHeading = last && rest.length < 80 && !/[.:]$/.test(rest) && /roll|number/.test(meaningOf(first) ?? '');
      return isHeading ? Object.assign(last, { cells: [first, rest] }) : undefined;
    }
    const parted = near.filter(({ cells }) => cells.length > 1);
    const known = parted.findLast(({ cells }) => /roll|number/.test(meaningOf(cells[roll]) ?? ''));
    return known ?? parted.find((line) => line === last && (isWide(line) || !line.cells[0] || line.mark === 'heading'));
  }

  /** Whether a row goes on with the last table, past a blank line, a page's foot or repeated headings. */
  #goesOn(grid: Grid, line: Line, headings: Line | undefined): boolean {
    const startOf = (row: Line | undefined): number | undefined => rangeIn(row?.cells[grid.roll ?? -1])?.min;
    const [first, last, next] = [grid.rows[0], grid.rows.at(-1), line].map(startOf);
    if (this.#above.length === 0) return !(line.afterBlank && next === first && grid.rows.length > 1);
    const differs = headings && (areHeadings(headings.cells) || headings.mark) && !sameCells(headings, grid.headings);
    return !differs && (next === undefined || next > (last ?? 0) || (next === 0 && first !== 0));
  }

  numbered({ lines, isList }: Block, roll: number): void {
    let grid = this.grids.at(-1);
    for (const [index, line] of lines.entries()) {
      const cell = line.cells[roll] ?? '';
      const open = grid?.roll === roll && grid.isList === isList ? grid : undefined;
      const last = index > 0 && this.#above.length === 0 ? open?.rows.at(-1) : undefined;
      const amid = (rangeIn(lines[index + 1]?.cells[roll])?.min ?? 0) > (rangeIn(last?.cells[roll])?.min ?? 0);
      // A row may be a title with a paragraph below it. The last row has one if the row before it had.
      const paragraph =
        isList && /[.!?]["”’]?$/.test(cell) && (amid || (index > 1 && this.joined.at(-1) === lines[index - 2]));
      const adjoining = paragraph || !line.afterBlank ? last : undefined;
      if (line.cells.length > 1 && isRoll(cell) && (isWide(line) || !isDate(cell))) {
        const headings = this.#headingsAbove(roll, isList);
        grid = open && this.#goesOn(open, line, headings) ? open : this.#open({ headings, rows: [], roll, isList });
        grid.rows.push(line);
        this.finish();
      } else if (!open || !adjoining || line.mark === 'heading' || areHeadings(line.cells)) {
        this.pass(line);
      } else if (!isList) {
        // It has lost its roll, or the roll is mistyped. The DM must see it as a row.
        const slip = cell ? isWide(line) && (amid || /^.?\d.{0,6}$/.test(cell)) : true;
        slip ? open.rows.push(line) : this.pass(line);
      } else if (/^\p{Ll}/u.test(cell) ? diceNamed(cell.slice(0, 6)).length === 0 : amid || paragraph) {
        const gap = line.afterBlank && /\p{L}$/u.test(adjoining.cells[1] ?? '') ? ': ' : ' ';
        adjoining.cells = [adjoining.cells[0] ?? '', adjoining.cells[1] + gap + cell];
        this.joined.push(line);
      } else this.pass(line);
    }
  }

  unnumbered({ lines, isList }: Block): void {
    const bulleted = lines.some(({ mark }) => mark === 'bullet');
    const top = lines.findIndex(isWide);
    const spaced = lines.slice(2).every(({ afterBlank }) => afterBlank);
    // "Omens (d10)" is a title, unless the rows have dice too.
    const [withDice, another] = lines.filter(({ cells }) => /d\d/.test(cells.join()));
    const titled =
      top < 0 &&
      lines.length > 2 &&
      withDice === lines[0] &&
      !another &&
      /\(\d?d\d+\)$|^d\d{2,} /.test(withDice?.cells[0] ?? '');
    let grid: Grid | undefined;
    for (const [index, line] of lines.entries()) {
      const announces = top < 0 && line.mark !== 'bullet' && (bulleted || /:$/.test(line.cells.join('')));
      if (announces || index < top || (index === 0 && titled)) {
        this.pass(line);
        grid = undefined;
        continue;
      }
      const setOff = index === 0 && top < 0 && !bulleted && !spaced && lines[1]?.afterBlank;
      const known = grid
        ? sameCells(line, grid.headings)
        : line.mark !== 'bullet' && headsList(line, lines.slice(index + 1, index + 21));
      const heads = index < lines.length - 1 && (line.mark === 'heading' || known || setOff);
      if (heads || !grid) grid = this.#open({ headings: heads ? line : undefined, rows: [], roll: undefined, isList });
      if (!heads) grid.rows.push(line);
    }
  }
}

/** Beside tables with rolls, or with markup, lines that have neither are prose. */
export function sectionsOf(blocks: readonly Block[]): Sections {
  const rolls = blocks.map(rollColumn);
  const rankOf = ({ lines, isList }: Block, index: number): number => {
    if (lines.length === 0 || lines[0]?.mark === 'title') return 0;
    if (rolls[index] !== undefined || (!isList && lines[0]?.mark === 'heading')) return 3;
    return !isList || lines.some(({ mark }) => mark === 'bullet') ? 2 : 1;
  };
  const ranks = blocks.map(rankOf);
  const best = Math.max(1, ...ranks);
  const gatherer = new Gatherer();
  for (const [index, block] of blocks.entries()) {
    const roll = rolls[index];
    if (roll !== undefined) gatherer.numbered(block, roll);
    else if (ranks[index] === best) gatherer.unnumbered(block);
    else for (const line of block.lines) gatherer.pass(line);
  }
  gatherer.finish();
  return gatherer;
}
