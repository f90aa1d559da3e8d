import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';

/** `decode` throws on every spelling but the one that `encode` gives. */
export const base64url = base64urlnopad;

export function hashOf(text: string): string {
  return base64url.encode(sha256(utf8ToBytes(text)));
}
