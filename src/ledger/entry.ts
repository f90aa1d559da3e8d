import { decodeJwt } from 'jose/jwt/decode';
import * as z from 'zod/mini';

export const FORMAT_VERSION = 1;

const count = z.int().check(z.minimum(0));
export const idSchema = z.string().check(z.regex(/^[\w-]{21}$/));
/** A SHA-256 in its one spelling: the last character has two bits to spare. */
export const hashSchema = z.string().check(z.regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/));

const drawSchema = z.strictObject({
  slot: z.string(),
  proof: z.string(),
  dice: z.array(
    z.strictObject({
      label: z.string(),
      sides: z.int().check(z.minimum(1), z.maximum(2 ** 32)),
      faces: z.array(z.int()),
    }),
  ),
});

/** The payload of a signed entry. It is `zod/mini` because every roll's page loads it. */
export const entrySchema = z.strictObject({
  v: z.literal(FORMAT_VERSION),
  campaign: idSchema,
  id: idSchema,
  seq: count,
  prev: z.nullable(hashSchema),
  at: z.iso.datetime(),
  by: count,
  request: z.nullable(hashSchema),
  action: z.looseObject({ type: z.string() }),
  draws: z.array(drawSchema),
  result: z.record(z.string(), z.unknown()),
});

export type Entry = z.output<typeof entrySchema>;
export type Draw = Entry['draws'][number];

/** Reads an entry without checking it: for those from our own storage, or already verified. */
export function readEntry(jws: string): Entry {
  return decodeJwt<Entry>(jws);
}
