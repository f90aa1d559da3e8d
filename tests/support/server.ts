import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/app/main.js');
export const WORKED = JSON.parse(readFileSync(join(ROOT, 'tests/vectors/worked-values.json'), 'utf8'));

const scratchRoot = mkdtempSync(join(tmpdir(), 'rollbook-'));
const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratchRoot, { recursive: true, force: true });
});

/** An empty folder that goes when the tests end. */
export const scratch = () => mkdtempSync(join(scratchRoot, 'data-'));

// A developer's own settings must never point a test at real data, and no test may reach Discord.
export const cleanEnv = (settings = {}) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(ROLLBOOK_|DISCORD_|DATABASE_URL|NETLIFY|HOST$|INIT_CWD)/.test(name),
    ),
  ),
  DISCORD_API: 'nowhere:',
  XDG_CACHE_HOME: scratchRoot,
  // The tests start the same program hundreds of times.
  NODE_COMPILE_CACHE: join(ROOT, '.cache/compiled'),
  ...settings,
});

/** Starts the built app on a free port, by default on a fresh SQLite database and without rate limits. */
export async function startServer(settings = {}, command = [process.execPath, MAIN]) {
  const env = cleanEnv({ PORT: '0', ROLLBOOK_DATA: scratch(), ROLLBOOK_RATE_LIMIT: 'off', ...settings });
  const child = spawn(command[0], [...command.slice(1), 'serve'], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  const ended = once(child, 'close').then(() => running.delete(child));
  let output = '';
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const address = /Rollbook is at (http:\S+?)\/?\n/.exec(output);
      if (address) resolve(address[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    ended.then(() => reject(new Error(`The server did not start: ${output}`)));
  });
  const stop = (signal = 'SIGTERM') => child.kill(signal) && ended;
  return { url, data: env.ROLLBOOK_DATA, pid: child.pid, output: () => output, stop };
}

/** Runs `rollbook` to its end. */
export async function rollbook(args, settings = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { env: cleanEnv(settings) });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}
