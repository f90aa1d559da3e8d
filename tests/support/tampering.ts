import { afterEach, beforeEach, expect, test } from 'vitest';
import { newSecret } from '../../src/cli/settings.ts';
import { inspect } from '../../src/features/audit/stored-flaws.ts';
import { rollsAround } from '../../src/features/log/free-rolls.ts';
import { readEntry } from '../../src/ledger/entry.ts';
import { act } from '../../src/server/act.ts';
import { Damaged } from '../../src/server/damage.ts';
import { eraseDue, fateOf } from '../../src/server/erasure.ts';
import { keyringFrom, unvouchedWarning } from '../../src/server/keyring.ts';
import { readableLog, storedLog } from '../../src/server/log-pages.ts';
import { latestEntries } from '../../src/server/log-view.ts';
import { Logs } from '../../src/server/logs.ts';
import { openSite } from '../../src/server/site.ts';
import { furthestCut } from '../../src/server/storage/cuts.ts';
import { markDeleted } from '../../src/server/storage/erasure.ts';
import { writeSnapshot } from '../../src/server/storage/snapshots.ts';
import { insertEntries } from '../../src/server/storage/transfer.ts';
import { viewOf } from '../../src/server/view.ts';
import { between, pick, seed } from '../released/ac75f81/make/random.ts';
import { altered, turnDie } from './forgery.ts';
import { Scribe } from './scribe.ts';
import { CHARACTER, campaignOn, DICE } from './storage-contract.ts';

const FILTERS = [{}, { seat: 1 }, { seat: 2, type: 'roll-dice' }, { character: { seat: 1, number: 1 } }];
const seqs = (entries) => entries.map(({ seq }) => seq);

/** What someone who can write to the database, but lacks the secret, cannot do. `schema` lists every column. */
export function tamperingContract(settingsFor, schema) {
  let [site, database, campaign, acts] = [{}, {}, {}, []];
  const restarted = (keyring = site.keyring) => ({ database, keyring, logs: new Logs(database, keyring) });
  const viewOn = async (on) => viewOf(on, await on.logs.load(campaign.id), new Request('http://site'));
  const set = (column, value, seq) =>
    database.query(`UPDATE entries SET ${column} = $1 WHERE campaign = $2 AND seq = $3`, [value, campaign.id, seq]);
  const flawsOn = async (on) =>
    (await inspect(on, campaign.id, await on.logs.load(campaign.id).catch((error) => error))).flaws;
  const snapshot = async (id = campaign.id) => writeSnapshot(database, site.keyring, await site.logs.load(id));
  const resend = (on) =>
    act(on, { campaign: campaign.id, key: campaign.firstKey(1), idempotencyKey: 'request 1', action: () => DICE });

  // Entries 0 to 6, with a snapshot at entry 4.
  beforeEach(async () => {
    site = await openSite({ ROLLBOOK_SECRET: newSecret(), ...(await settingsFor()) });
    database = site.database;
    campaign = await campaignOn(site);
    acts = [];
    const voiding = { type: 'void-character', seat: 1, character: 1, reason: 'Misread' };
    for (const [seat, action] of [
      [1, CHARACTER],
      [1, DICE],
      [2, DICE],
      [0, voiding],
      [1, DICE],
      [1, DICE],
    ]) {
      acts.push(await campaign.act(seat, action, `request ${acts.length}`));
      if (acts.length === 4) await snapshot();
    }
  });
  afterEach(() => database.close());

  /** All that pages and the API are made from. What is damaged says so; anything else thrown fails the test. */
  async function expectTruthOrDamage(on, truth, what) {
    const orDamage = (work) => work.catch((error) => (error instanceof Damaged ? null : Promise.reject(error)));
    await eraseDue(database, on.keyring);
    const view = await orDamage(viewOn(on));
    expect(await fateOf(database, on.keyring, campaign.id), what).toBeUndefined();
    await readableLog(on, campaign.id);
    expect((await Array.fromAsync(storedLog(on, campaign.id))).length, what).toBeGreaterThan(5);
    if (!view) return;
    expect(view.campaign, what).toEqual(truth.campaign);
    for (const [index, filter] of FILTERS.entries()) {
      const listed = await latestEntries(view, filter, 50);
      expect(listed, what).toEqual(truth.lists[index].filter(({ seq }) => !view.damaged.includes(seq)));
    }
    const again = await orDamage(resend(on));
    if (again) expect(again.jws, what).toBe(acts[1].jws);
  }

  test('changing any cell of any table shows the truth or the damage, warm or after a restart', async () => {
    const other = await campaignOn(site);
    await other.act(1, DICE, 'request 1');
    await snapshot(other.id);
    const view = await viewOn(site);
    const lists = await Promise.all(FILTERS.map((filter) => latestEntries(view, filter, 50)));
    const truth = { campaign: view.campaign, lists };
    seed(1974);
    const changed = new Set();
    // A survey remembers the rows that it found sound.
    expect(await flawsOn(site)).toEqual([]);
    const [kept] = await database.query('SELECT campaign, shape, head FROM snapshots WHERE campaign = $1', [
      campaign.id,
    ]);
    for (const { table, column } of await database.query(schema.columns)) {
      // The sweep drops the snapshot of a log whose opening is blank.
      const restore = 'INSERT INTO snapshots (campaign, shape, head) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';
      await database.query(restore, Object.values(kept));
      const rowsNow = () => database.query(`SELECT ${schema.row} AS place, * FROM ${table}`);
      const rows = await rowsNow();
      for (const row of rows.filter((each) => each.campaign !== other.id)) {
        const was = row[column];
        const near = typeof was === 'number' ? [was + 1, -1, 99] : ['', 'junk', 'deleted', '2000-01-01T00:00:00.000Z'];
        const edited = column === 'jws' && readEntry(was).draws[0] ? [altered(was, turnDie)] : [];
        const flipped = typeof was === 'string' ? [was.replace(/\d(?=\D*$)/, (digit) => (digit ^ 1) % 10)] : [];
        const all = [null, ...near, ...flipped, pick(rows)[column]];
        // A snapshot is one row, so it can take every value.
        const tried = table === 'snapshots' ? all : [...edited, pick(all), pick(all)];
        for (const value of tried.filter((each) => each !== was)) {
          const { place } = (await rowsNow()).find((each) => schema.same(each, row));
          const update = (to, at) =>
            database.query(`UPDATE ${table} SET ${column} = $1 WHERE ${schema.at} RETURNING ${schema.row} AS place`, [
              to,
              at,
            ]);
          // The database's own constraints refuse some.
          const [moved] = await update(value, place).catch(() => []);
          if (!moved) continue;
          changed.add(`${table}.${column}`);
          const what = `${table}.${column} of ${row.seq} = ${value}`;
          // Moving the last row out of its log cuts the log, which only a witness can show.
          const isCut = row.seq === 6 && (column === 'campaign' || (column === 'seq' && value < 0));
          for (const on of isCut ? [site] : [site, restarted()]) {
            await expectTruthOrDamage(on, truth, what);
            // The columns of a mark of erasure mean nothing beside an entry.
            if (table === 'entries' && !['erasure', 'deletion_mac'].includes(column))
              expect((await flawsOn(on)).length, what).toBeGreaterThan(0);
          }
          await update(was, moved.place);
        }
      }
    }
    expect([...changed]).toEqual(expect.arrayContaining(['entries.jws', 'entries.id', 'snapshots.head']));
    expect(await flawsOn(restarted())).toEqual([]);
  }, 120_000);

  test('lists each damaged entry of a log that is longer than any page of rows, wherever it lies', async () => {
    const last = 520;
    for (let seq = 7; seq <= last; seq++)
      await campaign.act(0, { type: seq % 2 ? 'close-seat' : 'reopen-seat', seat: 2 });
    seed(22);
    const cells = [
      ['jws', 'junk'],
      ['id', 'y'.repeat(21)],
      ['erase_after', '2999-01-01T00:00:00.000Z'],
    ];
    for (const seq of [1, 20, 499, 500, 501, last, between(21, 400)]) {
      const hole = between(402, 498);
      const rows = await database.query('SELECT * FROM entries WHERE seq IN ($1, $2)', [seq, hole]);
      await set(...pick(cells), seq);
      await database.query('DELETE FROM entries WHERE seq = $1', [hole]);
      for (const on of [site, restarted()]) {
        const flaws = await flawsOn(on);
        expect(seqs(flaws)).toEqual([seq, hole].sort((a, b) => a - b));
        expect(flaws.filter(({ reason }) => reason.includes('missing'))).toMatchObject([{ seq: hole }]);
      }
      await database.query('DELETE FROM entries WHERE seq = $1', [seq]);
      await insertEntries(
        database,
        rows.map(({ jws }) => jws),
      );
    }
    await database.query('DELETE FROM entries WHERE seq = $1', [last]);
    expect(seqs(await flawsOn(site))).toEqual([last]);
  });

  test('passes over a snapshot that was edited, or is another campaign’s', async () => {
    const status = async () => (await viewOn(restarted())).campaign.characters[0].status;
    await database.query(`UPDATE snapshots SET head = replace(head, '"void"', '"alive"')`);
    expect(await status()).toBe('void');
    await database.query('DELETE FROM snapshots');
    await snapshot((await campaignOn(site)).id);
    await database.query('UPDATE snapshots SET campaign = $1', [campaign.id]);
    expect(await status()).toBe('void');
  });

  test('keeps a misfiled roll among its neighbours, and lists every damaged entry', async () => {
    await set('erase_after', '2999-01-01T00:00:00.000Z', 2);
    await set('id', 'x'.repeat(21), 5);
    await set('jws', '', 1);
    await database.query('DELETE FROM entries WHERE seq = 3');
    const view = await viewOn(restarted());
    expect((await rollsAround(view.site, view, acts[5].entry)).rolls.map(({ number }) => number)).toEqual([1, 2, 3]);
    expect([seqs(await latestEntries(view, {}, 50)), view.damaged]).toEqual([
      [6, 5, 4, 2, 0],
      [3, 1],
    ]);
    await expect(site.logs.find('x'.repeat(21))).rejects.toMatchObject({ seq: 5, status: 409 });
    await expect(site.logs.find(acts[0].entry.id)).rejects.toThrow('Entry 1 fails: it has been blanked');
    expect(seqs(await flawsOn(site))).toEqual([1, 2, 3, 5]);
    await database.query('DELETE FROM snapshots');
    expect(seqs(await flawsOn(restarted()))).toEqual([1, 2, 3, 5]);
  });

  test('notices a cut or a rewritten log, as far as it remembers or has a snapshot', async () => {
    await database.query('DELETE FROM entries WHERE seq > 3');
    await expect(viewOn(site)).rejects.toThrow('Entry 6 fails: it is missing');
    await expect(viewOn(restarted())).rejects.toThrow('Entry 4 fails: it is missing');
    expect(await furthestCut(database, campaign.id)).toBe(6);
    // A host who accepts the cut drops the snapshot. An entry from before it is genuine, but no part of this log.
    await database.query('DELETE FROM snapshots');
    const after = restarted();
    for (const seat of [2, 2])
      await act(after, { campaign: campaign.id, key: campaign.firstKey(seat), action: () => DICE });
    await database.query('DELETE FROM entries WHERE seq = 4');
    await insertEntries(database, [acts[3].jws]);
    await expect(after.logs.find(acts[3].entry.id)).rejects.toMatchObject({ seq: 4, status: 409 });
  });

  test('does not vouch for a log that was signed anew under another key', async () => {
    const forged = await new Scribe('forged').fork({ id: campaign.id }).open('dice-only');
    await database.query('DELETE FROM entries');
    await insertEntries(database, forged.entries);
    await expect(viewOn(restarted())).rejects.toBeInstanceOf(Damaged);
    await database.query('DELETE FROM snapshots');
    expect(unvouchedWarning(site.keyring, (await viewOn(restarted())).campaign)).toContain('cannot vouch');
  });

  test('erases nothing for a forged mark of deletion, or a forged practice opening', async () => {
    await markDeleted(database, campaign.id, 7, 'forged');
    const expired = await new Scribe('')
      .fork({ id: campaign.id })
      .open('dice-only', { expires: '2000-01-01T00:00:00Z' });
    await expect(viewOn(site)).rejects.toThrow('Entry 7 fails: it has been blanked');
    await database.query('DELETE FROM entries WHERE seq = 0');
    await insertEntries(database, expired.entries);
    await eraseDue(database, site.keyring);
    expect(await database.query(`SELECT seq FROM entries WHERE jws <> ''`)).toHaveLength(7);
  });

  test('checks as much under a retired secret, and with none', async () => {
    const none = await keyringFrom({});
    const retired = { ...(await keyringFrom({ ROLLBOOK_SECRET: newSecret() })) };
    retired.all = [retired.current, site.keyring.current];
    await set('jws', altered(acts[1].jws, turnDie), 2);
    expect(seqs(await latestEntries(await viewOn(restarted(retired)), { type: 'roll-dice' }, 9))).toEqual([6, 5, 3]);
    await expect(viewOn(restarted(none))).rejects.toThrow('Entry 2 fails');
  });
}

const everyColumn = ({ place: _, ...row }) => JSON.stringify(row);
const same = (a, b) => everyColumn(a) === everyColumn(b);

export const SQLITE_SCHEMA = {
  columns: `SELECT t.name AS "table", c.name AS "column" FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`,
  row: 'rowid',
  at: 'rowid = $2',
  same,
};

export const POSTGRES_SCHEMA = {
  columns: `SELECT table_name AS "table", column_name AS "column" FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1, 2`,
  row: 'ctid',
  at: 'ctid = $2::tid',
  same,
};
