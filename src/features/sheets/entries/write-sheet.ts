import type { EntryView } from '../../../registries/entry-view.ts';
import {
  type ActionRecord,
  capitalised,
  DM,
  figure,
  listed,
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

function describeChanges({ action, result }: ActionRecord<NamesCharacter, WriteResult>): {
  brief: string;
  detail: string;
} {
  const changed = Object.entries(result.was).filter(([name, was]) => Reflect.get(action, name) !== was);
  const hp = result.hp ? [hpChange(result.hp)] : [];
  const detail = changed.map(([name, was]) => change(name, Reflect.get(action, name), was));
  const whole = [...hp, ...detail].join('; ') || 'changed nothing';
  if (whole.length <= LONGEST_HEADLINE) return { brief: whole, detail: '' };
  const named = `changed ${listed(changed.map(([name]) => labelOf(name)))}`;
  return { brief: [...hp, named].join('; '), detail: capitalised(detail.join('; ')) };
}

export const writeSheetView: EntryView<NamesCharacter, WriteResult> = {
  title: 'Write on a sheet',
  headline(campaign, record) {
    const writer = record.by === DM ? 'the DM' : seatName(campaign, record.by);
    return `${titleOf(campaign, refOf(record.by, record.action))}: ${writer} ${describeChanges(record).brief}`;
  },
  detail: (_, record) => describeChanges(record).detail,
  shows: () => ({ kind: 'characters' }),
};
