import { type Curve, loadCurve } from './curve.ts';
import { isSignature, type KeyPair, type SignatureCheck, signerOf } from './keys.ts';
import { type Claim, falseProof, firstFalseClaim } from './proof.ts';
import { failed, type Verdict } from './verdict.ts';
import { signedEntry } from './verify-entry.ts';

/** Entries that follow each other in a log, the first in the place `from`. */
export interface Batch {
  pair: KeyPair;
  from: number;
  entries: readonly string[];
}

/** The first entry of a batch that fails in each way, if any does. */
export interface Findings {
  /** By its signature or its form, so it must not be replayed. */
  unreadable?: Verdict | undefined;
  /** By a proof. A fault in its replay comes first. */
  unproved?: Verdict | undefined;
}

export type BatchChecker = (batch: Batch) => Promise<Findings>;

const BATCH = { entries: 400, characters: 400_000 };
/** How many batches may be checked before their turn. */
const AHEAD = 6;

const NO_WEBASSEMBLY =
  'the checker’s WebAssembly did not load. Try again, or in another browser: some turn it off in their strictest mode';

async function loadSignatureCheck(): Promise<SignatureCheck> {
  const { default: sodium } = await import('libsodium-wrappers');
  await sodium.ready;
  // libsodium asks the same equation, but also refuses points of small order, which the format allows.
  return (...signed) => sodium.crypto_sign_verify_detached(...signed) || isSignature(...signed);
}

/** A thread may call this early, to be ready for its first batch. */
export function loadCheckers(): Promise<[Curve, SignatureCheck] | undefined> {
  return Promise.all([loadCurve(), loadSignatureCheck()]).catch(() => undefined);
}

/** Checks signatures, forms and proofs. These take most of a log's time and need no state, so any thread can. */
export async function checkBatch({ pair, from, entries }: Batch): Promise<Findings> {
  const claims: (Claim & { seq: number })[] = [];
  let unreadable: Verdict | undefined;
  let seq = from;
  const checkers = await loadCheckers();
  if (!checkers) return { unreadable: { status: 'unknown', seq, reason: NO_WEBASSEMBLY } };
  const [curve, check] = checkers;
  const signer = signerOf(pair, check);
  try {
    for (const jws of entries) {
      const { campaign, draws } = signedEntry(jws, signer);
      for (const { slot, proof } of draws) claims.push({ campaign, slot, proof, seq });
      seq++;
    }
  } catch (error) {
    unreadable = failed(error, seq);
  }
  const wrong = firstFalseClaim(claims, (some) => curve.proofsHold(pair.dice, some));
  return { unreadable, unproved: wrong && { status: 'fault', seq: wrong.seq, reason: falseProof(wrong.slot) } };
}

/** A log's entries in order. They may come from a file or a site a few at a time, since a log can outgrow memory. */
export type Entries = Iterable<string> | AsyncIterable<string>;

/** Cuts by size too, since one entry may hold hundreds of proofs. */
async function* cut(pair: KeyPair, from: number, all: Entries): AsyncGenerator<Batch> {
  let [batch, size] = [{ pair, from, entries: [] as string[] }, 0];
  for await (const jws of all) {
    size += jws.length;
    if (batch.entries.push(jws) < BATCH.entries && size < BATCH.characters) continue;
    yield batch;
    [batch, size] = [{ pair, from: batch.from + batch.entries.length, entries: [] }, 0];
  }
  if (batch.entries.length > 0) yield batch;
}

/** Cuts a log into batches, and gives each with its findings while the next few are being checked. */
export async function* checkedInOrder(
  pair: KeyPair,
  from: number,
  entries: Entries,
  checker: BatchChecker,
): AsyncGenerator<Batch & { findings: Findings }> {
  const waiting: Promise<Batch & { findings: Findings }>[] = [];
  for await (const batch of cut(pair, from, entries)) {
    const checked = checker(batch).then((findings) => ({ ...batch, findings }));
    // After an earlier failure, nobody waits for it.
    checked.catch(() => {});
    waiting.push(checked);
    if (waiting.length > AHEAD) yield* waiting.splice(0, 1);
  }
  yield* waiting;
}
