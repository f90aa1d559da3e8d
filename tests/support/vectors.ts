import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './server.ts';

const VECTORS = join(ROOT, 'tests/vectors');
export const KEYS_FILE = join(VECTORS, 'keys.json');

function vectorsIn(folder) {
  return readdirSync(join(VECTORS, folder))
    .sort()
    .map((name) => {
      const file = join(VECTORS, folder, name);
      return { name: basename(name, '.json'), file, ...JSON.parse(readFileSync(file, 'utf8')) };
    });
}

export const GENUINE = vectorsIn('genuine');
export const FAULTS = vectorsIn('faults');
export const vectorNamed = (wanted) => [...GENUINE, ...FAULTS].find(({ name }) => name === wanted);
