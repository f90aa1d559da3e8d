// An entry is judged by the rules of its own `v`, so it may use nothing that came with a later version.
import * as z from 'zod';
import { mapFields } from './fields.ts';
import { refuse } from './refusal.ts';

/** `before` is what an option is taken to be in a log that never set it. */
export const ADDED = z.registry<{ since: number; before: unknown }>();

/** Whole numbers whose limit a later version raised from what it `was`. */
export const RAISED = z.registry<{ since: number; was: number }>();

/** A field or an option that came with a later version. It is optional, since earlier entries lack it. */
export function added<Field extends z.ZodType>(
  since: number,
  field: Field,
  before?: z.output<Field>,
): z.ZodOptional<Field> {
  const optional = field.optional();
  ADDED.add(optional, { since, before });
  return optional;
}

export function checkSince(v: number, since: number = 1): void {
  if (v < since) refuse('malformed', `It takes version ${since} of the record format to say that.`);
}

/** Refuses a value that has a field, or a figure, that came after version `v`. */
export function checkFieldsSince(v: number, schema: z.ZodType, value: unknown): void {
  mapFields(schema, value, (field, given) => {
    checkSince(v, ADDED.get(field)?.since);
    const raised = RAISED.get(field);
    if (raised && Number(given) > raised.was) checkSince(v, raised.since);
    return given;
  });
}
