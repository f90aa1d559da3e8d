import { plain } from '../../../rules/dice/notation/scanner.ts';
import { listed, plural, quote, refuse } from '../../../rules/index.ts';
import { formulaIn } from '../../../rules/rulesets/recipe/formulas.ts';
import { scopeAfter } from '../../../rules/rulesets/recipe/program.ts';
import type { Column, Step, StepOf, Test } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Scope } from '../../../rules/rulesets/recipe/scope.ts';
import type { TableRow } from '../../../rules/tables/table.ts';
import { readCondition } from './conditions.ts';
import type { Card, RecipeDraft } from './draft.ts';
import {
  oneLine,
  readFormula,
  readFormulas,
  readList,
  readName,
  readNames,
  readNumber,
  readNumbers,
  SIGNED,
  works,
} from './formulas.ts';
import { bonusesIn, guessAs, namesInOrder, readEffects } from './option-effects.ts';
import { diceFor, readRows } from './rows.ts';

/** A field that the DM may leave blank, with what it is then taken to be. */
export interface Guess {
  field: string;
  name: string;
  value: string;
}

const MOST_IN_FIELD = 5000;
const READINGS = ['number', 'dice', 'text', 'plain'] as const;

/** Reads the fields of one step, with the names that come before it. */
export class StepReader {
  readonly guesses: Guess[] = [];
  readonly notes: string[] = [];
  readonly draft: RecipeDraft;
  readonly key: string;
  readonly scope: Scope;
  readonly earlier: readonly Step[];

  constructor(draft: RecipeDraft, key: string, scope: Scope, earlier: readonly Step[]) {
    this.draft = draft;
    this.key = key;
    this.scope = scope;
    this.earlier = earlier;
  }

  text(field: string): string {
    const text = this.draft.get(`${this.key}.${field}`).trim();
    if (field === 'rows' || text.length <= MOST_IN_FIELD) return text;
    return refuse('malformed', `Only a table’s rows can be longer than ${plural(MOST_IN_FIELD, 'character')}.`);
  }

  needed(field: string, ask: string): string {
    return this.text(field) || refuse('malformed', ask);
  }

  flag(field: string): true | undefined {
    return this.text(field) ? true : undefined;
  }

  number(field: string): number | undefined {
    return readNumber(this.text(field));
  }

  bounds(): { min: number | undefined; max: number | undefined } {
    return { min: this.number('min'), max: this.number('max') };
  }

  names(ask: string): string[] {
    return readNames(this.needed('names', ask), this.scope);
  }

  formula(field: string, ask: string): string {
    return readFormula(this.needed(field, ask), this.scope);
  }

  formulas(field: string, ask: string): string[] {
    return readFormulas(this.needed(field, ask), this.scope);
  }

  condition(field: string): Test[] | undefined {
    return this.text(field) ? readCondition(this.text(field), this.scope, this.earlier) : undefined;
  }

  #guess(what: string, name: string, value: string): string {
    this.guesses.push({ field: `${this.key}.${what}.${name}`, name, value });
    return this.text(`${what}.${name}`) || value;
  }

  /** Columns by their names, and rows with each number in the notation. */
  grid<Row extends { cells: string[] }>(
    names: string[],
    rows: Row[],
    adds: (name: string, cells: string[]) => boolean,
  ): [Column[], Row[]] {
    const columns = names.map((name, index): Column => {
      const cells = rows.flatMap((row) => (names.length === 1 ? row.cells : (row.cells[index] ?? ''))).filter(Boolean);
      const said = this.#guess('as', name, guessAs(name, cells, this.scope));
      const as = READINGS.find((reading) => reading === said) ?? 'text';
      const likely = as !== 'dice' && (as !== 'number' || adds(name, cells));
      const asked = this.scope.kinds.has(name) || (this.number('times') ?? 1) > 1 || (this.number('count') ?? 1) > 1;
      const add = as !== 'dice' && asked && this.#guess('add', name, likely ? 'add' : 'replace') === 'add';
      return { name, as, add: add || undefined };
    });
    const read = (cell: string, index: number): string =>
      cell && (columns[index] ?? columns[0])?.as === 'number' ? readFormula(cell, this.scope) : cell;
    return [columns, rows.map((row) => ({ ...row, cells: row.cells.map(read) }))];
  }
}

const SCORES = 'Name the scores, with commas between them.';

function scores(read: StepReader): Step {
  const step = {
    kind: 'scores',
    names: read.names(SCORES),
    dice: read.formula('dice', 'Say what dice a score is rolled with, such as 3d6.'),
  } as const;
  const when = readCondition(read.text('again'), scopeAfter(read.scope, step));
  const may = read.flag('may');
  const [extra, sets, add] = [read.number('extra'), read.number('sets'), read.flag('add')];
  return {
    ...step,
    arrange: read.flag('arrange'),
    extra,
    sets,
    again: may || when.length > 0 ? { when, may } : undefined,
    shared: read.flag('shared'),
    add,
  };
}

function pool(read: StepReader): Step {
  return {
    kind: 'pool',
    names: read.names(SCORES),
    dice: read.formula('dice', 'Say what each die is, such as 1d6.'),
    count: read.number('count') ?? refuse('malformed', 'Say how many dice are rolled, such as 18.'),
    each: read.number('each'),
    from: read.number('from'),
    max: read.number('max'),
    add: read.flag('add'),
  };
}

function points(read: StepReader): Step {
  const [names, { scores }] = [read.names(SCORES), read.scope];
  const likeSkills = scores.length > 0 && !names.some((name) => scores.includes(name));
  return {
    kind: 'points',
    names,
    points: read.formula('points', 'Say how many points there are to spend.'),
    from: read.number('from'),
    ...read.bounds(),
    costs: read.text('costs') ? readNumbers(read.text('costs').replace(/\d+ ?[:=] ?/g, '')) : undefined,
    trade: read.number('trade'),
    skills: (read.text('skills') ? read.text('skills') === 'on' : likeSkills) || undefined,
  };
}

function change(read: StepReader, how: StepOf<'change'>['how'], values: string[]): Step {
  const among = read.text('among') ? readNames(read.text('among'), read.scope) : undefined;
  const which = (['lowest', 'highest'] as const).find((end) => end === read.text('which'));
  return { kind: 'change', how, among, which, values, ...read.bounds(), must: read.flag('must') };
}

const LEAST = /,? \(?(?:but |and |to an? )?(?:at least|minimum(?: of)?|min) (-?\d+)\)?(?=,| and |$)/i;
const MOST = /,? \(?(?:but |and |to an? )?(?:at most|maximum(?: of)?|max) (-?\d+)\)?(?=,| and |$)/i;

/** Rulebooks write "1d8 + CON" for the score and for its modifier alike. */
function noteBareScores({ scope, notes }: StepReader, value: string): void {
  if (!scope.terms.has('total of modifiers') || !works(() => formulaIn(scope, value))) return;
  for (const term of formulaIn(scope, value).terms.values()) {
    if ('name' in term && term.take === 'value' && scope.kinds.get(term.name) === 'score')
      notes.push(`This uses the whole ${term.name} score. For its modifier, write “${term.name} modifier”.`);
  }
}

/** "+10" for a number that is there already adds to it, unless the DM says otherwise. */
function adds(read: StepReader, names: string[], value: string): boolean {
  if (read.text('add')) return read.text('add') === 'on';
  const held = names.filter((name) => /score|number/.test(read.scope.kinds.get(name) ?? ''));
  if (held.length === 0) return false;
  if (SIGNED.test(value)) return true;
  if (!read.text('when') && !held.some((name) => plain(value).includes(plain(name).slice(0, 3))))
    read.notes.push(`This replaces the earlier ${listed(held)}. To add to it, start with +.`);
  return false;
}

function figure(read: StepReader): Step {
  const names = read.names('Name the figure, such as Hit points or Gold.');
  const typed = read.needed('value', 'Say how it is rolled or worked out, such as 3d6 * 10.');
  const [least, most] = [LEAST, MOST].map((limit) => readNumber(limit.exec(typed)?.[1] ?? ''));
  const rest = typed.replace(LEAST, '').replace(MOST, '');
  const { min = least, max = most } = read.bounds();
  const value = readFormula(rest, read.scope);
  noteBareScores(read, value);
  const as = read.flag('kept') ? 'dice' : 'number';
  return { kind: 'figure', names, value, as, add: adds(read, names, value) || undefined, min, max };
}

function text(read: StepReader): Step {
  const [names, value] = [read.names('Name it, such as Gear.'), oneLine(read.needed('value', 'Say what it is.'))];
  return {
    kind: 'figure',
    names,
    value,
    as: read.flag('plain') ? 'plain' : 'text',
    add: read.flag('replace') ? undefined : true,
  };
}

function newFigureNote(name: string, scope: Scope): string {
  const like = [...scope.kinds.keys()].find((other) => plain(name).split(' ').includes(plain(other)));
  const note = `No earlier step gives ${quote(name)}, so it is a new figure.`;
  return like ? `${note} If you mean ${quote(like)}, write just that.` : note;
}

function choose(read: StepReader): Step {
  const { draft, key, scope } = read;
  const name = readName(oneLine(read.needed('names', 'Say what is picked, such as Class.')), scope);
  const typed = draft.keys(`${key}.options`).flatMap((option) => {
    const each = new StepReader(draft, option, scope, read.earlier);
    const [needs, gifts] = [each.condition('needs'), readEffects(each.text('gives'), scope)];
    if (!each.text('name') && (needs || gifts.length > 0)) refuse('malformed', 'One option has no name.');
    const names = /[,;]/.test(each.text('name'))
      ? readList(each.text('name'))
      : [oneLine(each.text('name')).replace(/^"(.*)"$/, '$1')];
    return names.filter(Boolean).map((name) => ({ name, needs, gifts }));
  });
  if (typed.length === 0) refuse('malformed', 'Name at least one option.');
  const spellings = new Map(
    typed.flatMap(({ gifts }) => gifts.map(([name]) => [plain(name), name] as const)).reverse(),
  );
  const names = namesInOrder(typed.map(({ gifts }) => gifts.map(([name]) => spellings.get(plain(name)) as string)));
  const rows = typed.map(({ gifts, ...option }) => {
    const given = (name: string): string[] =>
      gifts.filter(([other]) => plain(other) === plain(name)).map(([, value]) => value);
    return { ...option, cells: names.map((name) => given(name).join('; ')) };
  });
  const [columns, options] = read.grid(names, rows, (_, cells) => cells.every((cell) => /^([-+−]|0$)/.test(cell)));
  const fresh = columns.filter(
    ({ name }, index) => !scope.kinds.has(name) && rows.some(({ cells }) => /^[-+−]\d/.test(cells[index] ?? '')),
  );
  read.notes.push(...fresh.map(({ name }) => newFigureNote(name, scope)));
  const gives = draft.keys(`${key}.options`).map((option) => draft.get(`${option}.gives`));
  const [all] = /\b(?:all|each|every) (?:stat|score|abilit|attribute)\w*/i.exec(gives.join()) ?? [];
  if (all && read.earlier.filter(({ kind }) => kind === 'scores').length > 1)
    read.notes.push(`${quote(all)} is ${listed(scope.scores)}. For fewer, name them: “+5 to A, B and C”.`);
  return { kind: 'choose', name, count: read.number('count'), columns, options };
}

/** Gives a column of its own to each number that the rows of a one-column table raise or lower in their text. */
function withBonuses(names: string[], rows: TableRow[], scope: Scope): { names: string[]; rows: TableRow[] } {
  const bonuses = rows.map(({ cells }) => bonusesIn(names.length === 1 ? cells.join() : '', scope));
  const raised = [...new Set(bonuses.flatMap((each) => [...each.keys()]))].filter((name) => !names.includes(name));
  return {
    names: [...names, ...raised],
    rows: rows.map((row, index) => ({
      ...row,
      cells: [...row.cells, ...raised.map((name) => bonuses[index]?.get(name) ?? '')],
    })),
  };
}

function table(read: StepReader, lookup: boolean): Step {
  const given = readNames(read.text('names'), read.scope);
  const across = read.text('across') ? read.formula('across', '') : undefined;
  const found = readRows(read.text('rows'), across ? 0 : given.length);
  read.notes.push(...found.notes);
  const names =
    given.length > 0
      ? given
      : (found.columns ?? []).map((heading) => readName(heading || found.name || '', read.scope));
  if (names.length === 0 || names.includes(''))
    refuse('malformed', 'Name what it gives, such as Occupation. For several columns, put commas between the names.');
  const wide = found.rows.findIndex(({ cells }) => !across && cells.length > names.length);
  if (wide >= 0) {
    const cells = plural(found.rows[wide]?.cells.length ?? 0, 'column');
    refuse(
      'malformed',
      `Row ${wide + 1} has ${cells}, and only ${quote(names.join(', '))} is named. Name each column, with commas between.`,
    );
  }
  if (lookup && read.scope.kinds.get(readName(read.text('roll'), read.scope)) === 'text') {
    refuse(
      'malformed',
      `${quote(read.text('roll'))} is text, and rows go by numbers. Say what each one gives in the step that picks or rolls it.`,
    );
  }
  const roll =
    lookup || read.text('roll')
      ? read.formula('roll', 'Say what is looked up, such as STR + SIZ.')
      : (found.dice ?? diceFor(found.rows));
  const padded = found.rows.map((row) => ({
    ...row,
    cells: across ? row.cells : names.map((_, index) => row.cells[index] ?? ''),
  }));
  const grid = across || read.flag('inert') ? { names, rows: padded } : withBonuses(names, padded, read.scope);
  const [columns, rows] = read.grid(
    grid.names,
    grid.rows,
    (name, cells) => !plain(roll).includes(plain(name)) && cells.every((cell) => /^([-+−]|0$)/.test(cell)),
  );
  const when = read.condition('if');
  if (!when && read.text('instead')) refuse('malformed', 'Say when the other dice are rolled.');
  return {
    kind: 'table',
    roll,
    instead: when && { when, roll: read.formula('instead', 'Say what is rolled instead.') },
    across,
    columns,
    rows,
  };
}

function repeated(read: StepReader, value: string): string[] {
  return Array<string>(Math.min(Math.max(1, read.number('picks') ?? 1), 21)).fill(value);
}

const READERS: Record<Card, (read: StepReader) => Step> = {
  scores,
  array: (read) => ({
    kind: 'array',
    names: read.names(SCORES),
    numbers: read.formulas('numbers', 'Give the numbers, such as 15, 14, 13, 12, 10, 8.'),
    add: read.flag('add'),
  }),
  pool,
  points,
  swap: (read) => change(read, 'swap', []),
  reroll: (read) =>
    change(
      read,
      read.text('keep') === 'new' ? 'set' : 'better',
      repeated(read, read.formula('dice', 'Say what dice are rolled, such as 3d6.')),
    ),
  raise: (read) => change(read, 'add', read.formulas('values', 'Say by how much, such as +2, +1.')),
  replace: (read) =>
    change(
      read,
      read.flag('better') ? 'better' : 'set',
      read.formulas('values', 'Say what the score becomes, such as 14.'),
    ),
  choose,
  figure,
  table: (read) => table(read, false),
  lookup: (read) => table(read, true),
  text,
};

/** The step that a card's fields say, before the recipe's schema has judged it. */
export function readStep(read: StepReader): Step {
  const step = READERS[read.draft.card(read.key)](read);
  return { ...step, when: read.condition('when'), times: read.number('times'), off: read.flag('off') };
}
