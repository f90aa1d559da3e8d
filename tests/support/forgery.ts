import { base64url, readEntry } from '../../src/ledger/entry.ts';
import { TEST_KEYS } from './scribe.ts';

function changedPayload(jws, change) {
  const entry = readEntry(jws);
  change(entry);
  return entry;
}

/** Swaps one of a JWS's three parts for some text. */
export const withPart = (jws, index, text) =>
  jws
    .split('.')
    .with(index, base64url.encode(Buffer.from(text)))
    .join('.');

/** What anyone can do: change the payload, and keep the old signature. */
export const altered = (jws, change) => withPart(jws, 1, JSON.stringify(changedPayload(jws, change)));

/** What a dishonest host can do: change the payload, and sign it with the true key. */
export const resigned = (jws, change) => TEST_KEYS.signEntry(changedPayload(jws, change));

/** Turns the first die of an entry to another face. */
export function turnDie({ draws }) {
  const [{ faces, sides }] = draws[0].dice;
  faces[0] = (faces[0] % sides) + 1;
}
