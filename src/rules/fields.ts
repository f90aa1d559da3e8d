import * as z from 'zod';

// Text is judged by code points that are listed here, never by the runtime's Unicode tables or by zod's own formats.
const UNTIDY = /^ | $| {2}|[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]/;
// Control characters, halves of surrogate pairs, and the marks that reverse the text around them.
const UNPRINTABLE = /[^ -~\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|[\u202a-\u202e\u2066-\u2069]/u;

const MAX_NAME = 80;
export const MAX_NOTE = 300;
export const MAX_XP = 10_000_000;

export type TextKind = { kind: 'line' | 'name' | 'lines'; max: number } | { kind: 'notation' };

/** Marks the fields that hold a person's text, for the server to tidy before it writes them. */
export const TEXT = z.registry<TextKind>();

function tidy(text: TextKind): z.ZodString {
  const field = z.string().refine((given) => !UNTIDY.test(given), 'has stray white space');
  return field.register(TEXT, text);
}

/** One line of a person's text, which may be empty. `max` counts code points. */
export function line(max: number, kind: 'line' | 'name' = 'line'): z.ZodString {
  return tidy({ kind, max })
    .refine((text) => text.length <= 2 * max && [...text].length <= max, `must be at most ${max} characters`)
    .refine((text) => !UNPRINTABLE.test(text), 'holds a control character, which cannot be shown')
    .meta({ maxLength: max });
}

/** A person's text, which may be empty, with a line feed between its lines. */
export function lines(max: number): z.ZodString {
  const isTidy = (each: string): boolean => !UNTIDY.test(each);
  return z
    .string()
    .register(TEXT, { kind: 'lines', max })
    .refine((text) => text.length <= 2 * max && [...text].length <= max, `must be at most ${max} characters`)
    .refine((text) => text.split('\n').every(isTidy), 'has stray white space')
    .refine((text) => !UNPRINTABLE.test(text.replaceAll('\n', '')), 'holds a control character, which cannot be shown')
    .meta({ maxLength: max });
}

export const nameField = line(MAX_NAME, 'name').min(1, 'cannot be empty');
export const reasonField = line(MAX_NOTE).min(1, 'cannot be empty');
export const entryField = z.string().min(1).max(64);
/** The parser has the limit on length, and refuses every character that is no part of the notation. */
export const notationField = tidy({ kind: 'notation' });

export function wholeNumber(min: number, max: number): z.ZodInt {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int(error).min(min, error).max(max, error);
}

export const criticalField = wholeNumber(2, 20).describe(
  'The lowest natural d20 that is a critical. With it the first roll is to hit, and any others are its damage.',
);

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Rebuilds a value, passing each part of it and that part's schema through `visit`. What fits no schema stays. */
export function mapFields(
  schema: z.core.$ZodType,
  given: unknown,
  visit: (field: z.core.$ZodType, value: unknown) => unknown,
): unknown {
  if (given === undefined) return given;
  const value = visit(schema, given);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable)
    return mapFields(schema.unwrap(), value, visit);
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item) => mapFields(schema.element, item, visit));
  }
  if (schema instanceof z.ZodDiscriminatedUnion && isRecord(value)) {
    const tag = schema.def.discriminator;
    const meant = (schema.options as z.ZodObject[]).find(({ shape }) => shape[tag].value === value[tag]);
    return meant ? mapFields(meant, value, visit) : value;
  }
  if (!(schema instanceof z.ZodObject && isRecord(value))) return value;
  const parts = Object.entries(value).map(([name, part]) => [
    name,
    Object.hasOwn(schema.shape, name) ? mapFields(schema.shape[name], part, visit) : part,
  ]);
  return Object.fromEntries(parts);
}
