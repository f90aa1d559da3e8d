import { decodeProtectedHeader } from 'jose/decode/protected_header';
import { compactVerify } from 'jose/jws/compact/verify';
import { importJWK } from 'jose/key/import';
import { base64url } from './encoding.ts';
import { type Entry, entrySchema, FORMAT_VERSION, readEntry } from './entry.ts';
import { type KeyPair, kidOf, signingJwk } from './trust.ts';
import { cannotCheck, fault } from './verdict.ts';

export interface Signer {
  pair: KeyPair;
  kid: string;
  key: Awaited<ReturnType<typeof importJWK>>;
}

export async function signerOf(pair: KeyPair): Promise<Signer> {
  const key = await importJWK(signingJwk(pair.sign), 'EdDSA').catch(() =>
    cannotCheck('the signing key cannot be loaded, which in a browser takes a recent version and an https address'),
  );
  return { pair, kid: await kidOf(pair.sign), key };
}

/** Reads a JWS without trusting it. JOSE libraries accept other spellings of base64, which hash differently. */
export function peek(jws: string): { kid: unknown; payload: Record<string, unknown> } {
  try {
    for (const part of jws.split('.')) base64url.decode(part);
    return { kid: decodeProtectedHeader(jws).kid, payload: readEntry(jws) };
  } catch {
    return fault('it is not a signed entry in the one spelling that the format allows');
  }
}

/** The entry in a JWS, if this signer signed it and its form is right. */
export async function signedEntry(jws: string, signer: Signer): Promise<Entry> {
  const { kid, payload } = peek(jws);
  await compactVerify(jws, signer.key, { algorithms: ['EdDSA'] }).catch(() =>
    fault('its signature does not match, so it was changed after signing or signed by someone else'),
  );
  if (kid !== signer.kid) fault('it names another key than the one that signed it');
  if (typeof payload.v === 'number' && payload.v !== FORMAT_VERSION) {
    cannotCheck(`it is in version ${payload.v} of the record format, which is unknown here`);
  }
  const [issue] = entrySchema.safeParse(payload).error?.issues ?? [];
  // As signed, not as parsed: the parser would drop a field called `__proto__` in silence.
  if (!issue) return payload as Entry;
  return issue.code === 'unrecognized_keys'
    ? fault('it has a field that the format lacks')
    : fault(`its field “${issue.path.join('.')}” is missing or malformed`);
}
