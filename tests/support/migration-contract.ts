import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { readMigrations } from '../../src/server/storage/migrations.ts';
import { OPENERS } from './openers.ts';
import { ROOT } from './server.ts';

const TODAY = readMigrations();
// Running this twice would fail.
const NEXT = { name: '9000_notes', sql: 'ALTER TABLE entries ADD COLUMN note TEXT; -- with no line break' };
const ROW = `INSERT INTO entries (campaign, seq, id, jws) VALUES ('c', 0, 'i', 'signed')`;
const FIRST_ROWS = `INSERT INTO entries (campaign, seq, id, seat, type, request, about, jws)
  VALUES ('c', 0, 'i', 0, 'open-campaign', 'asked', '', 'signed'), ('c', 1, 'j', 0, 'deleted', 'mac', '', '')`;

/** What every engine's runner must do. `empty` gives a place with no tables, and `runSql` works on it past the runner. */
export function migrationContract(engine, { empty, runSql }) {
  const open = OPENERS[engine];
  async function rowsAfter(place, migrations, sql) {
    const database = await open(place, migrations);
    return database.query(sql).finally(() => database.close());
  }
  const applied = async (place, migrations) =>
    (await rowsAfter(place, migrations, 'SELECT name FROM rollbook_migrations ORDER BY name')).map(({ name }) => name);
  const namesOf = (migrations) => migrations.map(({ name }) => name);

  test('a database with no list of migrations is adopted with its rows and marks, and upgraded once', async () => {
    const place = await empty();
    await runSql(place, TODAY[0].sql + FIRST_ROWS);
    const all = [...TODAY, NEXT];
    expect(await rowsAfter(place, all, 'SELECT * FROM entries ORDER BY seq')).toEqual([
      {
        campaign: 'c',
        seq: 0,
        id: 'i',
        jws: 'signed',
        erase_after: null,
        erasure: null,
        deletion_mac: null,
        note: null,
      },
      {
        campaign: 'c',
        seq: 1,
        id: 'j',
        jws: '',
        erase_after: null,
        erasure: 'deleted',
        deletion_mac: 'mac',
        note: null,
      },
    ]);
    expect(await applied(place, all)).toEqual(namesOf(all));
  });

  test('an upgrade that fails leaves nothing of itself', async () => {
    const place = await empty();
    await rowsAfter(place, TODAY, ROW);
    const broken = { name: '9001_broken', sql: 'CREATE INDEX lost ON nowhere (seq);' };
    await expect(open(place, [...TODAY, NEXT, broken])).rejects.toThrow('nowhere');
    expect(await applied(place, TODAY)).toEqual(namesOf(TODAY));
    await expect(rowsAfter(place, TODAY, 'SELECT note FROM entries')).rejects.toThrow('note');
  });

  test('a database that a newer Rollbook has upgraded is left alone', async () => {
    const place = await empty();
    await rowsAfter(place, [...TODAY, NEXT], ROW);
    await expect(open(place, TODAY)).rejects.toThrow(/newer Rollbook.*9000_notes/);
    expect(await rowsAfter(place, [...TODAY, NEXT], 'SELECT jws FROM entries')).toEqual([{ jws: 'signed' }]);
  });

  test('processes that start together all come up', async () => {
    const place = await empty();
    const all = [...TODAY, NEXT];
    // Each waits for the same moment, with its code loaded.
    const script = `const [engine, place, migrations, moment] = JSON.parse(process.argv[1]);
      const { OPENERS } = await import('./tests/support/openers.ts');
      while (Date.now() < moment);
      await (await OPENERS[engine](place, migrations)).close();`;
    const args = ['--input-type=module', '-e', script, JSON.stringify([engine, place, all, Date.now() + 700])];
    await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args, { cwd: ROOT })));
    expect(await applied(place, all)).toEqual(namesOf(all));
  });
}
