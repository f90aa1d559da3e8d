// How ac75f81 and 010a4b5 worded dice. Frozen: people's threads hold these words. Import none of today's wording.
import type { Draw } from '../../../ledger/entry.ts';
import { facesOf } from '../../../ledger/proof.ts';
import { score } from '../../../rules/dice/notation/die.ts';
import { type Die, evaluate, type Part } from '../../../rules/dice/notation/evaluate.ts';
import { parseNotation } from '../../../rules/dice/notation/parse.ts';
import { type DiceTerm, meets, termsIn } from '../../../rules/dice/notation/tree.ts';
import { figure, isolated, quote, Roller, signed, sum, type Totals } from '../../../rules/index.ts';
import { cellText, rowText, type TableRoll } from '../../../rules/tables/roll.ts';

export interface Rolled {
  notation: string;
  label: string;
  totals: Totals;
}

const outcome = (met: boolean | undefined): string => (met === undefined ? '' : met ? ' (success)' : ' (failure)');
const struck = (text: string, dropped: boolean): string => (dropped ? `(${text})` : text);

export function totalsText({ total, totals = [total], success, successes = [] }: Totals): string {
  return totals.map((each, place) => figure(each) + outcome(success ?? successes[place])).join(', ');
}

export function throwText({ totals: { success, ...rest }, notation }: Rolled): string {
  return `${totalsText(rest)} on ${notation}${outcome(success)}`;
}

function dieText(term: DiceTerm, { face, added, value, exploded, dropped }: Die): string {
  const faces = term.fate ? '−0+'.charAt(face - 1) : [face, ...added].join('!+');
  const isPlain = term.fate || (added.length === 0 && value === face);
  const worth = isPlain ? '' : `${value === face + sum(added) ? '=' : '→'}${figure(value)}`;
  const counted = term.success && !dropped ? ['✗', '', '✓'][Math.sign(score(term, value)) + 1] : '';
  return struck(`${faces}${exploded && added.length === 0 ? '!' : ''}${worth}${counted}`, dropped);
}

function partsText(parts: Part[]): string {
  const texts = parts.map((part) => {
    if ('text' in part) return part.text;
    if ('dice' in part) return `[${part.dice.map((die) => dieText(part.term, die)).join(', ')}]`;
    return `{${part.members.map((member) => struck(partsText(member.parts), member.dropped)).join(', ')}}`;
  });
  return texts.join(' ').replaceAll('( ', '(').replaceAll(' )', ')');
}

export function workingLines(rolls: Rolled[], draw: Draw): string[] {
  const faces = facesOf(draw);
  const lines = rolls.flatMap(({ notation: text, label }) => {
    const notation = parseNotation(text);
    const { target, expression } = notation;
    const isCount = termsIn(expression).every(({ success }) => success);
    return evaluate(notation, new Roller(faces)).map(({ parts, total }) => {
      const unit = isCount ? (total === 1 ? ' success' : ' successes') : '';
      const needs = target && figure(target.value) + { '=': '', '<=': ' or less', '>=': ' or more' }[target.compare];
      const verdict = target ? `: ${meets(target, total) ? 'success' : 'failure'} (needs ${needs})` : '';
      return `${label ? quote(label) : text}: ${partsText(parts)} = ${figure(total)}${unit}${verdict}`;
    });
  });
  return atMost(100, lines);
}

export function atMost(most: number, lines: string[]): string[] {
  return lines.length > most ? [...lines.slice(0, most), `And ${lines.length - most} more`] : lines;
}

export function tableThrowText({ total, table, dice }: TableRoll, modifier: number = 0): string {
  const name = dice.replace(/^(?:1d(\d)\*100\+)?1d(\d)\*10\+1d(\d)$/, 'd$1$2$3').replace(/^1(d\d+)$/, '$1');
  return `${figure(total)} on ${quote(table)} (${name}${modifier ? signed(modifier) : ''})`;
}

export function tableRowText(roll: TableRoll): string {
  const texts = roll.cells.map(cellText);
  if (texts.filter(Boolean).length < 2) return isolated(rowText(roll).replace(/\.$/, '')) || 'An empty row';
  const headed = texts.map((text, column) => text && [roll.columns[column], isolated(text)].filter(Boolean).join(': '));
  return headed.filter(Boolean).join('; ').replace(/\.$/, '');
}

export function insideTexts({ cells }: TableRoll): string[] {
  return cells.flat().flatMap((part) => {
    if (typeof part === 'string') return [];
    return 'cells' in part ? [tableThrowText(part), ...insideTexts(part)] : `${part.dice} = ${figure(part.total)}`;
  });
}
