import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, equalBytes } from '@noble/curves/utils.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { base64url, hashOf } from './entry.ts';
import { cannotCheck } from './verdict.ts';

/** A site's two public keys. Trust goes to the pair. */
export interface KeyPair {
  sign: string;
  dice: string;
}

export function signingJwk(sign: string): { kty: 'OKP'; crv: 'Ed25519'; x: string } {
  return { kty: 'OKP', crv: 'Ed25519', x: sign };
}

/** The key's RFC 7638 thumbprint. */
export function kidOf(sign: string): string {
  return hashOf(JSON.stringify({ crv: 'Ed25519', kty: 'OKP', x: sign }));
}

/** The signing key's `kid`, then the start of the dice key's hash: it changes if either key does. */
export function fingerprintOf({ sign, dice }: KeyPair): string {
  return `${kidOf(sign)}.${hashOf(dice).slice(0, 22)}`;
}

function publicKeyOf(bytes: number): z.ZodMiniString<string> {
  return z.string().check(z.regex(new RegExp(`^[\\w-]{${base64url.encode(new Uint8Array(bytes)).length}}$`)));
}

export const keyPairSchema = z.object({ sign: publicKeyOf(32), dice: publicKeyOf(96) });
const jwksSchema = z.object({
  keys: z.array(z.catch(z.object({ x: z.string(), dice: z.string() }), { x: '', dice: '' })),
});

/** The pairs in a JWKS. Keys of other kinds are passed over. */
export function trustedPairs(jwks: unknown): KeyPair[] {
  const pairs = (jwksSchema.safeParse(jwks).data?.keys ?? []).map(({ x, dice }) => ({ sign: x, dice }));
  const usable = pairs.filter((pair) => keyPairSchema.safeParse(pair).success);
  return usable.length > 0 ? usable : cannotCheck('the keys are not a JWKS with a Rollbook key (“x” and “dice”) in it');
}

export type SignatureCheck = (signature: Uint8Array, message: Uint8Array, key: Uint8Array) => boolean;

/**
 * Ed25519 as OpenSSL checks it: R must be the bytes of SB − kA. Noble's own `verify` multiplies by the cofactor, and
 * so passes signatures that OpenSSL refuses. WebCrypto has no Ed25519 in older browsers, and is absent on plain HTTP.
 */
export function isSignature(signature: Uint8Array, message: Uint8Array, key: Uint8Array): boolean {
  const { Point } = ed25519;
  const [r, s] = [signature.subarray(0, 32), bytesToNumberLE(signature.subarray(32))];
  if (signature.length !== 64 || !Point.Fn.isValid(s)) return false;
  const k = Point.Fn.create(bytesToNumberLE(sha512(concatBytes(r, key, message))));
  return equalBytes(r, Point.BASE.multiplyUnsafe(s).subtract(Point.fromBytes(key, true).multiplyUnsafe(k)).toBytes());
}

export interface Signer {
  pair: KeyPair;
  kid: string;
  hasSigned(jws: string): boolean;
}

export function signerOf(pair: KeyPair, check: SignatureCheck = isSignature): Signer {
  const hasSigned = (jws: string): boolean => {
    const end = jws.lastIndexOf('.');
    try {
      return check(base64url.decode(jws.slice(end + 1)), utf8ToBytes(jws.slice(0, end)), base64url.decode(pair.sign));
    } catch {
      // Bytes that are no key, or no signature, sign nothing.
      return false;
    }
  };
  return { pair, kid: kidOf(pair.sign), hasSigned };
}
