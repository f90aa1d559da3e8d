import { freeRollStanding } from '../../dice/totals.ts';
import type { ViewsOf } from '../../registries/entry-view.ts';
import { listed, plural, quote, seatName, type TABLE_ACTIONS } from '../../rules/index.ts';
import { describeRow, describeTable, describeTableThrow } from './describe.ts';

export const TABLE_VIEWS: ViewsOf<typeof TABLE_ACTIONS> = {
  'save-tables': {
    title: 'Save tables to roll on',
    headline: (_, { action: { tables } }) =>
      `The DM saved ${tables[0] && !tables[1] ? `the table ${quote(tables[0].name)}` : plural(tables.length, 'table')}`,
    detail(_, { action: { tables, remove } }) {
      const saved = tables
        .map((table) => `${quote(table.name)}: ${describeTable(table)}${'box' in table ? ', secret' : ''}`)
        .join('; ');
      return remove?.length ? `${saved}. In place of ${listed(remove.map(quote))}` : saved;
    },
    shows: () => ({ kind: 'words' }),
  },
  'remove-table': {
    title: 'Remove a table',
    headline: (_, { action }) => `The DM removed the table ${quote(action.table)}`,
    shows: () => ({ kind: 'words' }),
  },
  'open-table': {
    title: 'Open a table to players, or close it',
    headline: (_, { action }) =>
      `The DM ${action.open ? 'opened' : 'closed'} the table ${quote(action.table)} to players`,
    shows: () => ({ kind: 'words' }),
  },
  'roll-table': {
    title: 'Roll on a table',
    headline: (campaign, { by, action, result }) =>
      `${seatName(campaign, by)} rolled ${describeTableThrow(result.roll, action.modifier)}`,
    detail: (_, { result }) => describeRow(result.roll),
    shows: (_, { action: { modifier = 0, label = '' }, result }) => ({
      kind: 'table',
      roll: result.roll,
      modifier,
      label,
      freeRoll: result.number,
    }),
    standing: freeRollStanding,
  },
};
