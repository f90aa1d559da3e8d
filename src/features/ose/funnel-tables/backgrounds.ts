import { capitalised, quote } from '../../../rules/index.ts';
import { ARMOUR_IDS, WEAPON_IDS } from '../../../rules/rulesets/ose-level0/tables/gear.ts';
import type { Row } from '../../../rules/rulesets/ose-level0/tables/row.ts';
import type { PreviewField } from '../../tables/reader/index.ts';
import {
  type Answers,
  columnsAs,
  type DraftRow,
  fingerprintOf,
  keptRows,
  LEAVE_OUT,
  meaningOf,
  type Roles,
  type TableDraft,
} from '../../tables/reader/index.ts';
import { armourInCell, isNothing, weaponInCell, weaponName } from './gear-cells.ts';

const TITLES = { name: 'Background', item: 'Item', weapon: 'Weapon', armour: 'Armour' };
const LONGEST_GEAR = 200;

const menu = (choices: readonly string[]): Record<string, string> =>
  Object.fromEntries([['', 'Choose…'], ...[...choices, 'none'].map((choice) => [choice, capitalised(choice)])]);

const CHOICES = {
  weapon: menu([...WEAPON_IDS, ...[2, 3, 4, 6, 8, 10, 12].map((die) => `1d${die} damage`)]),
  armour: menu([...ARMOUR_IDS, 'shield', ...ARMOUR_IDS.map((id) => `${id} and shield`)]),
};

/** The trade is the column so headed, or else Name, or else the first that is nothing else. One with no heading is an item. */
export const BACKGROUND_ROLES: Roles = {
  titles: TITLES,
  heads: (word) => meaningOf(word) === 'trade',
  suggest(headings) {
    const meanings = headings.map(meaningOf);
    const named = meanings.map((meaning) => (meaning && meaning in TITLES ? meaning : undefined));
    const first = [meanings.indexOf('trade'), named.indexOf('name'), named.indexOf(undefined)].find(
      (column) => column >= 0,
    );
    return named.map((role, column) => {
      if (column === first) return 'name';
      return headings[column] ? (role !== 'name' && role) || LEAVE_OUT : 'item';
    });
  },
};

/** A draft's rows as backgrounds. Each weapon or armour that the book lacks is asked about once. */
export function backgroundsOf(draft: TableDraft, answers: Answers): { rows: Row[]; questions: PreviewField[] } {
  const questions = new Map<string, PreviewField>();
  const columns = new Map(Object.keys(TITLES).map((role) => [role, columnsAs(draft, role)]));
  const textOf = ({ cells }: DraftRow, role: string): string =>
    (columns.get(role) ?? [])
      .map((column) => cells[column] ?? '')
      .filter((cell) => (role === 'name' ? cell : !isNothing(cell)))
      .join(', ');

  const gearOf = <Gear>(
    row: DraftRow,
    role: 'weapon' | 'armour',
    read: (text: string) => Gear | undefined,
    mapped: (choice: string, text: string) => Gear | undefined,
  ): Gear | undefined => {
    const text = textOf(row, role).slice(0, LONGEST_GEAR);
    const known = text ? read(text) : undefined;
    if (!text || known) return known;
    const field = fingerprintOf(role, text.toLowerCase());
    const choice = Object.keys(CHOICES[role]).find((each) => each === answers(field)) ?? '';
    questions.set(field, { field, label: `${quote(text)} counts as`, value: choice, options: CHOICES[role] });
    if (!choice)
      row.faults.push(
        `has ${role === 'weapon' ? 'a weapon' : 'armour'} that the book lacks. Say above what ${quote(text)} counts as.`,
      );
    return mapped(choice, text);
  };

  if ((columns.get('weapon') ?? []).length > 1) draft.faults.push('Two columns are set to Weapon. Change one.');
  if (columns.get('item')?.some((column) => !draft.columns[column]?.heading)) {
    draft.notes.push('An item is only words. If a column holds weapons or armour, say so in the menu above it.');
  }
  const rows = keptRows(draft).map((row): Row => {
    const item = textOf(row, 'item');
    const weapon = gearOf(row, 'weapon', weaponInCell, (choice, text) => {
      const counted = choice && choice !== 'none' ? weaponInCell(`? (${choice})`) : undefined;
      return counted && { ...counted, name: weaponName(text) };
    });
    const protection = gearOf(row, 'armour', armourInCell, armourInCell);
    return {
      min: row.min,
      max: row.max,
      name: textOf(row, 'name'),
      ...(item && { item }),
      ...(weapon && { weapon }),
      ...protection,
    };
  });
  return { rows, questions: [...questions.values()] };
}
