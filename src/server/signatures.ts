import { createPublicKey, verify } from 'node:crypto';
import { base64url, type Entry, readEntry } from '../ledger/entry.ts';
import { signingJwk } from '../ledger/keys.ts';
import type { Opening } from '../rules/index.ts';

/** The entry in a stored JWS, if the key `sign` signed it. An opening may be held to the key that it names. */
export function entrySigned(jws: string, sign?: string): Entry | undefined {
  try {
    const entry = readEntry(jws);
    const key = createPublicKey({ format: 'jwk', key: signingJwk(sign ?? (entry.action as Opening).keys.sign) });
    const dot = jws.lastIndexOf('.');
    return verify(null, Buffer.from(jws.slice(0, dot)), key, base64url.decode(jws.slice(dot + 1))) ? entry : undefined;
  } catch {
    // Nobody signed what cannot be read.
    return undefined;
  }
}

/** The opening of a campaign, if it is signed with the key that it names. */
export function openingSigned(campaign: string, jws: string): (Entry & { action: Opening }) | undefined {
  const entry = entrySigned(jws);
  return entry?.campaign === campaign && entry.seq === 0 ? (entry as Entry & { action: Opening }) : undefined;
}
