// Asking for a field and reading it are one call, so the editor cannot show a field that nothing reads.
import { plural, Refusal, refuse } from '../../../rules/index.ts';
import { RECIPE_LIMITS } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Scope } from '../../../rules/rulesets/recipe/scope.ts';
import { fingerprintOf } from '../../tables/reader/index.ts';
import type { RecipeDraft } from './draft.ts';
import { type Pasted, READERS } from './rows.ts';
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
const MOST_NOTES = 40;
const MOST_WEIGHT = 120_000;

const known = new WeakMap<Scope, string[]>();

/** The words that a formula can use, each in its plainest spelling. */
function wordsOf(scope: Scope): string[] {
  if (known.has(scope)) return known.get(scope) as string[];
  const spelt = new Map([...scope.kinds.keys()].map((name) => [name.toLowerCase(), name]));
  const words = [...scope.terms].flatMap(([word, term]) => {
    if (!('name' in term)) return word;
    if (scope.kinds.get(term.name) === 'text' || / mod$|^max /.test(word)) return [];
    const name = term.name.toLowerCase();
    const isFull = word === name || word.startsWith(`${name} `) || word === `highest ${name}`;
    return isFull ? word.replace(name, () => spelt.get(name) ?? name) : /^score\b/.test(word) ? word : [];
  });
  const { names = [], others = [] } = Object.groupBy(words, (word) => (scope.kinds.has(word) ? 'names' : 'others'));
  known.set(scope, [...names, ...others.reverse()]);
  return wordsOf(scope);
}

/** The names of the fields that some controls show. */
export function fieldsIn(controls: readonly Control[]): string[] {
  return controls.flatMap((control) => {
    if ('items' in control) return control.items.flatMap((item) => fieldsIn(item.controls));
    return 'controls' in control ? fieldsIn(control.controls) : control.name;
  });
}

/** The weight of a draft's page so far: a control counts as ten, and each choice on its menu as one. */
export type Reading = { weight: number };

/** One part of the editor: a step, a row of one, or a setting of the whole recipe. */
export class Form {
  readonly controls: Control[] = [];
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

  get words(): string[] {
    return wordsOf(this.scope);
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
  ask<T>(field: string, asked: Words & Partial<Control>, read: (text: string) => T): T | undefined {
    const control = { ...asked, name: this.nameOf(field) } as Control;
    const text = this.typed(field);
    this.controls.push(control);
    this.#reading.weight +=
      10 + (control.type === 'menu' ? control.menu.length : control.type === 'formula' ? control.names.length / 4 : 0);
    if (!text && asked.needed)
      this.faults.push(`${asked.type === 'menu' ? 'Pick an answer under' : 'Fill in'} “${asked.label}”.`);
    return this.attempt(() => {
      const most = asked.type === 'lines' ? RECIPE_LIMITS.size : MOST_IN_LINE;
      if (text.length > most) refuse('malformed', `This can have ${plural(most, 'character')} at most.`);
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
    const read = (text: string): string => this.readFormula(text, scope);
    return this.ask(field, { ...words, type: 'formula', names: wordsOf(scope) }, read);
  }

  /** A step that is switched off is kept as it was typed, sound or not. */
  readFormula(text: string, scope: Scope = this.scope): string {
    return this.isOff && !works(() => readFormula(text, scope)) ? oneLine(text) : readFormula(text, scope);
  }

  formulas(field: string, words: Words): string[] {
    const read = (text: string): string[] => readList(text).map((each) => this.readFormula(each));
    return this.ask(field, { ...words, type: 'formula', names: this.words, needed: true }, read) ?? [];
  }

  names(field: string, words: Words): string[] {
    return this.ask(field, { ...words, type: 'line', needed: true }, (text) => readNames(text, this.scope)) ?? [];
  }

  /** Pasted rows. If any of the text cannot be used as it stands, they count only once the DM has agreed. */
  rows(field: string, words: Words, as: keyof typeof READERS, headings?: boolean): Pasted {
    const pasted = this.ask(field, { ...words, type: 'lines' }, (text) => READERS[as](text, headings)) ?? { rows: [] };
    const { notes = [], doubts = [] } = pasted;
    for (const note of [...doubts, ...notes].slice(0, MOST_NOTES)) this.note(note);
    if (doubts.length > MOST_NOTES) this.note(`There are ${plural(doubts.length, 'such doubt')} in all.`);
    if (doubts[0] && !this.tick(`${field}-${fingerprintOf(doubts)}`, 'Use it all the same'))
      this.faults.push(`${doubts[0]} Mend “${words.label}”, or tick “Use it all the same”.`);
    return pasted;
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
    const names = this.#group('ticks', field, words, () => {
      const all = scope.scores.length > 1 && this.tick(field, 'Every score');
      const isTicked = (name: string): boolean | undefined =>
        (all && scope.scores.includes(name)) || this.tick(`${field}.${encodeURIComponent(name)}`, name);
      return [...scope.kinds.keys()].filter((name) => scope.isNumber(name) && isTicked(name));
    });
    if (words.needed && names.length === 0) this.faults.push(`Tick at least one under “${words.label}”.`);
    return names;
  }

  /** Each button adds an item, with the fields that its value lists as a query string. */
  list<T>(field: string, words: Words, buttons: Menu, read: (item: Form) => T, scope: Scope = this.scope): T[] {
    const name = this.nameOf(field);
    const items: Item[] = [];
    this.controls.push({ ...words, type: 'list', name, items, buttons });
    return this.draft.keys(name).flatMap((key, _, { length }) => {
      if (this.#reading.weight > MOST_WEIGHT) {
        this.faults.push('By here the recipe has more rows than the editor can show. Remove some from earlier steps.');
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

  fold<T>(field: string, label: string, read: () => T): T {
    return this.#group('fold', field, { label }, read);
  }

  /** Whatever `read` asks for goes inside one control. */
  #group<T>(type: 'ticks' | 'fold', field: string, words: Words, read: () => T): T {
    const first = this.controls.length;
    const value = read();
    this.controls.push({ ...words, type, name: this.nameOf(field), controls: this.controls.splice(first) });
    return value;
  }
}
