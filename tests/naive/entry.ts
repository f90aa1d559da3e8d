// docs/record-format.md: "Entries", and the steps of "Verifying" that need no other entry.
import { bytes, type Pair, proofHolds, Stream, signatureHolds, thumbprint } from './crypto.ts';
import * as is from './shapes.ts';
import { CannotCheck, must } from './verdict.ts';

const group = is.object({ label: is.string, sides: is.whole(1, 2 ** 32), faces: is.list(is.whole(1), 1) });
const entry = is.object({
  v: is.oneOf(1, 2, 3),
  campaign: is.id,
  id: is.id,
  seq: is.whole(0),
  prev: is.nullable(is.hashed),
  at: is.time,
  by: is.seatNumber,
  dm: is.optional(is.name),
  request: is.nullable(is.hashed),
  action: is.anyObject,
  draws: is.list(is.object({ slot: is.string, proof: is.string, dice: is.list(group) })),
  result: is.anyObject,
});
export type Entry = is.Of<typeof entry>;
export type Draw = Entry['draws'][number];

/** The header (0) or payload (1) of a JWS, with nothing checked. */
export function peek(jws: string, part: 0 | 1): Record<string, unknown> {
  try {
    const json: unknown = JSON.parse(Buffer.from(jws.split('.')[part] ?? '', 'base64url').toString());
    return is.anyObject(json) ? json : {};
  } catch {
    return {};
  }
}

export function checkSignature(jws: string, x: string): void {
  const [, , signature, ...more] = jws.split('.').map(bytes);
  must(signature && more.length === 0, 'not a compact JWS');
  must(signatureHolds(x, jws.slice(0, jws.lastIndexOf('.')), signature), 'a wrong signature');
  const { alg, kid, crit, b64 } = peek(jws, 0);
  must(crit === undefined || (is.list(is.oneOf('b64'), 1)(crit) && is.boolean(b64)), 'a critical header');
  must(alg === 'EdDSA' && kid === thumbprint(x), 'a wrong header');
}

/** Steps 1 and 2. */
export function openEntry(jws: string, { x }: Pair): Entry {
  checkSignature(jws, x);
  const payload = peek(jws, 1);
  if (typeof payload.v === 'number' && ![1, 2, 3].includes(payload.v)) throw new CannotCheck('an unknown version');
  must(entry(payload), 'an entry with a wrong field');
  return payload;
}

/** Step 7. */
export function checkProofs({ campaign, draws }: Entry, { dice }: Pair): void {
  for (const { slot, proof } of draws) must(proofHolds(dice, campaign, slot, bytes(proof)), 'a wrong proof');
}

/** Checks that a draw's proof gives its faces, where no rule is at hand to say which dice were due. */
export function checkFaces({ proof, dice }: Draw): void {
  const stream = new Stream(bytes(proof));
  for (const { label, sides, faces } of dice) {
    for (const face of faces) must(stream.die(label, sides) === face, 'a face that its proof does not give');
  }
}
