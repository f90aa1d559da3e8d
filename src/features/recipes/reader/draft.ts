import type { Fields } from '../../../text/form-fields.ts';

export type List = 'steps' | 'levels';

/** Some of a draft's fields. A list holds the fields of each of its items. */
export interface Values {
  [field: string]: string | number | boolean | undefined | Values[];
}

/** Begins the name of each of the editor's fields in a form. */
export const PREFIX = 'r.';
const MOST_KEYS = 61;

/**
 * A recipe as it is being typed, faults and all: the editor's fields by name.
 * A list's field holds the keys of its items, and an item's fields begin with its key, as in `s3.names`.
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
  set(name: string, value: Values[string]): void {
    if (Array.isArray(value)) for (const item of value) this.add(name, item);
    else if (value === undefined || value === false || value === '') this.fields.delete(name);
    else this.fields.set(name, value === true ? 'on' : String(value));
  }

  keys(list: string): string[] {
    return [...new Set(this.get(list).match(/s\d{1,6}\b/g))].slice(0, MOST_KEYS);
  }

  setKeys(list: string, keys: readonly string[]): void {
    this.set(list, keys.join(' '));
  }

  /** Adds an item to the end of a list, and gives its key. */
  add(list: string, values: Values): string {
    const key = `s${(Number(/^\d{1,5}$/.exec(this.get('last'))) || 0) + 1}`;
    this.set('last', key.slice(1));
    this.setKeys(list, [...this.keys(list), key]);
    for (const [name, value] of Object.entries(values)) this.set(`${key}.${name}`, value);
    return key;
  }

  /** All but the fields of items that no list holds any more. */
  liveFields(): [string, string][] {
    const byKey = Map.groupBy(this.fields, ([name]) => /^s\d+(?=\.)/.exec(name)?.[0] ?? '');
    const live = new Set(['']);
    for (const key of live)
      for (const [name] of byKey.get(key) ?? []) for (const item of this.keys(name)) live.add(item);
    return [...live].flatMap((key) => byKey.get(key) ?? []);
  }

  toString(): string {
    return String(new URLSearchParams([...this.fields].map(([name, value]) => [PREFIX + name, value])));
  }
}
