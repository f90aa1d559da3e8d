import { BlockList, isIPv6 } from 'node:net';
import pg from 'pg';

const THIS_MACHINE = new BlockList();
THIS_MACHINE.addSubnet('127.0.0.0', 8);
THIS_MACHINE.addAddress('0.0.0.0');
THIS_MACHINE.addAddress('::1', 'ipv6');

function isThisMachine(host: string): boolean {
  const isSocket = host.startsWith('/');
  return isSocket || /^localhost\.?$/i.test(host) || THIS_MACHINE.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

/** `pg` reads an empty `ssl=` as “off”, and throws on most words, such as the `false` that other drivers take. */
function withPlainSsl(address: string): string {
  return address.replace(/(?<=[?&])ssl=([^&]*)/g, (whole, value: string) => {
    if (value === 'no-verify') return whole;
    return value && (/^(0|false|off|no|disable)$/i.test(value) ? 'ssl=0' : 'ssl=1');
  });
}

/** How to connect: by TLS, unless the host is this machine, or the address or PGSSLMODE says otherwise. */
export function connectionTo(address: string): pg.ClientConfig {
  const connectionString = withPlainSsl(address);
  // The driver's own reading, which takes in `?host=`, PGHOST and PGSSLMODE. This does not connect.
  const { host, ssl } = new pg.Client({ connectionString });
  const isSettled = ssl || isThisMachine(host) || process.env.PGSSLMODE === 'disable';
  // What the address says comes before this `ssl`.
  return isSettled ? { connectionString } : { connectionString, ssl: true };
}

/** Adds what a host can do about it, if it was TLS that failed. */
export function explainTls(error: Error): never {
  if (!/\bSSL\b|certificate/.test(error.message)) throw error;
  throw new Error(
    `${error.message}. Rollbook uses TLS for a Postgres on another machine. In DATABASE_URL, sslrootcert=FILE names a CA to trust, and sslmode=disable turns TLS off on a network that you trust.`,
  );
}
