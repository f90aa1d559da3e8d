#!/usr/bin/env node
// Plain JavaScript with no dependencies: it runs before anything is installed, and on a Node that is too old.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const NODE_MAJOR = 24;
const SOURCES = ['src', 'netlify', 'public', 'docs', 'astro.config.mjs', 'package-lock.json'];
const STAMP = '.made-from';
const launcher = fileURLToPath(import.meta.url);
const root = join(dirname(launcher), '../..');
const args = process.argv.slice(2);
const isCheckout = existsSync(join(root, 'astro.config.mjs'));

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  // Not 1, which `rollbook verify` keeps for a fault in the log.
  process.exit(2);
}

/** @returns {string} the path of a Node that is new enough, from conda-forge */
function newerNode() {
  // An installed package may be in a folder that its user cannot write.
  const prefix = isCheckout ? join(root, '.cache/node') : join(homedir(), '.cache/rollbook/node');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  const create = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
  for (const tool of ['micromamba', 'mamba', 'conda']) {
    if (existsSync(node)) break;
    const { status } = spawnSync(tool, [...create, `nodejs=${NODE_MAJOR}`], { stdio: ['ignore', 2, 2] });
    // What a failed try leaves would stop the next.
    if (status) rmSync(prefix, { recursive: true, force: true });
  }
  return existsSync(node)
    ? node
    : fail(`Rollbook needs Node ${NODE_MAJOR}: install it from https://nodejs.org and try again.`);
}

/** @param {string} node @param {string[]} nodeArgs @returns {void} */
function handOver(node, nodeArgs) {
  const child = spawn(node, nodeArgs, { stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 2));
}

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  if (/\.\w+$/.test(path)) return [join(root, path)];
  const found = readdirSync(join(root, path), { recursive: true, withFileTypes: true });
  return found.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []));
}

/**
 * Runs a command unless it last succeeded on the same inputs. Its output goes to stderr, to keep stdout for results.
 * @param {string} folder what the command makes @param {string[]} inputs @param {string} command @returns {void}
 */
function refresh(folder, inputs, command) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn).sort()) hash.update(file.slice(root.length)).update(readFileSync(file));
  const stamp = join(root, folder, STAMP);
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  if (spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status !== 0)
    fail(`“${command}” failed.`);
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

/**
 * The checks' tools are a package of their own. As a workspace, Netlify would take `tests` for the site.
 * @param {boolean} needsTools @returns {void}
 */
function install(needsTools) {
  // As `prepare`, npm has only just installed the packages.
  const justInstalled = process.env.npm_lifecycle_event === 'prepare' && existsSync(join(root, 'node_modules/astro'));
  // An outer npm passes its own flags down, as `npm install --global` and `npm pack --dry-run` do.
  const ci = 'npm ci --ignore-scripts --include=dev --no-global --no-dry-run --no-audit --no-fund';
  refresh('node_modules', ['package-lock.json'], justInstalled ? 'node --version' : ci);
  if (needsTools) refresh('tests/node_modules', ['tests/package-lock.json'], `${ci} --prefix tests`);
}

/**
 * In `npm install -g git+URL`, npm links the package's place to a clone that it then deletes, and installs into that.
 * This runs in between, and puts back the empty folder that npm had made.
 * @returns {void}
 */
function unlinkPassingClone() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (!fromGit || !isGlobal || !prefix) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/rollbook');
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

// npm and the tools look for `node` on the PATH, where an older one may come first.
process.env.PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
process.env.ASTRO_TELEMETRY_DISABLED = '1';

// The npm scripts start their tools under this Node: `--run` once the site is built, `--tool` without building it.
const [first, ...rest] = args;
const isTool = first === '--run' || first === '--tool';
if (Number.parseInt(process.versions.node, 10) < NODE_MAJOR) {
  handOver(newerNode(), [launcher, ...args]);
} else {
  if (isCheckout) unlinkPassingClone();
  if (isCheckout) install(isTool && rest.length > 0);
  if (isCheckout && first !== '--tool' && first !== '--dev') refresh('dist', SOURCES, 'node src/cli/build.ts');
  if (!isTool) {
    if (isCheckout) process.env.ROLLBOOK_DATA ||= join(root, '.data');
    await import(pathToFileURL(join(root, first === '--dev' ? 'src/cli/dev.ts' : 'dist/app/main.js')).href);
  } else if (rest.length > 0) {
    handOver(process.execPath, rest);
  }
}
