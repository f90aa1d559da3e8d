import { falseProof } from './draws.ts';
import { hashOf } from './encoding.ts';
import { type Entry, readEntry } from './entry.ts';
import { type Claim, firstFalseClaim } from './proof.ts';
import { type Head, replay } from './replay.ts';
import { peek, type Signer, signedEntry, signerOf } from './signature.ts';
import { fingerprintOf, type KeyPair, keyPairSchema } from './trust.ts';
import { cannotCheck, failed, fault, type Verdict } from './verdict.ts';
import { namedSigner } from './verify-entry.ts';

const PROOFS_PER_BATCH = 250;

/** An entry that this reader has verified before. Its hash vouches for all that led up to it. */
export interface Checkpoint {
  seq: number;
  hash: string;
}

export interface LogOptions {
  checkpoint?: Checkpoint | undefined;
  onProgress?: (checked: number, total: number) => void;
}

/** The signer of entry 0, who must be trusted with both keys. */
async function openingSigner(jws: string, trusted: readonly KeyPair[]): Promise<Signer> {
  const { action } = peek(jws).payload as { action?: { keys?: unknown } };
  const declared = keyPairSchema.safeParse(action?.keys).data;
  const signer = declared ? await signerOf(declared) : await namedSigner(jws, trusted);
  await signedEntry(jws, signer);
  if (trusted.some(({ sign, dice }) => sign === signer.pair.sign && dice === signer.pair.dice)) return signer;
  const fingerprint = await fingerprintOf(signer.pair);
  return cannotCheck(`the signer is unknown, with the fingerprint ${fingerprint}`, fingerprint);
}

/** Follows the hashes back from a checkpoint, so that nothing before it can have changed. */
function checkUnchanged(entries: readonly string[], checkpoint: Checkpoint): Verdict | undefined {
  const was = `it was verified here through entry ${checkpoint.seq}`;
  if (entries.length <= checkpoint.seq) {
    return { status: 'fault', seq: entries.length, reason: `it is gone: the log has been cut since ${was}` };
  }
  let hash: string | null = checkpoint.hash;
  for (let seq = checkpoint.seq; seq >= 0; seq--) {
    const jws = entries[seq] as string;
    if (hashOf(jws) !== hash) return { status: 'fault', seq, reason: `the log has been rewritten since ${was}` };
    hash = readEntry(jws).prev;
  }
  return undefined;
}

/** One pass through a log. Proofs wait in a queue, because many cost far less than each alone. */
class Reading {
  head: Head | null = null;
  readonly #used = new Set<string>();
  readonly #signer: Signer;
  #queue: (Claim & { seq: number })[] = [];

  constructor(signer: Signer) {
    this.#signer = signer;
  }

  get queued(): number {
    return this.#queue.length;
  }

  async read(jws: string, known: boolean): Promise<void> {
    const entry: Entry = known ? readEntry(jws) : await signedEntry(jws, this.#signer);
    this.head = replay(this.head, jws, entry);
    for (const name of [`the id ${entry.id}`, ...entry.draws.map(({ slot }) => `the slot ${slot}`)]) {
      if (this.#used.has(name)) fault(`it uses ${name} a second time`);
      this.#used.add(name);
    }
    const { campaign, seq } = entry;
    if (!known) this.#queue.push(...entry.draws.map(({ slot, proof }) => ({ campaign, slot, proof, seq })));
  }

  /** Checks the queued proofs, and gives the verdict on the first false one. */
  settle(): Verdict | undefined {
    const wrong = firstFalseClaim(this.#signer.pair.dice, this.#queue);
    this.#queue = [];
    return wrong && { status: 'fault', seq: wrong.seq, reason: falseProof(wrong.slot) };
  }
}

/** The full procedure: trusted keys, signatures, the chain, proofs, slots, and a replay through the rules. */
export async function verifyLog(
  entries: readonly string[],
  trusted: readonly KeyPair[],
  { checkpoint, onProgress }: LogOptions = {},
): Promise<Verdict> {
  const alarm = checkpoint && checkUnchanged(entries, checkpoint);
  if (alarm) return alarm;
  let reading: Reading | undefined;
  let seq = 0;
  try {
    const signer = await openingSigner(entries[0] ?? cannotCheck('the log has no entries'), trusted);
    reading = new Reading(signer);
    for (const jws of entries) {
      await reading.read(jws, seq <= (checkpoint?.seq ?? -1));
      seq++;
      if (reading.queued < PROOFS_PER_BATCH && seq < entries.length) continue;
      const wrong = reading.settle();
      if (wrong) return wrong;
      onProgress?.(seq, entries.length);
    }
    const { campaign, ...last } = reading.head as Head;
    const fingerprint = await fingerprintOf(signer.pair);
    return {
      status: 'verified',
      scope: 'log',
      campaign: campaign.id,
      name: campaign.name,
      ...last,
      signer: fingerprint,
    };
  } catch (error) {
    // A false proof still in the queue comes earlier in the log.
    return reading?.settle() ?? failed(error, seq);
  }
}
