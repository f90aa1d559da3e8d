import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch } from '../support/server.ts';

const AS_NODE_20 = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '20.0.0' })`;

/** An installed package, started by an old Node with only `tools` on the PATH. */
function installed(tools = {}) {
  const [folder, HOME, PATH] = [scratch(), scratch(), scratch()];
  const launcher = join(folder, 'src/cli/launcher.mjs');
  cpSync(join(ROOT, 'src/cli/launcher.mjs'), launcher);
  symlinkSync(join(ROOT, 'dist'), join(folder, 'dist'));
  for (const [name, script] of Object.entries(tools)) {
    writeFileSync(join(PATH, name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}`, { mode: 0o755 });
  }
  const options = { env: { HOME, PATH }, encoding: 'utf8' };
  return {
    folder,
    HOME,
    run: (...args) => spawnSync(process.execPath, ['--import', AS_NODE_20, launcher, ...args], options),
  };
}

test('under an old Node with no conda, it says in one line to install Node 24', () => {
  expect(installed().run('secret')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^Rollbook needs Node 24: install it[^\n]+\n$/),
  });
});

test('it fetches a Node once, into the home folder, past a tool that fails half-way', () => {
  // The fifth argument is the folder to make.
  const { folder, HOME, run } = installed({
    micromamba: 'mkdir -p "$5/half"; exit 1',
    conda: `echo Fetching | tee -a "$HOME/calls"; mkdir "$5" "$5/bin" && ln -s '${process.execPath}' "$5/bin/node"`,
  });
  expect(run('secret')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^[\w-]{43}\n$/) });
  expect(run('no-such-command')).toMatchObject({ status: 2, stderr: expect.stringMatching(/^Usage/) });
  expect(readFileSync(join(HOME, 'calls'), 'utf8')).toBe('Fetching\n');
  expect(readdirSync(folder)).toEqual(['dist', 'src']);
});
