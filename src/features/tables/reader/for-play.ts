import { listed, quote } from '../../../rules/index.ts';
import { piecesOfRow } from '../../../rules/tables/cells.ts';
import type { Table } from '../../../rules/tables/table.ts';
import { tableNamed } from '../policy.ts';
import { fingerprintOf } from './draft.ts';
import type { Previewed, PreviewField, Purpose } from './preview.ts';
import { TEXT_ROLES, tableOfDraft, textDraft } from './read-table.ts';

/** Spells each link as its table is spelt. One that leads nowhere, as a wiki's may, becomes plain words. */
function linked(table: Table, known: readonly { name: string }[], notes: string[]): Table {
  const lost = new Set<string>();
  const rows = table.rows.map((row) => {
    const cells = piecesOfRow(table, row).map((pieces) =>
      pieces.map((piece) => {
        if (typeof piece === 'string' || 'dice' in piece) return typeof piece === 'string' ? piece : piece.dice;
        const target = tableNamed(known, piece.table);
        if (!target) lost.add(piece.table);
        return target ? `[[${target.name}]]` : piece.table;
      }),
    );
    return { ...row, cells: cells.map((pieces) => pieces.join('')) };
  });
  if (lost.size > 0) {
    const names = listed([...lost].slice(0, 10).map(quote));
    notes.push(`No table is called ${names}, so that stays as words. To send on to a table, load it first.`);
  }
  return { ...table, rows };
}

/** Named tables to roll on in play. */
export const forPlay: Purpose = (campaign, grids, answers) => {
  const editing = campaign.tables.find(({ name }) => name === answers('editing'));
  const taken = new Set<string>();
  const read = grids.map((grid, index) => {
    const draft = textDraft(grid, index, answers);
    const found = tableOfDraft(draft);
    const heading = found.columns.length === 1 && found.columns[0] !== 'Result' ? found.columns[0] : '';
    const offered = found.name || (index === 0 && editing?.name) || heading || answers('filename') || 'Table';
    const fresh = offered.slice(0, 70) + (taken.has(offered.slice(0, 70)) ? ` ${index + 1}` : '');
    taken.add(fresh);
    const about = fingerprintOf(index, fresh);
    const fields = { name: `${about}.name`, open: `${about}.open`, use: `${draft.key}.use` };
    const name = answers(fields.name)?.trim() || fresh;
    const before = tableNamed(campaign.tables, name) ?? (index === 0 ? editing : undefined);
    const open = (answers(fields.open) ?? String(before?.open)) === 'true';
    const used = grids.length === 1 || answers(fields.use) !== 'false';
    if (before) draft.notes.unshift(`This replaces your table ${quote(before.name)}.`);
    const questions: PreviewField[] = [
      ...(grids.length > 1 ? [{ field: fields.use, label: 'Load this table', value: used }] : []),
      { field: fields.name, label: 'Name', value: name },
      { field: fields.open, label: 'Open it: players may read it and roll on it', value: open },
    ];
    const shown: Previewed = { title: name, draft, roles: TEXT_ROLES.titles, questions, used };
    return { shown, table: { ...found, name }, open, before };
  });
  const kept = read.filter(({ shown }) => shown.used);
  const names = kept.map(({ table }) => table.name);
  const remove = kept.flatMap(({ before }) => (before && !names.includes(before.name) ? before.name : []));
  const known = [...kept.map(({ table }) => table), ...campaign.tables];
  const tables = kept.map(({ table, open, shown }) => ({ ...linked(table, known, shown.draft.notes), open }));
  const action = { type: 'save-tables', tables, ...(remove.length > 0 && { remove }) };
  return { tables: read.map(({ shown }) => shown), action };
};
