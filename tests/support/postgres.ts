import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

export async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

function programsFolder() {
  // Debian keeps the server's programs off the PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...globSync('/usr/lib/postgresql/*/bin')];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found) throw new Error('These tests need Postgres: install it, and put its “initdb” on the PATH.');
  return found;
}

/** Postgres refuses to run as root. */
function account() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * A new Postgres in a scratch folder, on a free loopback port. `start` brings it back after `stop`, with its data.
 * `stop('immediate')` is a crash. `remove` stops it for good, as does the end of the process.
 */
export async function startPostgres() {
  const programs = programsFolder();
  const user = account();
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, PGDATA: join(folder, 'data'), LC_ALL: 'C' } };
  const run = (program, ...args) => promisify(execFile)(join(programs, program), args, options);
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;

  const start = () => run('pg_ctl', 'start', '--wait', '--log', 'log', '-o', settings);
  const stop = (mode = 'fast') => run('pg_ctl', 'stop', '--wait', '--mode', mode);
  function remove() {
    process.off('exit', remove);
    spawnSync(join(programs, 'pg_ctl'), ['stop', '--mode', 'immediate'], options);
    rmSync(folder, { recursive: true, force: true });
  }
  process.on('exit', remove);

  await run('initdb', '--username', 'rollbook', '--auth', 'trust', '--encoding', 'UTF8', '--no-sync');
  await start();
  return { url: `postgres://rollbook@127.0.0.1:${port}/postgres`, stop, start, remove };
}
