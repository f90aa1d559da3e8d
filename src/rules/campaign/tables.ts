import { type Roller, sum } from '../dice/roller.ts';
import { figure, listed, quote } from '../phrases.ts';
import { refuse } from '../refusal.ts';
import { checkReach, costsOf, rowCost, type TableRollCost } from '../tables/check.ts';
import { rollOnTable, type TableRoll } from '../tables/roll.ts';
import type { OpenedRow } from '../tables/secret.ts';
import type { Table, TableRow } from '../tables/table.ts';
import type { Host } from './rule.ts';
import type { Campaign } from './state.ts';

/** A replay reads these. `size` counts the characters in cells, and `ROW_SIZE` more for each row. */
export const SHELF_LIMITS = { tables: 100, size: 1_000_000 } as const;
const ROW_SIZE = 20;

/** A secret row has a hash, and no cells. */
type KeptRow = TableRow & { hash?: string };

/** One of the DM's named tables. */
export interface KeptTable extends Table {
  rows: KeptRow[];
  /** Its rows, encrypted, for as long as it is secret. */
  box?: string;
  /** Whether players may roll on it. */
  open: boolean;
  /** The entry that saved it. */
  entry: string;
  size: number;
  /** How many rolls had been sealed by then. */
  since: number;
}

/** A table that has been changed or removed, and is kept for the rolls that were sealed in its time. */
export interface PastTable extends KeptTable {
  until: number;
}

export interface TableResult {
  total: number;
  roll: TableRoll;
  /** The secret rows that it landed on, in order. */
  opened?: OpenedRow[];
}

export function sizeOf({ rows }: Table): number {
  return sum(rows.map(({ cells }) => cells.join('').length + ROW_SIZE));
}

/** A secret table with its rows in the clear. */
export function withRowsOpened({ box: _, ...table }: KeptTable, opened: readonly OpenedRow[]): KeptTable {
  const rows = table.rows.map(({ min, max }, index) => ({ min, max, cells: opened[index]?.cells ?? [] }));
  return { ...table, rows, size: sizeOf({ ...table, rows }) };
}

/** A table that does not say is as open as the one that it replaces. */
export function isOpenOnceSaved(
  { tables }: Campaign,
  { name, open }: { name: string; open?: boolean | undefined },
  remove: readonly string[] = [],
): boolean {
  return open ?? (!remove.includes(name) && tables.some((table) => table.name === name && table.open));
}

/** The tables that a seat may roll on. */
export function tablesFor({ tables }: Campaign, seat: number): KeptTable[] {
  return tables.filter(({ open }) => open || seat === 0);
}

export function findTable(tables: readonly KeptTable[], name: string): KeptTable {
  const there =
    tables.length > 0
      ? `There are: ${listed(tables.slice(0, 10).map((table) => quote(table.name)))}.`
      : 'The DM has loaded none.';
  return (
    tables.find((table) => table.name === name) ?? refuse('not-found', `There is no table ${quote(name)}. ${there}`)
  );
}

/** The tables as they stood when a roll was sealed. No later change can alter that roll, or block its reveal. */
export function tablesAtSeal({ tables, pastTables }: Campaign, number: number): KeptTable[] {
  return [...tables, ...pastTables.filter(({ until }) => number <= until)].filter(({ since }) => since < number);
}

/** The campaign with these tables in place of its own. Refuses a set that some roll could fail on. */
export function withTables(campaign: Campaign, tables: readonly KeptTable[]): Campaign {
  if (tables.length > SHELF_LIMITS.tables) refuse('not-now', `A campaign can keep ${SHELF_LIMITS.tables} tables.`);
  const { seals } = campaign;
  const gone = campaign.tables
    .filter((table) => !tables.includes(table))
    .map((table) => ({ ...table, until: seals.length }));
  const pastTables = [...campaign.pastTables, ...gone].filter(({ since, until }) =>
    seals.slice(since, until).some(({ revealed }) => !revealed),
  );
  if (sum([...tables, ...pastTables].map(({ size }) => size)) > SHELF_LIMITS.size) {
    const sealed = pastTables.length > 0 ? ', or reveal your sealed rolls: old tables are kept for them' : '';
    refuse('not-now', `A campaign’s tables can hold ${figure(SHELF_LIMITS.size)} characters. Remove a table${sealed}.`);
  }
  costsOf(tables);
  return { ...campaign, tables, pastTables };
}

/**
 * Refuses a table that is not there, or gives its roll. A replay sees a secret row only when a roll opens it, and so
 * checks it then. The server has checked every row beforehand, so there the roll cannot fail.
 */
export function planTableRoll(
  tables: readonly KeptTable[],
  name: string,
  modifier: number | undefined,
  v: number,
): (dice: Roller, openRow: Host['openRow']) => TableResult {
  const first = findTable(tables, name);
  return (dice, openRow) => {
    const opened: OpenedRow[] = [];
    const costs: TableRollCost[] = [];
    const landed = (table: Table, kept: KeptRow): TableRow => {
      const secret = kept.hash ? openRow(kept.hash) : undefined;
      if (secret) opened.push(secret);
      const row = { ...kept, cells: secret?.cells ?? kept.cells };
      if (row.cells.length !== table.columns.length) refuse('malformed', 'A row must have a cell for each column.');
      const { own, links } = rowCost(table, row);
      for (const link of links) findTable(tables, link);
      costs.push(own);
      checkReach(name, costs);
      return row;
    };
    const roll = rollOnTable(first, tables, dice, modifier, { v, landed });
    return { total: roll.total, roll, ...(opened.length > 0 && { opened }) };
  };
}
