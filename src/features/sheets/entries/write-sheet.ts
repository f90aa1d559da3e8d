import type { EntryView } from '../../../registries/entry-view.ts';
import {
  type ActionRecord,
  because,
  capitalised,
  DM,
  type FigureWritten,
  figure,
  listed,
  type NamedWritings,
  type NamesCharacter,
  quote,
  refOf,
  seatName,
  titleOf,
  type WriteResult,
  type Writing,
} from '../../../rules/index.ts';
import { linesIn } from '../../sheet-parts/index.ts';

type Value = Writing['value'];

const LABELS: Record<string, string> = { wearing: 'armour', acBonus: 'AC bonus' };
const TEXTS = ['weapons', 'gear', 'notes'];
const LONGEST_QUOTE = 300;
/** Changes that take more letters than this are only named in the headline. */
const LONGEST_HEADLINE = 100;

const labelOf = (name: string): string => LABELS[name] ?? name;
const shown = (value: Value): string => (typeof value === 'number' ? figure(value) : `${value}`);

function quoted(lines: string[]): string {
  const letters = [...lines.join('; ')];
  return quote(letters.slice(0, LONGEST_QUOTE).join('') + (letters.length > LONGEST_QUOTE ? '…' : ''));
}

function textChange(name: string, now: string[], was: string[]): string {
  const [added, struck] = [now.filter((line) => !was.includes(line)), was.filter((line) => !now.includes(line))];
  const edits = [added.length > 0 && `wrote ${quoted(added)}`, struck.length > 0 && `struck out ${quoted(struck)}`];
  return `${listed(edits.filter((edit) => edit !== false)) || 'changed no line'} under ${name}`;
}

function change(name: string, now: Value, was: Value | null): string {
  if (TEXTS.includes(name)) return textChange(name, linesIn(String(now)), linesIn(String(was ?? '')));
  if (typeof now === 'boolean') return `${now ? 'took up' : 'put down'} the ${name}`;
  return `set ${labelOf(name)} to ${shown(now)}${was === null ? '' : ` (was ${shown(was)})`}`;
}

function hpChange({ from, to, of }: NonNullable<WriteResult['hp']>): string {
  const what =
    to === from ? 'left the hit points' : `marked ${figure(Math.abs(to - from))} ${to < from ? 'damage' : 'healed'},`;
  return `${what} at ${figure(to)} of ${figure(of)}`;
}

function figureChange({ name, from, to }: FigureWritten): string {
  if (!to) return `removed ${quote(name)}`;
  const left = to[1] === to[0] ? '' : `${figure(to[1])} of `;
  if (!from) return `wrote ${quote(name)}, ${left}${figure(to[0])}`;
  if (from[0] !== to[0]) return `changed ${quote(name)} from ${figure(from[0])} to ${figure(to[0])}`;
  return `counted ${quote(name)} from ${figure(from[1])} to ${figure(to[1])} of ${figure(to[0])}`;
}

function namedChanges({ rolls = [], arms = [], reason }: NamedWritings, { figures = [] }: WriteResult): string[] {
  const edit = (what: string, name: string, remove: boolean | undefined, dice: string | undefined): string =>
    remove ? `removed the ${what} ${quote(name)}` : `wrote the ${what} ${quote(name)}${dice ? `, ${quote(dice)}` : ''}`;
  return [
    ...figures.map((each, index) => figureChange(each) + (index === figures.length - 1 ? because(reason) : '')),
    ...rolls.map(({ name, remove, dice }) => edit('roll', name, remove, dice)),
    ...arms.map(({ name, remove, damage }) => edit('weapon', name, remove, damage)),
  ];
}

function describeChanges({ action, result }: ActionRecord<NamesCharacter & NamedWritings, WriteResult>): {
  brief: string;
  detail: string;
} {
  const changed = Object.entries(result.was).filter(([name, was]) => Reflect.get(action, name) !== was);
  const hp = result.hp ? [hpChange(result.hp)] : [];
  const detail = [
    ...namedChanges(action, result),
    ...changed.map(([name, was]) => change(name, Reflect.get(action, name), was)),
  ];
  const whole = [...hp, ...detail].join('; ') || 'changed nothing';
  if (whole.length <= LONGEST_HEADLINE) return { brief: whole, detail: '' };
  const names = [result.figures, action.rolls, action.arms].flatMap((list = []) => list.map(({ name }) => quote(name)));
  const few = names.length > 3 ? [`${names.length} things`] : names;
  const named = `changed ${listed([...few, ...changed.map(([name]) => labelOf(name))])}`;
  return { brief: [...hp, named].join('; '), detail: capitalised(detail.join('; ')) };
}

export const writeSheetView: EntryView<NamesCharacter & NamedWritings, WriteResult> = {
  title: 'Write on a sheet',
  headline(campaign, record) {
    const writer = record.by === DM ? 'the DM' : seatName(campaign, record.by);
    return `${titleOf(campaign, refOf(record.by, record.action))}: ${writer} ${describeChanges(record).brief}`;
  },
  detail: (_, record) => describeChanges(record).detail,
  shows: () => ({ kind: 'characters' }),
};
