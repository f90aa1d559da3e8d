import { checkFaces, falseProof } from './draws.ts';
import { hashOf } from './encoding.ts';
import { type Entry, hashSchema } from './entry.ts';
import { firstFalseClaim } from './proof.ts';
import { peek, type Signer, signedEntry, signerOf } from './signature.ts';
import { fingerprintOf, type KeyPair } from './trust.ts';
import { cannotCheck, failed, fault, type Verdict } from './verdict.ts';

/** The trusted signer that an entry names. */
export async function namedSigner(jws: string, trusted: readonly KeyPair[]): Promise<Signer> {
  const { kid } = peek(jws);
  const signers = await Promise.all(trusted.map(signerOf));
  // Anyone can write a key id, so only a well-formed one is repeated in a verdict.
  const name = hashSchema.safeParse(kid).data ?? fault('it names no signing key');
  return (
    signers.find((signer) => signer.kid === kid) ?? cannotCheck(`its signer is unknown, with the key id ${name}`, name)
  );
}

/** All that one entry can show alone: its signature, its proofs and its faces. Throws a Failure. */
async function genuineEntry(jws: string, signer: Signer): Promise<Entry> {
  const entry = await signedEntry(jws, signer);
  entry.draws.forEach(checkFaces);
  const claims = entry.draws.map((draw) => ({ ...draw, campaign: entry.campaign }));
  const wrong = firstFalseClaim(signer.pair.dice, claims);
  return wrong ? fault(falseProof(wrong.slot)) : entry;
}

export async function verifyEntry(jws: string, trusted: readonly KeyPair[]): Promise<Verdict> {
  try {
    const signer = await namedSigner(jws, trusted);
    const { campaign, seq } = await genuineEntry(jws, signer);
    return {
      status: 'verified',
      scope: 'entry',
      campaign,
      seq,
      hash: hashOf(jws),
      signer: await fingerprintOf(signer.pair),
    };
  } catch (error) {
    return failed(error);
  }
}
