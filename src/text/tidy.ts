import * as z from 'zod';
import { mapFields, parse, TEXT, type TextKind } from '../rules/index.ts';
import { spelledAs } from './spelling.ts';

/** No text shrinks by more than this when it is composed. Composing a long run of marks takes quadratic time. */
const MOST_SHRINKING = 8;

const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A name without its spaces, or the characters that take up no ink. */
export function visiblePart(name: string): string {
  return name.replace(/[\p{Default_Ignorable_Code_Point}\s\u2800]/gu, '');
}

/** The same for two names that a reader could not tell apart. */
export function lookOf(name: string): string {
  return visiblePart(name).normalize('NFKC').toLowerCase();
}

function tidyText(typed: string, text: TextKind): string {
  if (text.kind === 'notation') return spaced(typed.replace(/\p{Cf}/gu, ''));
  const line =
    text.kind === 'lines'
      ? typed
          .trim()
          .split(/\r\n?|\n/)
          .map(spaced)
          .join('\n')
      : spaced(typed);
  if (text.kind === 'name' && visiblePart(line) === '') return '';
  return line.length > MOST_SHRINKING * text.max ? line : line.normalize('NFC');
}

/** Puts a request's text in the one spelling that the rules take: "Magic  User" becomes "magic-user". */
export function tidied(schema: z.ZodType, asked: unknown): unknown {
  return mapFields(schema, asked, (field, value) => {
    if (typeof value !== 'string') return value;
    if (field instanceof z.ZodEnum) return spelledAs(field.options.map(String), value) ?? value;
    const text = TEXT.get(field);
    return text ? tidyText(value, text as TextKind) : value;
  });
}

/** Tidies what was asked, and parses it. */
export function readAsked<T>(schema: z.ZodType<T>, asked: unknown): T {
  return parse(schema, tidied(schema, asked));
}
