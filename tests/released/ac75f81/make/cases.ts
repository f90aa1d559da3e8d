// Puts actions to the release's rules, with no signatures and with stand-in dice, and saves each answer.
import { save } from '../corpus.ts';
import { allowances, fields, limits, notation } from './cases/common.ts';
import { houseCareers } from './cases/house-careers.ts';
import { houseDice } from './cases/house-dice.ts';
import { oseLevel0 } from './cases/ose-level0.ts';
import { groups } from './cases/point.ts';
import { seed } from './random.ts';

for (const [index, make] of [notation, oseLevel0, houseCareers, houseDice, fields, allowances, limits].entries()) {
  seed(index);
  make();
}
save('cases.json', JSON.stringify(groups));
console.table(
  groups.map(({ name, steps }) => ({
    name,
    cases: steps.length,
    refused: steps.filter(({ refused }) => refused).length,
  })),
);
