// All that the corpus's maker uses of the release. It imports nothing of today's source.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkOut } from '../../checkout.ts';
import { payloadOf } from '../../corpus.ts';

export const CHECKOUT = checkOut('010a4b5');
export const released = (path) => import(pathToFileURL(join(CHECKOUT, path)).href);

const gathered = async (names) =>
  Object.assign({}, ...(await Promise.all(names.map((name) => released(`src/${name}.ts`)))));

export const core = await gathered([
  'ledger/replay',
  'rules/campaign/catalogue',
  'rules/refusal',
  'rules/rulesets/adnd2e-house/careers',
  'rules/rulesets/recipe/index',
  'rules/rulesets/recipe/recipe',
  'rules/rulesets/registry',
  'rules/versions',
  'views/rulesets/adnd2e-house/arrange',
  'views/rulesets/recipe/presets/index',
  'views/rulesets/recipe/sample',
]);

/** The entries of one of the release's own test vectors. */
export function vector(name) {
  return JSON.parse(readFileSync(join(CHECKOUT, `tests/vectors/genuine/${name}.json`))).entries.map(payloadOf);
}
