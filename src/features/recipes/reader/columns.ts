// How the cells that a table or an option gives are meant.
import { plain } from '../../../rules/dice/notation/scanner.ts';
import type { Column } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Kind, Scope } from '../../../rules/rulesets/recipe/scope.ts';
import type { Form, Menu } from './form.ts';

const HOWS = {
  text: 'Text, with any dice in it rolled',
  plain: 'Text, just as written',
  'text+': 'Text added to a list, with any dice rolled',
  'plain+': 'Text added to a list, just as written',
  'number+': 'A number to add, such as +1 or −2',
  number: 'A number, in place of any that it had',
  dice: 'Dice to keep for later, such as a hit die',
};
type How = keyof typeof HOWS;

export const howOf = ({ as, add }: Omit<Column, 'name'>): string => as + (add ? '+' : '');

/** Offers only what the name can hold. Whether an earlier value is kept is the DM's to say. */
export function askHow(form: Form, field: string, name: string, label: string, only?: Kind): Column {
  const kind = only ?? form.scope.kinds.get(name);
  const fits = { text: /text|plain/, dice: /dice/, number: /number/, score: /number/ };
  const menu: Menu = Object.entries(HOWS).filter(([how]) => !kind || fits[kind].test(how));
  const how = (form.menu(field, { label, needed: form.scope.kinds.get(name) === 'text' }, menu) ?? 'text') as How;
  return { name, as: how.replace('+', '') as Column['as'], add: how.endsWith('+') || undefined };
}

/** What a text seems to add to numbers that are there already: "+1 DEX" or "Dexterity −1". It is only ever suggested. */
export function bonusesIn(cell: string, scope: Scope): Map<string, string> {
  const bonuses = new Map<string, string>();
  const pieces = plain(cell).split(/(?<![\dd])([-+] ?\d+(?:d\d+)?)/);
  const words = [...scope.terms].flatMap(([word, term]) =>
    'name' in term && term.take === 'value' && scope.isNumber(term.name) ? { word, name: term.name } : [],
  );
  for (let at = 1; at < pieces.length; at += 2) {
    const [before, after] = [` ${pieces[at - 1]?.trim()}`, `${pieces[at + 1]?.trim().replace(/^(to|on) /, '')} `];
    const ending = words.find(
      ({ word, name }) => !bonuses.has(name) && before.endsWith(word) && /\W/.test(before.at(-word.length - 1) ?? ''),
    );
    const found = ending ?? words.findLast(({ word }) => after.startsWith(word) && /\W/.test(after[word.length] ?? ''));
    if (found) bonuses.set(found.name, (pieces[at] as string).replace(' ', ''));
  }
  return bonuses;
}
