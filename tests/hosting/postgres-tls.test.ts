import dns from 'node:dns';
import pg from 'pg';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openPostgres } from '../../src/server/storage/postgres.ts';
import { connectionTo } from '../../src/server/storage/postgres-tls.ts';
import { usePostgres } from './support.ts';

const postgres = usePostgres();
beforeEach(() => {
  for (const name of ['PGHOST', 'PGSSLMODE']) vi.stubEnv(name, undefined);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const UNVERIFIED = { rejectUnauthorized: false };

// The driver is only asked what it would do: none of these is connected to.
test.each([
  ['postgres://u:p@db.test/x', {}, true],
  ['postgres://u@db/x', {}, true],
  ['postgres://u@192.0.2.1/x', {}, true],
  ['postgres://u@[2001:db8::1]:5432/x', {}, true],
  ['postgres://u@127.0.0.1.db.test/x', {}, true],
  ['postgres://u@localhost.db.test/x', {}, true],
  ['postgres://u@localhost/x?host=db.test', {}, true],
  ['postgres:///x', { PGHOST: 'db.test' }, true],
  ['postgres://u@db.test/x?sslmode=', {}, true],
  ['postgres://u@db.test/x?ssl=&application_name=y', {}, true],
  ['postgres://u@db.test/x?ssl=require', {}, true],
  ['postgres://u@db.test/x', { PGSSLMODE: 'allow' }, true],
  ['postgres://u@db.test/x?ssl=true', { PGSSLMODE: 'disable' }, true],
  ['postgres://u@localhost/x', { PGSSLMODE: 'require' }, true],
  ['postgres://u@db.test/x?ssl=no-verify', {}, UNVERIFIED],
  ['postgres://u@db.test/x?sslmode=no-verify', {}, UNVERIFIED],
  ['postgres://u@db.test/x', { PGSSLMODE: 'no-verify' }, UNVERIFIED],
  ['postgres://u@db.test/x?sslmode=disable', {}, false],
  ['postgres://u@db.test/x?ssl=0', {}, false],
  ['postgres://u@db.test/x?ssl=false', {}, false],
  ['postgres://u@db.test/x', { PGSSLMODE: 'disable' }, false],
  ['postgres://u@LocalHost/x', {}, false],
  ['postgres://u@127.0.1.1/x', {}, false],
  ['postgres://u@[::1]/x', {}, false],
  ['postgres://u@[::ffff:127.0.0.1]/x', {}, false],
  ['postgres:///x', {}, false],
  ['postgres://u@db.test/x?host=/run/postgresql', {}, false],
  ['postgres://u@%2Frun%2Fpostgresql/x', {}, false],
  ['socket:/run/postgresql?db=x', {}, false],
])('%s with %o has TLS: %o', (address, settings, ssl) => {
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  expect(new pg.Client(connectionTo(address)).ssl).toEqual(ssl);
});

test('a Postgres on another host that has no TLS is refused, with the way to allow it', async () => {
  const address = (await postgres.emptyDatabase()).replace('127.0.0.1', 'db.test');
  const { lookup } = dns;
  vi.spyOn(dns, 'lookup').mockImplementation((_, ...rest) => lookup('127.0.0.1', ...rest));
  await expect(openPostgres(address)).rejects.toThrow(/does not support SSL.*sslmode=disable/);
  const database = await openPostgres(`${address}?sslmode=disable`);
  expect(await database.query('SELECT seq FROM entries')).toEqual([]);
  await database.close();
});
