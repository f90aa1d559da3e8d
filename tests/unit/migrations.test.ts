import { createHash } from 'node:crypto';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { readMigrations } from '../../src/server/storage/migrations.ts';
import { sqliteFile } from '../../src/server/storage/sqlite.ts';
import { migrationContract } from '../support/migration-contract.ts';
import { scratch } from '../support/server.ts';

const migrations = readMigrations();

test('the migrations are numbered from 0001 with no gap or double, and named as Netlify asks', () => {
  const numbers = migrations.map(({ name }) => Number(/^(\d{4})_[a-z0-9_-]+$/.exec(name)?.[1]));
  expect(numbers).toEqual(migrations.map((_, index) => index + 1));
});

test('the released migrations are unchanged', () => {
  expect(migrations.slice(0, 2).map(({ sql }) => createHash('sha256').update(sql).digest('hex'))).toEqual([
    '2fc1fac448f0813036791a3e88c5a7e2bdd073fcfd97db2922e166b9d5f34c01',
    '0005f8827befe21ab9cadaa842da333cd24c8dba968486bce58ee6a6a86d23f8',
  ]);
});

describe('SQLite', () =>
  migrationContract('sqlite', {
    empty: scratch,
    runSql(folder, sql) {
      const database = new DatabaseSync(sqliteFile(folder));
      database.exec(sql);
      database.close();
    },
  }));
