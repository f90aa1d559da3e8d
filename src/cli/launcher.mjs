#!/usr/bin/env node
// Plain JavaScript with no dependencies: it runs before anything is installed, and on a Node that is too old.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const NODE_MAJOR = 24;
const SOURCES = ['src', 'netlify', 'public', 'astro.config.mjs', 'package-lock.json'];
const launcher = fileURLToPath(import.meta.url);
const root = join(dirname(launcher), '../..');
const args = process.argv.slice(2);

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  // Not 1, which `rollbook verify` keeps for a fault in the log.
  process.exit(2);
}

/** @returns {string} the path of a Node that is new enough, from conda-forge */
function newerNode() {
  const prefix = join(root, '.cache/node');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  for (const tool of ['micromamba', 'mamba', 'conda']) {
    if (existsSync(node)) break;
    const create = [
      'create',
      '-y',
      '-q',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      `nodejs=${NODE_MAJOR}`,
    ];
    spawnSync(tool, create, { stdio: ['ignore', 2, 2] });
  }
  return existsSync(node)
    ? node
    : fail(`Rollbook needs Node ${NODE_MAJOR}: install it from https://nodejs.org and try again.`);
}

/** @param {string} node @param {string[]} nodeArgs @returns {void} */
function handOver(node, nodeArgs) {
  const PATH = [dirname(node), process.env.PATH].join(delimiter);
  const child = spawn(node, nodeArgs, { stdio: 'inherit', env: { ...process.env, PATH } });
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
  const stamp = join(root, folder, '.made-from');
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  if (spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status !== 0)
    fail(`“${command}” failed.`);
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

/** In a checkout, installs and builds what is out of date. An installed package comes built. @returns {void} */
function prepareCheckout() {
  if (!existsSync(join(root, 'astro.config.mjs'))) return;
  // As `prepare`, npm has only just installed the packages.
  const justInstalled = process.env.npm_lifecycle_event === 'prepare' && existsSync(join(root, 'node_modules/astro'));
  refresh(
    'node_modules',
    ['package-lock.json'],
    justInstalled ? 'node --version' : 'npm ci --ignore-scripts --include=dev',
  );
  refresh('dist', SOURCES, 'node src/cli/build.ts');
}

if (Number.parseInt(process.versions.node, 10) < NODE_MAJOR) {
  handOver(newerNode(), [launcher, ...args]);
} else {
  prepareCheckout();
  // `--run` is for the npm scripts: it starts a tool under this Node, once all is ready.
  if (args[0] !== '--run') await import(pathToFileURL(join(root, 'dist/app/main.js')).href);
  else if (args.length > 1) handOver(process.execPath, args.slice(1));
}
