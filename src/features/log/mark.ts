import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base32crockford } from '@scure/base';

/** "K7Q-2MX". Anyone can copy a campaign's name, but its id follows from the site's secret, and so does this. */
export function markOf(campaign: string): string {
  const letters = base32crockford.encode(sha256(utf8ToBytes(campaign)));
  return `${letters.slice(0, 3)}-${letters.slice(3, 6)}`;
}
