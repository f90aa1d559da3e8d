import { bls12_381 } from '@noble/curves/bls12-381.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberBE, bytesToNumberLE, numberToBytesBE, numberToBytesLE } from '@noble/curves/utils.js';
import { base64url, hashOf, readEntry } from '../../../src/ledger/entry.ts';
import { siteKeysOf } from '../../../src/ledger/write.ts';
import { withSeat } from '../../../src/rules/campaign/seats.ts';
import { altered, resigned, turnDie } from '../../support/forgery.ts';
import { Scribe, TEST_KEYS } from '../../support/scribe.ts';

const G1 = bls12_381.G1.Point;
const P = bls12_381.fields.Fp.ORDER;
const OTHER_KEYS = await siteKeysOf(new Uint8Array(32).fill(255));
const ROLL = { type: 'roll-dice', notation: '3d6' };
const CHARACTER = { type: 'roll-character' };

async function logOf(seed, rolls, keys) {
  const scribe = await new Scribe(seed, keys).open('ose-level0', { options: { charactersPerPlayer: 2 } });
  for (let roll = 0; roll < rolls; roll++) await scribe.act(1, ROLL);
  return scribe;
}

const opened = await logOf('faults', 0);
const rolledOnce = await logOf('faults', 1);
const { entries: three } = await logOf('faults', 3);
const [e0, e1, e2, e3] = three;

async function going(scribe, ...actions) {
  for (const action of actions) await scribe.act(1, action);
  return scribe.entries;
}

/** The host's dice, results and hashes all agree with the proofs that it makes up. Only the proofs are wrong. */
function proving(prove, ...actions) {
  const truly = (slot) => TEST_KEYS.prove(opened.id, slot);
  return going(opened.fork({ keys: { ...TEST_KEYS, prove: (_, slot) => prove(slot, truly) } }), ...actions);
}

/** The host acts as if Mira's seat stood otherwise than the log says. */
function pretending(scribe, change, action) {
  const head = { ...scribe.head, campaign: withSeat(scribe.head.campaign, 1, change) };
  return going(scribe.fork({ head: { ...head, campaign: { ...head.campaign, slots: [] } } }), action);
}

/** The host signs the last of some entries again, changed. */
const ending = async (entries, change) => entries.with(-1, await resigned(entries.at(-1), change));
const set = (changes) => (entry) => Object.assign(entry, changes);
const inAction = (changes) => (entry) => Object.assign(entry.action, changes);

/** The last character of a signature has four bits to spare, which lax decoders ignore. */
const respelt = (jws) => jws.slice(0, -1) + String.fromCharCode(jws.charCodeAt(jws.length - 1) + 1);

function withLargerS(jws) {
  const [header, payload, signature] = jws.split('.');
  const bytes = base64url.decode(signature);
  bytes.set(numberToBytesLE(bytesToNumberLE(bytes.subarray(32)) + ed25519.Point.Fn.ORDER, 32), 32);
  return [header, payload, base64url.encode(bytes)].join('.');
}

/** The same point with x + p for x, where that fits beside the three flag bits. */
function unreduced(proof) {
  const value = bytesToNumberBE(proof);
  return (value % 2n ** 381n) + P < 2n ** 381n ? numberToBytesBE(value + P, 48) : proof;
}

/** Adds (0, 2), a point of order 3. The pairing cannot see it, so only the subgroup check does. */
function outsideSubgroup(proof) {
  const { x, y } = G1.fromBytes(proof).toAffine();
  const { Fp } = bls12_381.fields;
  const slope = Fp.div(Fp.sub(y, 2n), x);
  const sumX = Fp.sub(Fp.sqr(slope), x);
  const sumY = Fp.sub(Fp.mul(slope, Fp.sub(x, sumX)), y);
  return numberToBytesBE(sumX + ((2n * sumY > P ? 0b101n : 0b100n) << 381n), 48);
}

async function withUnreducedProof() {
  const scribe = opened.fork({ keys: { ...TEST_KEYS, prove: (...slot) => unreduced(TEST_KEYS.prove(...slot)) } });
  for (;;) {
    const [{ slot, proof }] = (await scribe.act(1, ROLL)).draws;
    if (proof !== base64url.encode(TEST_KEYS.prove(opened.id, slot))) return scribe.entries;
  }
}

const cancelling = (slot, truly) =>
  G1.fromBytes(truly(slot))
    .add(slot.endsWith('/1') ? G1.BASE : G1.BASE.negate())
    .toBytes();
const swapped = (slot, truly) => truly(slot.endsWith('/1') ? 'seat/1/roll/2' : 'seat/1/roll/1');
const otherDice = { ...TEST_KEYS, prove: OTHER_KEYS.prove };
const otherPair = { sign: TEST_KEYS.sign, dice: OTHER_KEYS.pair().dice };
const allowanceSpent = opened.fork();
await allowanceSpent.act(1, { ...CHARACTER, count: 2 });
const seatClosed = opened.fork();
await seatClosed.act(0, { type: 'close-seat', seat: 1 });
const called = opened.fork();
await called.act(0, { type: 'call-roll', notation: 'd20', label: 'Listen' });
const unreducedLog = await withUnreducedProof();

const vector = (status) => (seq, because, entries, receipt) => async () => ({
  expected: { status, seq, because },
  entries: await entries,
  receipt: await receipt,
});
const [fault, unknown] = [vector('fault'), vector('unknown')];
const FALSE_PROOF = 'is not the one that the dice key gives';

const sealed = await logOf('faults', 0);
await sealed.act(0, { type: 'seal-roll', notation: '1d20', label: 'Ambush' });
const beforeReveal = sealed.fork();
await sealed.act(0, { type: 'reveal-roll', number: 1 });

/** The dice and the total agree with the better roll that the host now claims was asked for. */
function improved({ action, result }) {
  action.notation = '1d20+5';
  result.total += 5;
}

async function revealedTwice() {
  const head = { ...sealed.head, campaign: beforeReveal.head.campaign };
  const scribe = sealed.fork({ head });
  await scribe.act(0, { type: 'reveal-roll', number: 1 });
  return scribe.entries;
}

// biome-ignore format: one vector a line reads as a table
export const FAULTS = {
  'face-changed': fault(1, 'signature', [e0, altered(e1, turnDie), e2]),
  'opening-changed': fault(0, 'signature', [altered(e0, inAction({ name: 'Another Mill' })), e1]),
  'opening-keys-changed': fault(0, 'signature', [altered(e0, inAction({ keys: OTHER_KEYS.pair() })), e1]),
  'version-changed': fault(1, 'signature', [e0, altered(e1, set({ v: 2 }))]),
  'entry-dropped': fault(1, 'dropped', [e0, e2, e3]),
  'opening-dropped': fault(0, 'dropped', [e1, e2]),
  'entry-repeated': fault(2, 'repeated', [e0, e1, e1, e2]),
  'entry-moved': fault(1, 'moved', [e0, e2, e1, e3]),
  'entry-from-another-campaign': fault(1, 'another campaign', [e0, (await logOf('another', 1)).entries[1]]),
  'entry-under-another-key': fault(1, 'signature', [e0, await OTHER_KEYS.signEntry(readEntry(e1))]),
  'base64-spelt-another-way': fault(1, 'spelling', [e0, respelt(e1)]),
  'base64-padded': fault(1, 'spelling', [e0, `${e1}==`]),
  'signature-not-reduced': fault(1, 'signature', [e0, withLargerS(e1)]),
  'log-under-another-key': unknown(0, 'signer is unknown', (await logOf('faults', 1, OTHER_KEYS)).entries),
  'another-dice-key-declared': unknown(0, 'signer is unknown', (await logOf('faults', 1, { ...otherDice, pair: () => otherPair })).entries),
  'another-dice-key-used': fault(1, FALSE_PROOF, (await logOf('faults', 1, otherDice)).entries),
  'receipt-contradicted': fault(1, 'not the entry that the receipt holds', going(opened.fork(), CHARACTER), e1),
  'receipt-lost': fault(3, 'lost', [e0, e1], e3),
  'receipt-forged': unknown(null, 'receipt is not genuine', [e0, e1], altered(e1, turnDie)),
  'receipt-from-another-campaign': unknown(null, 'another campaign', [e0, e1], (await logOf('another', 1)).entries[1]),
  'unknown-version': unknown(1, 'version 999', ending([e0, e1], set({ v: 999, novelty: true }))),
  'unknown-ruleset': unknown(0, 'ruleset', ending([e0], inAction({ ruleset: { id: 'unheard-of', version: 1 } }))),
  'unknown-ruleset-version': unknown(0, 'ruleset', ending([e0], inAction({ ruleset: { id: 'ose-level0', version: 999 } }))),
  'unknown-action': unknown(1, 'action', ending([e0, e1], inAction({ type: 'unheard-of' }))),
  'host-other-faces': fault(1, 'but its proof gives', ending([e0, e1], turnDie)),
  'host-die-left-out': fault(1, 'other dice', ending([e0, e1], ({ draws }) => draws[0].dice[0].faces.pop())),
  'host-draw-added': fault(1, 'other dice', ending([e0, e1], ({ draws }) => draws.push(...readEntry(e2).draws))),
  'host-proof-of-another-slot': fault(1, FALSE_PROOF, proving((_, truly) => truly('seat/2/roll/1'), ROLL)),
  'host-proof-of-another-campaign': fault(1, FALSE_PROOF, proving((slot) => TEST_KEYS.prove('another', slot), ROLL)),
  'host-proofs-swapped': fault(1, FALSE_PROOF, proving(swapped, ROLL, ROLL)),
  'host-proofs-that-cancel': fault(1, FALSE_PROOF, proving(cancelling, ROLL, ROLL)),
  'host-proof-uncompressed': fault(1, FALSE_PROOF, proving((slot, truly) => G1.fromBytes(truly(slot)).toBytes(false), ROLL)),
  'host-proof-not-reduced': fault(unreducedLog.length - 1, FALSE_PROOF, unreducedLog),
  'host-proof-outside-subgroup': fault(1, FALSE_PROOF, proving((slot, truly) => outsideSubgroup(truly(slot)), ROLL)),
  'host-proof-at-infinity': fault(1, FALSE_PROOF, proving(() => new Uint8Array(48).with(0, 0xc0), ROLL)),
  'host-proof-padded': fault(1, 'spelling', ending([e0, e1], ({ draws }) => Object.assign(draws[0], { proof: `${draws[0].proof}====` }))),
  'host-slot-skipped': fault(1, 'the rules call for seat/1/roll/1', pretending(opened, { freeRolls: 1 }, ROLL)),
  'host-slot-used-twice': fault(2, 'slot seat/1/roll/1 a second time', pretending(rolledOnce, { freeRolls: 0 }, ROLL)),
  'host-id-used-twice': fault(2, 'a second time', ending([e0, e1, e2], set({ id: readEntry(e1).id }))),
  'host-chain-broken': fault(2, 'hash of the entry before', ending([e0, e1, e2], set({ prev: hashOf(e0) }))),
  'host-result-not-from-dice': fault(1, 'result.total', ending([e0, e1], ({ result }) => result.total++)),
  'host-character-past-allowance': fault(2, 'no characters left', pretending(allowanceSpent, { allowance: 3 }, CHARACTER)),
  'host-player-acts-as-dm': fault(1, 'Only the DM', ending(called.entries, set({ by: 1 }))),
  'host-closed-seat-acts': fault(2, 'closed', pretending(seatClosed, { closed: false }, ROLL)),
  'host-opened-twice': fault(1, 'already open', ending([e0, e1], set({ action: readEntry(e0).action }))),
  'host-keys-not-declared': fault(0, 'keys', ending([e0], inAction({ keys: { sign: TEST_KEYS.sign, dice: '' } }))),
  'host-reveals-another-roll': fault(2, 'not what was sealed', ending(sealed.entries, improved)),
  'host-reveals-another-label': fault(2, 'not what was sealed', ending(sealed.entries, inAction({ label: 'Weather' }))),
  'host-reveals-twice': fault(3, 'slot seat/0/sealed/1 a second time', revealedTwice()),
  'host-field-added': fault(1, 'field', ending([e0, e1], set({ note: 'Trust me' }))),
};
