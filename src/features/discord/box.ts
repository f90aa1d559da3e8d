import { jwtDecrypt } from 'jose/jwt/decrypt';
import { EncryptJWT } from 'jose/jwt/encrypt';
import type { Campaign } from '../../rules/index.ts';
import { campaignKeys, findKeys, type Keyring } from '../../server/keyring.ts';

// What is kept for Discord is not signed into the log. So it is encrypted under the campaign's secret, together with
// what it is for: without the secret, a row can be neither read, made up, nor moved to another person or campaign.

export function locked(keyring: Keyring, campaign: Campaign, purpose: string, contents: object): Promise<string> {
  return new EncryptJWT({ contents })
    .setSubject(`discord/${campaign.id}/${purpose}`)
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(campaignKeys(keyring, campaign).sealKey);
}

/** Nothing, unless this site locked that box for this purpose. */
export async function unlocked<Contents>(
  keyring: Keyring,
  campaign: Campaign,
  purpose: string,
  box: string | undefined,
): Promise<Contents | undefined> {
  const keys = findKeys(keyring, campaign);
  if (!keys || !box) return undefined;
  return jwtDecrypt<{ contents: Contents }>(box, keys.sealKey, { subject: `discord/${campaign.id}/${purpose}` }).then(
    ({ payload }) => payload.contents,
    () => undefined,
  );
}
