import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { decodeJwt } from 'jose/jwt/decode';
import * as z from 'zod/mini';
import { NEWEST_VERSION, TIME } from '../rules/format.ts';
import { cannotCheck } from './verdict.ts';

/** `decode` throws on every spelling but the one that `encode` gives. */
export const base64url = base64urlnopad;

export function hashOf(text: string): string {
  return base64url.encode(sha256(utf8ToBytes(text)));
}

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
  v: z.int().check(z.minimum(1)),
  campaign: idSchema,
  id: idSchema,
  seq: count,
  prev: z.nullable(hashSchema),
  at: z.string().check(z.regex(TIME)),
  by: count,
  dm: z.optional(z.string()),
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

/** An entry of a later version may have any form, so this comes before all other checks of its payload. */
export function checkVersion(v: unknown): void {
  if (typeof v === 'number' && !(Number.isInteger(v) && v >= 1 && v <= NEWEST_VERSION)) {
    cannotCheck(`it is in version ${v} of the record format, which is unknown here`);
  }
}
