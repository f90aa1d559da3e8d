// A condition as rows of menus, under "all of" and "any of".
import { groupsOf } from '../../../rules/rulesets/recipe/conditions.ts';
import type { Condition, Test } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Scope } from '../../../rules/rulesets/recipe/scope.ts';
import { BETWEEN, StepSite } from '../../../rules/rulesets/recipe/site.ts';
import { piecesOf } from '../../../rules/tables/cells.ts';
import { IS } from '../words.ts';
import type { Values } from './draft.ts';
import type { Form, Menu } from './form.ts';

/** On a menu, for what is typed in the field after it. No name can begin so. */
export const OTHER = '*';
const MOST_ITEMS = 200;
const menuOf = (signs: Test['is'][]): Menu<Test['is']> => signs.map((is) => [is, IS[is]]);

/** A menu of `known` things with one more choice, for which `typed` asks. */
export function pickOrType(
  form: Form,
  field: string,
  label: string,
  known: string[],
  other: string,
  typed: (field: string) => string | undefined,
): string {
  const was = form.typed(field);
  if (known.length === 0 || (was && !known.includes(was))) {
    if (was && was !== OTHER) form.draft.set(form.nameOf(`${field}-typed`), was);
    form.draft.set(form.nameOf(field), OTHER);
  }
  const menu: Menu = [...known.map((each) => [each, each] as const), [OTHER, other]];
  const picked = known.length > 0 ? form.menu(field, { label, needed: true }, menu) : OTHER;
  return (picked === OTHER ? typed(`${field}-typed`) : picked) ?? '';
}

function itemsOf({ cells }: Scope, name: string): string[] {
  const items = [...new Set(cells.get(name)?.flatMap((cell) => cell.split(BETWEEN)))];
  const isFixed = (item: string): boolean =>
    piecesOf(item).every((piece) => typeof piece === 'string') || item.includes('(');
  return items.length > MOST_ITEMS ? [] : items.filter((item) => item && isFixed(item));
}

function askTest(form: Form): Test {
  const { scope } = form;
  const known = [...scope.cells.keys(), ...form.words];
  const left = pickOrType(form, 'left', 'What', known, 'A roll or a sum…', (field) =>
    new StepSite(scope).textIn(form.typed(field))
      ? form.line(field, { label: 'Name' })
      : form.formula(field, { label: 'Roll or sum', example: '2d6', needed: true }),
  );
  const text = new StepSite(scope).textIn(left);
  const signs: Test['is'][] = text ? ['=', '!=', 'has', 'lacks'] : ['>=', '<=', '>', '<', '=', '!='];
  const is = form.menu('is', { label: 'Test' }, menuOf(signs)) ?? '=';
  if (!text) return { left, is, right: form.formula('right', { label: 'Number', example: '13', needed: true }) ?? '' };
  const word = (field: string): string | undefined => form.line(field, { label: 'Words', needed: true });
  return { left, is, right: pickOrType(form, 'item', 'Which', itemsOf(scope, text), 'Something else…', word) };
}

/** Undefined where there are no rows. */
export function askCondition(form: Form, field: string, label: string, scope: Scope = form.scope): Test[] | undefined {
  const rows = form.draft.keys(form.nameOf(field)).length;
  const modes: Menu = [
    ['all', 'All of these hold'],
    ['any', 'Any of these holds'],
  ];
  const any = rows > 1 && form.menu(`${field}-mode`, { label }, modes) === 'any';
  const buttons: [string, string][] = [['', 'Add a test']];
  if (rows > 0) buttons.push(['group=on', `Add a group (${any ? 'all of' : 'any of'})`]);
  const readRow = (row: Form): Test[] => {
    if (!row.typed('group')) return [askTest(row)];
    if (row.draft.keys(row.nameOf('tests')).length === 0) row.draft.set(row.nameOf('tests'), [{}, {}]);
    return row.list('tests', { label: any ? 'All of these' : 'Any of these' }, [['', 'Add to this group']], askTest);
  };
  const groups = form.list(field, { label: rows > 1 ? '' : label }, buttons, readRow, scope);
  const marked = (test: Test, group: number, place: number): Test =>
    any ? (group > 0 && place === 0 ? { or: true, ...test } : test) : place > 0 ? { either: true, ...test } : test;
  if (rows === 0) return undefined;
  return groups.flatMap((tests, group) => tests.map((test, place) => marked(test, group, place)));
}

export function conditionValues(field: string, condition: Condition | undefined): Values {
  const { any, groups } = groupsOf(condition);
  const rowOf = ({ left, is, right }: Test): Values => ({ left, is, right, item: right });
  const rows = groups.map((tests) => (tests[1] ? { group: true, tests: tests.map(rowOf) } : rowOf(tests[0] as Test)));
  return { [`${field}-mode`]: any && 'any', [field]: rows };
}
