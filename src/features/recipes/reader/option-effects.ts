// What an option gives, such as "Hit die: d10; Constitution +2", and a guess at how a column is meant.
import { plain } from '../../../rules/dice/notation/scanner.ts';
import { quote, refuse } from '../../../rules/index.ts';
import { formulaIn, keptDice } from '../../../rules/rulesets/recipe/formulas.ts';
import { type Column, RECIPE_LIMITS } from '../../../rules/rulesets/recipe/recipe.ts';
import type { Scope } from '../../../rules/rulesets/recipe/scope.ts';
import { TABLE_LIMITS } from '../../../rules/tables/table.ts';
import { ALL_SCORES, oneLine, readFormula, readName, works } from './formulas.ts';

const AMOUNT = String.raw`(?:\d*d)?\d+(?: ?[-+*x×] ?\d+)?`;
const FORMS = [
  /^(?<name>[^:=]+?) ?[:=] ?(?<value>.+)$/,
  new RegExp(`^(?<value>[-+−]${AMOUNT}) (?:to |on )?(?<name>\\D.*)$`, 'i'),
  /^(?<value>\d*d\d+) (?<name>hit di(?:e|ce)|hit points|hp|hd|damage|gold)$/i,
  new RegExp(`^(?<name>\\D+?) ?(?<value>[-+−] ?${AMOUNT})$`, 'i'),
  new RegExp(`^(?<name>\\D+?) (?<value>${AMOUNT})$`, 'i'),
];

function giftIn(text: string): { name: string; value: string } | undefined {
  return FORMS.map((form) => form.exec(text)?.groups).find(Boolean) as ReturnType<typeof giftIn>;
}

type Gift = [name: string, value: string];

/** What is given with no name, such as "darkvision". */
const UNNAMED = 'Traits';
const PLAYERS_PICK =
  /^(?:any|one|two|three|an?|another|(?:to|on) \d) (?:.* )?(?:score|stat|abilit|attribute|choice|save|skill|other)/i;
const LISTED = /,? and |, | & /i;
const NEXT_BONUS = / and (?=[-+−]\d)/;

function giftsOf(piece: string, scope: Scope): Gift[] {
  const { name, value } = giftIn(piece) ?? { name: UNNAMED, value: piece };
  if (PLAYERS_PICK.test(name) && !scope.kinds.has(name)) {
    refuse(
      'malformed',
      `For ${quote(piece)}, add the step “Raise or lower scores” after this one, and under “More” say who does it.`,
    );
  }
  if (/^(?:all|each|every) /i.test(name) && !ALL_SCORES.test(name) && !scope.kinds.has(name)) {
    refuse('malformed', `For ${quote(piece)}, name each one, as in ${quote(`${value} to A, B and C`)}.`);
  }
  const bare = readName(name.replace(/ (?:score|stat|attribute)$/i, ''), scope);
  const known = scope.kinds.has(bare) && !scope.terms.has(plain(name));
  const names = ALL_SCORES.test(name) ? scope.scores : [known ? bare : readName(name, scope)];
  return names.map((each) => [each, value.replaceAll('\\;', ';')]);
}

/** "+10 to Sanity, Fear and Body" and "STR and CON +1" give each of those its own bonus. */
function withListsSpread(text: string, scope: Scope): string {
  if (!/[-+−]/.test(text) || !LISTED.test(text)) return text;
  const numbers = [...scope.terms].filter(
    ([word, term]) => 'name' in term && scope.kinds.get(term.name) !== 'text' && !/[,&]|\band\b/.test(word),
  );
  if (numbers.length < 2) return text;
  const name = `(?:${numbers.map(([word]) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|')})`;
  const list = `${name}(?:(?:${LISTED.source})${name}){1,${RECIPE_LIMITS.namesInStep}}`;
  const bonus = `[-+−]${AMOUNT}`;
  const both = `(${bonus}) (?:to |on )?(?:both |each of )?(${list})|(${list}):? (${bonus})(?: each)?`;
  const mark = /[;\n]/.test(text) ? '; ' : ', ';
  return text.replace(new RegExp(`(?<=^|[;,\\n] ?)(?:${both})(?= ?(?:$|[;,\\n]))`, 'gi'), (...found: string[]) => {
    const [, before, first, second = '', after] = found;
    const names = (first ?? second).split(LISTED);
    return names.map((each) => `${each}: ${before ?? after}`).join(mark);
  });
}

/** "+1 STR/-1 CON" and "STR +1 CON -1" are two gifts each. */
function runOfBonuses(part: string, scope: Scope): string[] {
  const pieces = part.split(/^[-+−]/.test(part) ? /(?: ?[/&] ?| )(?=[-+−]\d)/ : /(?<=[-+−]\d+)(?: ?[/&] ?| )/);
  return pieces.every((piece) => scope.kinds.has(readName(giftIn(piece)?.name ?? '', scope))) ? pieces : [part];
}

/** A comma parts two gifts only in a line without semicolons. After "Gear: rope", what has no name is more gear. */
export function readEffects(text: string, scope: Scope): Gift[] {
  const parts = withListsSpread(text, scope)
    .split(/[;\n]/.test(text) ? /(?<!\\);|\n/ : /,(?![^({]*[)}])/)
    .flatMap((part) => oneLine(part).split(NEXT_BONUS))
    .flatMap((part) => runOfBonuses(part, scope));
  const pieces: string[] = [];
  for (const piece of parts.filter(Boolean)) {
    const goesOn = !giftIn(piece) && /^[^:=]*[:=].*[a-z]{2}/i.test(pieces.at(-1) ?? '');
    pieces.push(goesOn ? `${pieces.pop()}, ${piece}` : piece);
  }
  return pieces.flatMap((piece) => giftsOf(piece, scope));
}

/** The parts of a row's text, such as "Elf, +1 DEX", that raise or lower a number which is there already. */
export function bonusesIn(cell: string, scope: Scope): Map<string, string> {
  const gifts = cell.split(/[,;:()]| and /).flatMap((part) => giftIn(oneLine(part).replace(/\.$/, '')) ?? []);
  const named = gifts.map(({ name, value }): Gift => [readName(name, scope), value]);
  return new Map(
    named.filter(([name, value]) => /^[-+−]/.test(value) && /score|number/.test(scope.kinds.get(name) ?? '')),
  );
}

export function effectsText(columns: readonly Column[], cells: readonly string[]): string {
  const gifts = columns.flatMap(({ name }, index) =>
    cells[index] ? `${name}: ${cells[index].replaceAll(';', '\\;')}` : [],
  );
  return gifts.join('; ') + (gifts.length === 1 && gifts.join().includes(',') ? ';' : '');
}

/** How cells are most likely meant. The editor shows the guess, and the DM can overrule it. */
export function guessAs(name: string, all: readonly string[], scope: Scope): Column['as'] {
  const kind = scope.kinds.get(name);
  if (kind && kind !== 'text') return kind === 'dice' ? 'dice' : 'number';
  const cells = [...new Set(all)].filter(Boolean);
  const isSum = (cell: string): boolean =>
    !scope.kinds.has(readName(cell, scope)) && works(() => formulaIn(scope, readFormula(cell, scope)));
  const hasDice = cells.some((cell) => /\b\d*d\d/i.test(cell));
  const isStatistic = /\b(?:die|dice|damage|hd|build|bonus)\b/.test(plain(name));
  if (kind === 'text' || !cells.slice(0, 100).every(isSum)) {
    const asWritten =
      isStatistic || /weapon|armou?r/.test(plain(name)) || cells.some((cell) => /\([^)]*\b\d*d\d/i.test(cell));
    return hasDice && asWritten ? 'plain' : 'text';
  }
  return hasDice && isStatistic && cells.every((cell) => works(() => keptDice(cell))) ? 'dice' : 'number';
}

/** Every name once, in an order that keeps to each option's own as far as they agree. A gift may use an earlier one. */
export function namesInOrder(options: readonly string[][]): string[] {
  if (new Set(options.flat()).size > TABLE_LIMITS.columns)
    refuse('malformed', `The options can give ${TABLE_LIMITS.columns} different things between them.`);
  const lists = options.filter(({ length }) => length > 0).map((names) => [...new Set(names)]);
  const [heads, tails] = [lists.map(([head]) => head), new Set(lists.flatMap((names) => names.slice(1)))];
  const next = heads.find((head) => !tails.has(head as string)) ?? heads[0];
  return next === undefined ? [] : [next, ...namesInOrder(lists.map((names) => names.filter((name) => name !== next)))];
}
