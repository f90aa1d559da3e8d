// All that the corpus's makers use of the release. They import nothing of today's source.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkOut } from '../../checkout.ts';

export const CHECKOUT = checkOut('ac75f81');
export const released = (path) => import(pathToFileURL(join(CHECKOUT, path)).href);

const MODULES = [
  'campaign/catalogue',
  'campaign/open',
  'campaign/options',
  'campaign/play',
  'campaign/seats',
  'campaign/state',
  'dice/stream',
  'ledger/encoding',
  'ledger/entry',
  'rulesets/abilities',
  'rulesets/refusal',
  'rulesets/registry',
];
const HOUSE = ['arrange', 'careers', 'experience', 'pools', 'sharing', 'tables/classes', 'tables/races'];
const OSE = ['classes', 'gear', 'level0', 'races', 'roll-tables'];

const gathered = async (folder, names) =>
  Object.assign({}, ...(await Promise.all(names.map((name) => released(`${folder}/${name}.ts`)))));

export const core = await gathered('src', MODULES);
export const house = await gathered('src/rulesets/adnd2e-house', HOUSE);
export const ose = await gathered('src/rulesets/ose-level0/tables', OSE);
export const z = await released('node_modules/zod/index.js');
