import { createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { base64url } from '../ledger/entry.ts';
import { signingJwk } from '../ledger/keys.ts';
import { type SiteKeys, siteKeysOf } from '../ledger/write.ts';
import type { Campaign } from '../rules/index.ts';
import { problem } from './problem.ts';
import { usingStartedProofs } from './proofs-ahead.ts';

const SECRET = /^[\w-]{42}[AEIMQUYcgkosw048]$/;

export type Mac = (text: string) => string;

/** `mac` vouches for what this site stores beside its signed entries. */
export type HeldKeys = SiteKeys & { mac: Mac };

function macUnder(secret: Uint8Array): Mac {
  const key = Buffer.from(hkdfSync('sha256', secret, '', 'rollbook/v1/mac', 32));
  return (text) => createHmac('sha256', key).update(text).digest('base64url');
}

/** A site with no secret can vouch only for what this process has seen. */
const PASSING_MAC = macUnder(randomBytes(32));

/** The keys of this site's secret, and of those that it has retired. */
export interface Keyring {
  /** For new campaigns. */
  current: HeldKeys | undefined;
  all: HeldKeys[];
  /** Why there is no current secret. */
  lack: string;
}

async function keysOf(secret: string, setting: string): Promise<HeldKeys> {
  if (!SECRET.test(secret)) {
    problem(
      503,
      `${setting} must be 32 random bytes as base64url, never a passphrase. “npm run secret” in a clone, or “rollbook secret”, makes one.`,
    );
  }
  const bytes = base64url.decode(secret);
  return { ...usingStartedProofs(await siteKeysOf(bytes)), mac: macUnder(bytes) };
}

export async function keyringFrom({ ROLLBOOK_SECRET, ROLLBOOK_OLD_SECRETS }: NodeJS.ProcessEnv): Promise<Keyring> {
  const current = ROLLBOOK_SECRET ? await keysOf(ROLLBOOK_SECRET.trim(), 'ROLLBOOK_SECRET') : undefined;
  const retired = (ROLLBOOK_OLD_SECRETS ?? '').split(/[\s,;]+/).filter(Boolean);
  const old = await Promise.all(retired.map((secret) => keysOf(secret, 'Each of ROLLBOOK_OLD_SECRETS')));
  const lack =
    'This site has no ROLLBOOK_SECRET, so it cannot roll. Its host must set one: “npm run secret” in a clone, or “rollbook secret”, makes it.';
  return { current, all: current ? [current, ...old] : old, lack };
}

export function currentKeys({ current, lack }: Keyring): HeldKeys {
  return current ?? problem(503, lack);
}

export function findKeys(keyring: Keyring, campaign: Pick<Campaign, 'keys'>): HeldKeys | undefined {
  return keyring.all.find(({ sign }) => sign === campaign.keys.sign);
}

/** Under a campaign's own secret where the site has it, so that retiring that secret spoils nothing. */
export function macOf(keyring: Keyring, campaign?: Campaign): Mac {
  return ((campaign && findKeys(keyring, campaign)) ?? keyring.current)?.mac ?? PASSING_MAC;
}

/** Whether another process could check what `macOf` gives. */
export function hasSecretFor(keyring: Keyring, campaign: Campaign): boolean {
  return macOf(keyring, campaign) !== PASSING_MAC;
}

/** Whether one of this site's secrets gave a text this MAC. */
export function isOurs({ all }: Keyring, text: string, mac: unknown): boolean {
  return all.some((keys) => keys.mac(text) === mac);
}

/** A log that was signed anew under a stranger's key looks just like one whose secret is gone. */
export function unvouchedWarning(keyring: Keyring, campaign: Pick<Campaign, 'keys'>): string | undefined {
  if (findKeys(keyring, campaign)) return undefined;
  return 'This site does not have the key that signed this campaign, so it cannot vouch for any of its figures.';
}

export const SECRET_GONE =
  'This campaign was opened under a secret that this site no longer has. It can be read, but nothing can be rolled or changed until the host puts that secret in ROLLBOOK_OLD_SECRETS.';

export function campaignKeys(keyring: Keyring, campaign: Campaign): SiteKeys {
  return findKeys(keyring, campaign) ?? (keyring.current ? problem(409, SECRET_GONE) : problem(503, keyring.lack));
}

export function jwksOf(keyring: Keyring): { keys: object[] } {
  return { keys: keyring.all.map((keys) => ({ ...signingJwk(keys.sign), kid: keys.kid, dice: keys.pair().dice })) };
}
