// Asking for a field and reading it are one call, so the editor cannot show a field that nothing reads.
import { plural, Refusal, refuse } from '../../../rules/index.ts';
import { RECIPE_LIMITS } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Scope } from '../../../rules/rulesets/recipe/scope.ts';
import type { RecipeDraft, Values } from './draft.ts';
import { oneLine, readFormula, readList, readNames, readNumber, works } from './typed.ts';

export interface Words {
  label: string;
  hint?: string;
  /** Shown in the empty field. */
  example?: string;
  /** It cannot be left blank. */
  needed?: boolean;
}

export type Menu<Value extends string = string> = readonly (readonly [value: Value, text: string])[];

export interface Item {
  key: string;
  controls: Control[];
  /** With this, the item is folded away under it. */
  summary?: string | undefined;
  faulty: boolean;
  /** In a long list, an item has its controls only once it has been opened. */
  shut: boolean;
}

export type Control = Words & { name: string; fault?: string } & (
    | { type: 'line' | 'lines' | 'number' | 'tick' | 'note' | 'button' }
    | { type: 'formula'; names: string[] }
    | { type: 'menu'; menu: Menu }
    | { type: 'ticks' | 'fold'; controls: Control[] }
    | { type: 'list'; items: Item[]; buttons: Menu }
  );

const MOST_IN_LINE = 5000;
const MOST_OPEN = 6;
const MOST_WEIGHT = 120_000;

const known = new WeakMap<Scope, string[]>();

/** The words that a formula can use here, each in its plainest spelling. */
export function wordsOf(scope: Scope): string[] {
  const words = known.get(scope) ?? plainestWords(scope);
  known.set(scope, words);
  return words;
}

function plainestWords(scope: Scope): string[] {
  const spelt = new Map([...scope.kinds.keys()].map((name) => [name.toLowerCase(), name]));
  const words = [...scope.terms].flatMap(([word, term]) => {
    if (!('name' in term)) return word;
    if (scope.kinds.get(term.name) === 'text' || / mod$|^max /.test(word)) return [];
    const name = term.name.toLowerCase();
    const isFull = word === name || word.startsWith(`${name} `) || word === `highest ${name}`;
    return isFull ? word.replace(name, () => spelt.get(name) ?? name) : /^score\b/.test(word) ? word : [];
  });
  return [
    ...words.filter((word) => scope.kinds.has(word)),
    ...words.filter((word) => !scope.kinds.has(word)).reverse(),
  ];
}

/** Whether an item is somewhere among some controls. */
export function holds(controls: readonly Control[], key: string): boolean {
  return controls.some((control) =>
    'items' in control
      ? control.items.some((item) => item.key === key || holds(item.controls, key))
      : 'controls' in control && holds(control.controls, key),
  );
}

/** The names of the fields that some controls show. */
export function fieldsIn(controls: readonly Control[]): string[] {
  return controls.flatMap((control) =>
    'items' in control
      ? control.items.flatMap((item) => fieldsIn(item.controls))
      : 'controls' in control
        ? fieldsIn(control.controls)
        : control.name,
  );
}

/** The names of the fields that tick some names. */
export function ticked(field: string, names: readonly string[] = []): Values {
  return Object.fromEntries(names.map((name) => [`${field}.${encodeURIComponent(name)}`, true]));
}

/** How far the reading of one draft has come. */
export interface Reading {
  keys: Set<string>;
  /** Of the page so far: a control counts as ten, and each choice on its menu as one. */
  weight: number;
}

/** One part of the editor: a step, a row of one, or a setting of the whole recipe. */
export class Form {
  controls: Control[] = [];
  readonly draft: RecipeDraft;
  readonly key: string;
  /** The names that it may use. */
  scope: Scope;
  readonly #reading: Reading;
  readonly faults: string[] = [];
  isOff: boolean;
  /** For an item that is folded away. */
  summary: string | undefined;

  constructor(draft: RecipeDraft, key: string, scope: Scope, reading: Reading) {
    this.draft = draft;
    this.key = key;
    this.scope = scope;
    this.isOff = this.typed('off') !== '';
    this.#reading = reading;
  }

  nameOf(field: string): string {
    return this.key ? `${this.key}.${field}` : field;
  }

  typed(field: string): string {
    return this.draft.get(this.nameOf(field)).trim();
  }

  note(label: string): void {
    this.controls.push({ type: 'note', name: '', label });
  }

  /** Undefined for a field that is blank, or whose fault is then noted beside it. */
  ask<T>(
    field: string,
    asked: Words & Pick<Control, 'type'> & Partial<Control>,
    read: (text: string) => T,
  ): T | undefined {
    const control = { ...asked, name: this.nameOf(field) } as Control;
    const text = this.typed(field);
    this.controls.push(control);
    this.#reading.weight +=
      10 + (control.type === 'menu' ? control.menu.length : control.type === 'formula' ? control.names.length / 4 : 0);
    if (!text && asked.needed)
      this.faults.push(`${asked.type === 'menu' ? 'Pick an answer under' : 'Fill in'} “${asked.label}”.`);
    return this.attempt(() => {
      if (asked.type !== 'lines' && text.length > MOST_IN_LINE)
        refuse('malformed', `This can have ${plural(MOST_IN_LINE, 'character')} at most.`);
      if (text.length > RECIPE_LIMITS.size)
        refuse('malformed', `A whole recipe can have ${plural(RECIPE_LIMITS.size, 'character')} at most.`);
      return text ? read(text) : undefined;
    }, control);
  }

  attempt<T>(work: () => T, control?: Control): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (control) control.fault = error.message;
      this.faults.push(error.message);
      return undefined;
    }
  }

  line(field: string, words: Words): string | undefined {
    return this.ask(field, { ...words, type: 'line' }, oneLine);
  }

  tick(field: string, label: string, hint: string = ''): true | undefined {
    return this.ask(field, { label, hint, type: 'tick' }, () => true as const);
  }

  /** A phone's keypad for numbers has no minus sign, so one that may be `signed` gets the whole keyboard. */
  number(field: string, words: Words, signed: boolean = false): number | undefined {
    return this.ask(field, { ...words, type: signed ? 'line' : 'number' }, readNumber);
  }

  formula(field: string, words: Words, scope: Scope = this.scope): string | undefined {
    return this.ask(field, { ...words, type: 'formula', names: wordsOf(scope) }, (text) =>
      this.readFormula(text, scope),
    );
  }

  /** A step that is switched off is kept as it was typed, sound or not. */
  readFormula(text: string, scope: Scope = this.scope): string {
    return this.isOff && !works(() => readFormula(text, scope)) ? oneLine(text) : readFormula(text, scope);
  }

  formulas(field: string, words: Words): string[] {
    const read = (text: string): string[] => readList(text).map((each) => this.readFormula(each));
    return this.ask(field, { ...words, type: 'formula', names: wordsOf(this.scope), needed: true }, read) ?? [];
  }

  names(field: string, words: Words): string[] {
    return this.ask(field, { ...words, type: 'line', needed: true }, (text) => readNames(text, this.scope)) ?? [];
  }

  /** What is not on the menu counts as its first choice, or as none if one is `needed`. */
  menu<const Value extends string>(field: string, words: Words, choices: Menu<Value>): Value | undefined {
    const picked = choices.find(([value]) => value === this.typed(field)) ?? (words.needed ? undefined : choices[0]);
    this.draft.set(this.nameOf(field), picked?.[0]);
    this.ask(field, { ...words, type: 'menu', menu: words.needed ? [['', 'Pick one…'], ...choices] : choices }, String);
    return picked?.[0];
  }

  /** Some of the names that hold numbers. */
  figures(field: string, words: Words): string[] {
    const { scope } = this;
    const [controls, names] = this.#apart(() => {
      const all = scope.scores.length > 1 && this.tick(field, 'Every score');
      const numbers = [...scope.kinds.keys()].filter((name) => scope.isNumber(name));
      return numbers.filter(
        (name) => (all && scope.scores.includes(name)) || this.tick(`${field}.${encodeURIComponent(name)}`, name),
      );
    });
    this.controls.push({ ...words, type: 'ticks', name: this.nameOf(field), controls });
    if (words.needed && names.length === 0) this.faults.push(`Tick at least one under “${words.label}”.`);
    return names;
  }

  /** Each button adds an item, with the fields that its value lists as a query string. */
  list<T>(field: string, words: Words, buttons: Menu, read: (item: Form) => T, scope: Scope = this.scope): T[] {
    const name = this.nameOf(field);
    const items: Item[] = [];
    this.controls.push({ ...words, type: 'list', name, items, buttons });
    return this.unseenKeys(name).flatMap((key, _, { length }) => {
      if (this.#reading.weight > MOST_WEIGHT) {
        this.faults.push(
          'By here the recipe has more rows than the editor can show. Remove some from an earlier step.',
        );
        return [];
      }
      const item = new Form(this.draft, key, scope, this.#reading);
      item.isOff = this.isOff;
      const value = read(item);
      const { controls, summary, faults } = item;
      if (faults.length > 0 && summary !== undefined) this.draft.set(item.nameOf('open'), true);
      const shut = summary !== undefined && length > MOST_OPEN && !item.typed('open');
      items.push({ key, controls: shut ? [] : controls, summary, faulty: faults.length > 0, shut });
      this.faults.push(...item.faults);
      return [value];
    });
  }

  /** An item stands in one list only, so that no form can make the work multiply. */
  unseenKeys(list: string): string[] {
    return this.draft.keys(list).filter((key) => !this.#reading.keys.has(key) && this.#reading.keys.add(key));
  }

  fold<T>(field: string, label: string, read: () => T): T {
    const [controls, value] = this.#apart(read);
    this.controls.push({ type: 'fold', name: this.nameOf(field), label, controls });
    return value;
  }

  #apart<T>(read: () => T): [Control[], T] {
    const outer = this.controls;
    this.controls = [];
    const value = read();
    const inner = this.controls;
    this.controls = outer;
    return [inner, value];
  }
}
