// What a field may hold. The rules for text are in docs/record-format.md, "Text".

export type Shape<T> = (value: unknown) => value is T;
export type Of<S> = S extends Shape<infer T> ? T : never;
export type Fields = Record<string, Shape<unknown>>;
export type Values<F extends Fields> = { [K in keyof F]: Of<F[K]> };

const shape = <T>(fits: (value: unknown) => boolean) => fits as Shape<T>;

export const anyObject = shape<Record<string, unknown>>((v) => typeof v === 'object' && !!v && !Array.isArray(v));
export const string = shape<string>((v) => typeof v === 'string');
export const boolean = shape<boolean>((v) => typeof v === 'boolean');
export const oneOf = <const T>(...words: T[]) => shape<T>((v) => words.includes(v as T));
export const matching = (pattern: RegExp) => shape<string>((v) => string(v) && pattern.test(v));
export const optional = <T>(inner: Shape<T>) => shape<T | undefined>((v) => v === undefined || inner(v));
export const nullable = <T>(inner: Shape<T>) => shape<T | null>((v) => v === null || inner(v));

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  shape<number>((v) => typeof v === 'number' && Number.isInteger(v) && v >= min && v <= max);

export const list = <T>(item: Shape<T>, min = 0, max = Infinity) =>
  shape<T[]>((v) => Array.isArray(v) && v.length >= min && v.length <= max && v.every(item));

/** An object with these fields, and perhaps others. */
export const having = <F extends Fields>(fields: F) =>
  shape<Values<F>>((v) => anyObject(v) && Object.entries(fields).every(([key, fits]) => fits(v[key])));

/** An object with these fields and no others. */
export const object = <F extends Fields>(fields: F) =>
  shape<Values<F>>((v) => having(fields)(v) && Object.keys(v).every((key) => Object.hasOwn(fields, key)));

const UNTIDY = /^ | $| {2}|[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]/;
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/u;

export const text = (min: number, max: number) =>
  shape<string>((v) => string(v) && !UNTIDY.test(v) && !FORBIDDEN.test(v) && whole(min, max)([...v].length));

export const lines = (max: number) =>
  shape<string>((v) => string(v) && [...v].length <= max && v.split('\n').every(text(0, max)));

export const name = text(1, 80);
export const label = text(0, 120);
export const note = text(0, 300);
export const notation = shape<string>((v) => string(v) && !UNTIDY.test(v));
export const hashed = matching(/^[\w-]{43}$/);
export const hex = matching(/^[0-9a-f]{64}$/);
export const salt = matching(/^[\w-]{22}$/);
export const id = matching(/^[\w-]{21}$/);
export const time = matching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/);
export const seatNumber = whole(0);
export const address = object({ seat: seatNumber, number: whole(1) });
