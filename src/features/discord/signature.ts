import { createPublicKey, verify } from 'node:crypto';
import { problem } from '../../server/problem.ts';

const MOST_SKEW_SECONDS = 5 * 60;

/** Discord signs the timestamp and the raw body. It tests that a bad signature gets a 401. */
export function checkSigned(publicKey: string, headers: Headers, body: Buffer): void {
  if (!/^[\da-f]{64}$/i.test(publicKey)) {
    problem(503, 'DISCORD_PUBLIC_KEY must be the application’s public key: 64 hexadecimal digits.');
  }
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  const signature = headers.get('X-Signature-Ed25519') ?? '';
  const timestamp = headers.get('X-Signature-Timestamp') ?? '';
  const isSigned =
    /^[\da-f]{128}$/i.test(signature) &&
    verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'));
  if (!isSigned) problem(401, 'That request was not signed by this site’s Discord application.');
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= MOST_SKEW_SECONDS)) {
    problem(401, 'That request’s timestamp is more than five minutes from this server’s clock.');
  }
}
