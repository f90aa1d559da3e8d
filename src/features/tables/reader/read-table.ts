import { plural, quote, refuse } from '../../../rules/index.ts';
import { TABLE_LIMITS, type Table } from '../../../rules/tables/table.ts';
import type { Answers, Roles, TableDraft } from './draft.ts';
import { columnsAs, faultsOf, keptRows, LEAVE_OUT, tableDraftOf } from './draft.ts';
import { GM_ONLY } from './foundry-table.ts';
import { readGrids } from './grids.ts';
import { meaningOf } from './headings.ts';
import type { Grid } from './sections.ts';

/** Ends the heading of a column whose dice are not rolled, so that a CSV file carries that too. */
export const AS_WRITTEN = ' (as written)';
const MOST_FAULTS = 20;

const isPlain = (heading: string): boolean => ` ${heading}`.endsWith(AS_WRITTEN) || meaningOf(heading) === 'statistic';

export const TEXT_ROLES: Roles = {
  titles: { text: 'Text', plain: 'Text, dice not rolled' },
  suggest: (headings) => headings.map((each) => (each === GM_ONLY ? LEAVE_OUT : isPlain(each) ? 'plain' : 'text')),
};

/** A draft's columns of text, with its rows in the order of the dice. */
export function tableOfDraft(draft: TableDraft): Table {
  const used = columnsAs(draft, 'text', 'plain');
  const plain = columnsAs(draft, 'plain').map((column) => used.indexOf(column));
  const headingOf = (column: number): string => ` ${draft.columns[column]?.heading}`.replace(AS_WRITTEN, '').trim();
  const rows = keptRows(draft)
    .map(({ min, max, cells }) => ({ min, max, cells: used.map((column) => cells[column] ?? '') }))
    .sort((a, b) => a.min - b.min);
  return { name: draft.name, dice: draft.dice, columns: used.map(headingOf), rows, ...(plain.length > 0 && { plain }) };
}

export function textDraft(grid: Grid, index: number, answers: Answers): TableDraft {
  const draft = tableDraftOf(grid, index, TEXT_ROLES, answers);
  const { length } = columnsAs(draft, 'text', 'plain');
  if (length === 0) draft.faults.push('A table needs a column of text beside its rolls.');
  if (length > TABLE_LIMITS.columns)
    draft.faults.push(`This has ${length} columns of text. The most is ${TABLE_LIMITS.columns}.`);
  return draft;
}

export interface TablesRead {
  tables: Table[];
  /** Undefined where the first line cannot be anything else. */
  hasHeadings: boolean | undefined;
  /** Lines that are not used as they stood, and what their source does that a table here cannot. */
  doubts: string[];
  notes: string[];
}

/** Every table in a text, as the preview would suggest it. */
export function tablesIn(text: string, headings?: boolean): TablesRead {
  const { grids, asides } = readGrids(text);
  const answers: Answers = (field) => (field.endsWith('.headings') ? headings?.toString() : undefined);
  const drafts = grids.map((grid, index) => textDraft(grid, index, answers));
  const about = (sentencesOf: (draft: TableDraft) => string[]): string[] =>
    drafts.flatMap((draft, index) => {
      const where = drafts.length > 1 ? `In table ${draft.name ? quote(draft.name) : index + 1}: ` : '';
      return sentencesOf(draft).map((sentence) => where + sentence);
    });
  const faults = about(faultsOf);
  const more = faults.length > MOST_FAULTS ? [`There are ${plural(faults.length, 'fault')} in all.`] : [];
  if (faults.length > 0) refuse('malformed', [...faults.slice(0, MOST_FAULTS), ...more].join(' '));
  const doubts = [...asides.map(({ sentence }) => sentence), ...about((draft) => draft.doubts)];
  const notes = about((draft) => draft.notes);
  return { tables: drafts.map(tableOfDraft), hasHeadings: drafts[0]?.hasHeadings, doubts, notes };
}

/** `skipped` names all that was not used as it stood. */
export function readTables(text: string): { tables: Table[]; skipped: string[] } {
  const { tables, doubts, notes } = tablesIn(text);
  return { tables, skipped: [...doubts, ...notes] };
}
