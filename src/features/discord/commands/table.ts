import { tablesFor } from '../../../rules/index.ts';
import { describeTable } from '../../tables/index.ts';
import { choicesFor, type Named, picked } from './choices.ts';
import { asksSealed, type Command, type Seated } from './command.ts';
import { checkMaySeal } from './sealed.ts';

function tables({ head, seat }: Seated): Named[] {
  return tablesFor(head.campaign, seat).map((each) => ({ name: each.name, about: describeTable(each) }));
}

export const table: Command = {
  run(seated) {
    const { name = '', modifier } = seated.options;
    checkMaySeal(seated);
    return {
      action: {
        type: asksSealed(seated.options) ? 'seal-roll' : 'roll-table',
        table: picked(tables(seated), name)?.name ?? name,
        ...(Number(modifier) ? { modifier: Number(modifier) } : {}),
      },
    };
  },
  choices: (seated, typed) => choicesFor(tables(seated), typed),
};
