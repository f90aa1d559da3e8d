import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readEntry } from '../../src/ledger/entry.ts';
import { append } from '../../src/server/storage/entries.ts';
import { openSqlite } from '../../src/server/storage/sqlite.ts';
import { openCampaign } from '../support/api.ts';
import { idFor, seatKey, TEST_KEYS } from '../support/scribe.ts';
import { cleanEnv, MAIN, scratch } from '../support/server.ts';
import { crowdedLog, FREE_ROLL, rollsLog } from './logs.ts';
import { atMost, interleaved, ms, report } from './measure.ts';
import { campaignOf, requestsFor, settingsWith, withServer } from './site.ts';

const REQUESTS = { rollPage: 'A roll’s page', seatPage: 'A seat’s page', roll: 'A roll' };

/** One BLS signature, one Ed25519 signature and one durable insert, with nothing around them. */
function bareRoll(database, model) {
  let seq = 0;
  return async () => {
    TEST_KEYS.prove(model.campaign, `seat/1/roll/${++seq}`);
    const entry = { ...model, seq, id: idFor(String(seq)) };
    await append(database, entry, await TEST_KEYS.signEntry(entry));
  };
}

export async function floor() {
  const log = await rollsLog(100);
  const database = openSqlite(scratch());
  await withServer(await settingsWith(log), async ({ url }) => {
    const funnel = await openCampaign(url, { options: { charactersPerPlayer: 200 } });
    let rolled = 0;
    const character = async () => {
      const { status } = await funnel.send(
        (rolled++ % 2) + 1,
        { type: 'roll-character' },
        { 'Idempotency-Key': String(rolled) },
      );
      if (status !== 201) throw new Error(`A character's roll answered ${status}.`);
    };
    const works = [bareRoll(database, readEntry(log.at(-1))), requestsFor(url, log).roll, character];
    const [bare, ...served] = await interleaved(200, works, 100);
    for (const [index, what] of ['A free roll', 'A level 0 character'].entries()) {
      report(`${what} over HTTP ÷ the floor`, served[index] / bare, atMost(1.5), `${ms(served[index])}, ${ms(bare)}`);
    }
  });
  await database.close();
}

async function countQueries(logs, settings) {
  const QUERY_TALLY = join(scratch(), 'tally');
  const command = [process.execPath, '--import', import.meta.resolve('./count-queries.ts'), MAIN];
  const count = async (request) => {
    await request();
    const before = statSync(QUERY_TALLY).size;
    await request();
    return statSync(QUERY_TALLY).size - before;
  };
  const countAll = async ({ url }) => {
    const [short, long] = logs.map((log) => requestsFor(url, log));
    for (const [name, what] of Object.entries(REQUESTS)) {
      const [early, late] = [await count(short[name]), await count(long[name])];
      report(`${what}: queries at entry 10,000 ÷ entry 100`, late / early, atMost(1), `${late}, ${early}`);
    }
  };
  await withServer({ ...settings, QUERY_TALLY }, countAll, command);
}

export async function growth() {
  const logs = [await rollsLog(100), await rollsLog(10_000)];
  const settings = await settingsWith(...logs);
  await countQueries(logs, settings);
  await withServer(settings, async ({ url }) => {
    const [short, long] = logs.map((log) => requestsFor(url, log));
    for (const [name, what] of Object.entries({ auditPage: 'The audit page', ...REQUESTS })) {
      const [early, late] = await interleaved(60, [short[name], long[name]], 20);
      const target = name in REQUESTS && atMost(1.25);
      report(`${what}: time at entry 10,000 ÷ entry 100`, late / early, target, `${ms(late)}, ${ms(early)}`);
    }
  });
}

/** A new process loads the function that acts, and nothing else, as a serverless host would. */
export async function cold() {
  const log = await rollsLog(10_000);
  const env = cleanEnv(await settingsWith(log));
  const script = fileURLToPath(import.meta.resolve('./first-roll.ts'));
  const args = [script, campaignOf(log), seatKey(1), JSON.stringify(FREE_ROLL)];
  const [rolled, idle] = await interleaved(7, [
    () => execFileSync(process.execPath, args, { env }),
    () => execFileSync(process.execPath, ['--eval', '']),
  ]);
  report('A cold function to its first roll at entry 10,000, ms', rolled, null, `Node alone: ${ms(idle)}`);
}

export async function crowd() {
  const log = await crowdedLog();
  await withServer(await settingsWith(log), async ({ url }) => {
    const requests = requestsFor(url, log);
    const names = { ...REQUESTS, campaignPage: 'The campaign’s page', auditPage: 'The audit page' };
    for (const [name, what] of Object.entries(names)) {
      const [time] = await interleaved(5, [requests[name]], 1);
      report(`${what} with 2,000 characters, ms`, time);
    }
  });
}
