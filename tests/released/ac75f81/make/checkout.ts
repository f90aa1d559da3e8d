import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const COMMIT = 'ac75f81';
const ROOT = join(import.meta.dirname, '../../../..');

/** The released source, from git history, with the packages that its own lock file names. */
export const CHECKOUT = join(ROOT, '.cache', COMMIT);

if (!existsSync(join(CHECKOUT, 'node_modules'))) {
  mkdirSync(CHECKOUT, { recursive: true });
  execFileSync('tar', ['-x', '-C', CHECKOUT], {
    input: execFileSync('git', ['archive', COMMIT], { cwd: ROOT, maxBuffer: 1e8 }),
  });
  execFileSync('npm', ['ci', '--omit=dev', '--ignore-scripts'], { cwd: CHECKOUT, stdio: 'inherit' });
}
