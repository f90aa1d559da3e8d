import type { Fields } from '../../../text/form-fields.ts';

/** The kinds of step that the editor offers. Several are one step of the recipe, asked for in other words. */
export const CARDS = [
  'scores',
  'array',
  'pool',
  'points',
  'swap',
  'reroll',
  'raise',
  'replace',
  'choose',
  'figure',
  'table',
  'lookup',
  'text',
] as const;
export type Card = (typeof CARDS)[number];
export type List = 'steps' | 'levels';

/** Begins the name of each of the editor's fields in a form. */
export const PREFIX = 'r.';
const MOST_KEYS = 61;

/**
 * A recipe as it is being typed, faults and all: the editor's fields by name.
 * `steps` and `levels` list the keys of steps, and a step's fields begin with its key, as in `s3.names`.
 */
export class RecipeDraft {
  readonly fields: Map<string, string>;

  constructor(fields: Iterable<readonly [string, string]> = []) {
    this.fields = new Map(fields);
  }

  static from(form: Fields): RecipeDraft {
    const own = [...form].filter(
      ([name, value]) => name.startsWith(PREFIX) && typeof value === 'string' && value !== '',
    );
    return new RecipeDraft(own.map(([name, value]) => [name.slice(PREFIX.length), String(value)]));
  }

  get(name: string): string {
    return this.fields.get(name) ?? '';
  }

  /** A tick is "on". What is absent, false or empty is left out. */
  set(name: string, value: string | number | boolean | undefined): void {
    if (value === undefined || value === false || value === '') this.fields.delete(name);
    else this.fields.set(name, value === true ? 'on' : String(value));
  }

  /** The keys in a list of steps, or of one step's options. */
  keys(list: string): string[] {
    return [...new Set(this.get(list).match(/s\d{1,6}\b/g))].slice(0, MOST_KEYS);
  }

  setKeys(list: string, keys: readonly string[]): void {
    this.set(list, keys.join(' '));
  }

  card(key: string): Card {
    return CARDS.find((card) => card === this.get(`${key}.card`)) ?? 'figure';
  }

  /** Adds a step or an option to the end of a list, and gives its key. */
  add(list: string, fields: Record<string, string | number | boolean | undefined>): string {
    const key = `s${(Number(/^\d{1,5}$/.exec(this.get('last'))) || 0) + 1}`;
    this.set('last', key.slice(1));
    this.setKeys(list, [...this.keys(list), key]);
    for (const [name, value] of Object.entries(fields)) this.set(`${key}.${name}`, value);
    return key;
  }

  toString(): string {
    return String(new URLSearchParams([...this.fields].map(([name, value]) => [PREFIX + name, value])));
  }
}
