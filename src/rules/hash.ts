import { sha256 } from '@noble/hashes/sha2.js';

/** The SHA-256, in hex, of a list as `JSON.stringify` writes it. */
export function hashOfJson(list: readonly unknown[]): string {
  const bytes = sha256(new TextEncoder().encode(JSON.stringify(list)));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
