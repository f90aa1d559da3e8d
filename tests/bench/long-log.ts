import assert from 'node:assert/strict';
import { hkdfSync } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { base64url, readEntry } from '../../src/ledger/entry.ts';
import { messageOf } from '../../src/ledger/proof.ts';
import { openSite } from '../../src/server/site.ts';
import { Scribe, TEST_KEYS } from '../support/scribe.ts';
import { ROOT, WORKED } from '../support/server.ts';
import { FREE_ROLL } from './logs.ts';

export const LONG = Number(process.env.BENCH_LONG ?? 200_000);

/** The test secret is no secret, so WebAssembly may multiply by it, ten times as fast. */
function quickKeys() {
  const mcl = createRequire(join(ROOT, 'package.json'))('mcl-wasm');
  const bytes = Buffer.from(hkdfSync('sha256', base64url.decode(WORKED.secret), '', 'rollbook/v1/dice', 48));
  const secret = new mcl.Fr();
  secret.setStr(String((BigInt(`0x${bytes.toString('hex')}`) % (bls12_381.fields.Fr.ORDER - 1n)) + 1n));
  return {
    ...TEST_KEYS,
    prove: (campaign, slot) => mcl.mul(mcl.hashAndMapToG1(messageOf(campaign, slot)), secret).serialize(),
  };
}

const ATTACK = [
  { notation: '1d20+5', label: 'Attack' },
  { notation: '1d8+3', label: 'Damage' },
];

/** An evening of 50 entries for five seats: a call, a sealed roll and its reveal, sets, wounds and free rolls. */
function* evening({ calls, seals }, seats) {
  yield [0, { type: 'call-roll', notation: '1d6', label: 'Initiative', seats }];
  for (const seat of seats) yield [seat, { type: 'answer-call', call: calls.length + 1 }];
  yield [0, { ...FREE_ROLL, type: 'seal-roll' }];
  yield [0, { type: 'reveal-roll', number: seals.length + 1 }];
  for (const seat of seats.slice(0, 2))
    yield [seat, { type: 'write-sheet', character: 1, notes: `Evening ${calls.length}` }];
  for (let roll = 0; roll < 40; roll++)
    yield [seats[roll % 5], roll % 4 ? FREE_ROLL : { type: 'roll-set', rolls: ATTACK }];
}

/** Each seat rolls a character when it comes. The first two play every evening, and the others in turn. */
async function* played(scribe, length, players) {
  const act = async (by, action) => {
    await scribe.act(by, action);
    // Only a sealed roll's reveal looks back, and by one entry.
    scribe.forget();
    return scribe.entries[0];
  };
  await scribe.open('ose-level0', { players: ['Mira'], options: { charactersPerPlayer: 1 } });
  yield scribe.entries[0];
  for (let seat = 1; seat <= players; seat++) {
    if (seat > 1)
      yield act(0, { type: 'add-seat', name: `Player ${base64url.encode(Buffer.from(String(seat * 7919)))} ${seat}` });
    yield act(seat, { type: 'roll-character' });
  }
  for (let turn = 0; ; turn += 3) {
    const guests = [0, 1, 2].map((each) => 3 + ((turn + each) % (players - 2)));
    for (const [by, action] of evening(scribe.head.campaign, [1, 2, ...guests])) {
      if (scribe.head.seq + 1 >= length) return;
      yield act(by, action);
    }
  }
}

/** A community's campaign, as a site's database. It is made once, and kept. */
export async function communityLog(length, players) {
  const folder = join(ROOT, `.cache/bench/${length}-entries-${players}-seats`);
  const facts = join(folder, 'facts.json');
  if (!existsSync(facts)) {
    console.error(`Signing a log of ${length} entries…`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const { database, logs } = await openSite({ ROLLBOOK_DATA: folder, ROLLBOOK_SECRET: WORKED.secret });
    const scribe = new Scribe(`${length} entries, ${players} seats`, quickKeys());
    let roll: string;
    await database.query('BEGIN');
    for await (const jws of played(scribe, length, players)) {
      const entry = readEntry(jws);
      assert.ok(await logs.append({ entry, jws, head: scribe.head }));
      if (entry.by === 1 && entry.action.type === 'roll-dice') roll = entry.id;
    }
    await database.query('COMMIT');
    await database.close();
    writeFileSync(facts, JSON.stringify({ id: scribe.id, roll, seq: scribe.head.seq }));
  }
  const known = JSON.parse(readFileSync(facts, 'utf8'));
  // If the state's shape has changed since, this stores a new snapshot.
  const { database, logs } = await openSite({ ROLLBOOK_DATA: folder, ROLLBOOK_SECRET: WORKED.secret });
  await logs.load(known.id);
  await database.close();
  return { ...known, database: join(folder, 'rollbook.sqlite') };
}
