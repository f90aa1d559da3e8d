import { listed, plural, quote } from '../../../rules/index.ts';
import type { Column, StepOf } from '../../../rules/rulesets/recipe/recipe.ts';
import { clamped } from '../../../rules/rulesets/recipe/values.ts';
import { TABLE_LIMITS, type TableRow } from '../../../rules/tables/table.ts';
import { askHow, bonusesIn } from '../reader/columns.ts';
import { askCondition } from '../reader/condition.ts';
import type { Form, Menu } from '../reader/form.ts';
import type { Pasted, READERS } from '../reader/rows.ts';
import { readName } from '../reader/typed.ts';
import { rangeText } from '../words.ts';

type Table = StepOf<'table'>;
type Body = Pick<Table, 'columns' | 'rows' | 'heads'>;

const FIRST_LINES = [
  ['headings', 'A heading'],
  ['row', 'A row'],
] as const;

/** Offers to give a column of its own to each number that the rows' text seems to raise or lower. */
function askBonuses(form: Form, { columns, rows }: Body): Body {
  const texts = (row: TableRow): string =>
    row.cells.filter((_, at) => /text|plain/.test(columns[at]?.as ?? '')).join('; ');
  const found = rows.map((row) =>
    /[-+−–] ?\d/.test(texts(row)) ? bonusesIn(texts(row), form.scope) : new Map<string, string>(),
  );
  const names = [...new Set(found.flatMap((each) => [...each.keys()]))].filter(
    (name) => !columns.some((column) => column.name === name),
  );
  if (names.length === 0) return { columns, rows };
  const said = rows.flatMap((row, at) =>
    found[at]?.size ? `${rangeText(row)} gives ${listed([...found[at]].map((pair) => pair.join(' ')))}` : [],
  );
  const words = {
    label: 'Some rows seem to change numbers',
    hint: `${said.slice(0, 40).join('. ')}${said.length > 40 ? ', and so on' : ''}.`,
    needed: true,
  };
  if (
    form.menu('bonuses', words, [
      ['apply', 'Apply these'],
      ['text', 'Leave them as text'],
    ]) !== 'apply'
  )
    return { columns, rows };
  return {
    columns: [...columns, ...names.map((name): Column => ({ name, as: 'number', add: true }))],
    rows: rows.map((row, at) => ({
      ...row,
      cells: [...row.cells, ...names.map((name) => found[at]?.get(name) ?? '')],
    })),
  };
}

/** A name and a reading for each column that the rows have. */
function askColumns(form: Form, found: Pasted): Body {
  const { rows, heads, columns: headings = [] } = found;
  if (rows.length > 0)
    form.note(`That is ${plural(rows.length, 'row')}${heads ? ` and ${plural(heads.length, 'column')}` : ''}.`);
  const width = clamped(
    Math.max(0, ...rows.map(({ cells }) => cells.length)) / (heads?.length ?? 1),
    1,
    TABLE_LIMITS.columns + 1,
  );
  const columns = Array.from({ length: width }, (_, at) => {
    const [heading, first] = [
      headings[at] || (width === 1 && found.name),
      rows.find(({ cells }) => cells[at])?.cells[at],
    ];
    const label = width > 1 ? `Name of column ${at + 1}` : 'Name of what it gives';
    const hint = width > 1 && first ? `It begins ${quote(first.slice(0, 40).toWellFormed())}.` : '';
    const name = readName(
      form.line(`name${at}`, { label, hint, example: heading || 'Occupation', needed: !heading }) ?? (heading || ''),
      form.scope,
    );
    return askHow(
      form,
      `how${at}`,
      name,
      name ? `${name} is` : 'It is',
      rows.flatMap(({ cells }) => cells.filter((_, place) => place % width === at)),
    );
  });
  const read = (cell: string, at: number): string =>
    cell && columns[at % width]?.as === 'number' ? form.readFormula(cell) : cell;
  const cellsOf = ({ cells }: TableRow): string[] =>
    Array.from({ length: width * (heads?.length ?? 1) }, (_, at) => read(cells[at] ?? '', at));
  const body = { columns, rows: form.attempt(() => rows.map((row) => ({ ...row, cells: cellsOf(row) }))) ?? [] };
  return heads ? { ...body, heads } : askBonuses(form, body);
}

function askRows(form: Form, hint: string, example: string, as: keyof typeof READERS, headings?: boolean): Pasted {
  return form.rows('rows', { label: 'Rows', hint, example, needed: true }, as, headings);
}

export function askRolled(form: Form): Table {
  const example = '1–3: Baker | Rolling pin\n4–6: Miner | 1d4 torches';
  const said = form.typed('first') ? form.typed('first') === 'headings' : undefined;
  const found = askRows(form, 'Type a list, or paste a table. Put | between columns.', example, 'rolled', said);
  if (found.hasHeadings !== undefined) {
    const [headings, row] = FIRST_LINES;
    // A blank first choice follows the text as it is typed.
    const likely: Menu = found.hasHeadings ? [['', headings[1]], row] : [['', row[1]], headings];
    form.menu('first', { label: 'The first line is' }, said === undefined ? likely : FIRST_LINES);
  }
  const body = askColumns(form, found);
  const fitting = found.dice ?? '';
  const roll =
    form.formula('roll', { label: 'Dice', hint: 'Blank for those that fit the rows.', example: fitting }) ?? fitting;
  const twice = [
    ['', 'It stands'],
    ['character', 'Roll again, for one character'],
    ['campaign', 'Roll again, for the whole campaign'],
  ] as const;
  return {
    kind: 'table',
    roll,
    distinct: form.menu('distinct', { label: 'When a row comes up again' }, twice) || undefined,
    ...body,
  };
}

export function askLookedUp(form: Form): Table {
  const hint = 'A number or a sum. For what a class gives, use its own step.';
  const roll = form.formula('roll', { label: 'Looked up by', hint, example: 'STR + SIZ', needed: true }) ?? '';
  const example = '84 or less: -1\n85–124: 0\n125 or more: +1d4';
  return {
    kind: 'table',
    roll,
    ...askColumns(form, askRows(form, 'One on each line. Put | between columns.', example, 'lookedUp')),
  };
}

export function askGrid(form: Form): Table {
  const layouts: Menu = [
    ['grid', 'Numbers down the side and across'],
    ['pairs', 'Both numbers on each line'],
  ];
  const isGrid = form.menu('layout', { label: 'How the table is set out' }, layouts) === 'grid';
  const roll =
    form.formula('roll', {
      label: isGrid ? 'Down the side' : 'The first number',
      example: 'Hit points',
      needed: true,
    }) ?? '';
  const across =
    form.formula('across', { label: isGrid ? 'Across the top' : 'The second number', example: '1d6', needed: true }) ??
    '';
  const hint = 'Paste it from a spreadsheet, or put | between cells.';
  const found = isGrid
    ? askRows(form, hint, '| 1–3 | 4–6\n1 | Cook | Scribe\n2 | Miner | Guard', 'grid')
    : askRows(form, hint, '1 | 1 | Cook | Ladle\n1 | 2 | Scribe | Ink\n2 | 1 | Miner | Pick', 'pairs');
  return { kind: 'table', roll, across, ...askColumns(form, found) };
}

export function askOtherDice(form: Form): Partial<Table> {
  const when = askCondition(form, 'if', 'Use other dice if');
  return {
    instead: when && {
      when,
      roll: form.formula('instead', { label: 'The other dice', example: '1d6', needed: true }) ?? '',
    },
  };
}
