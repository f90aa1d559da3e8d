// docs/record/figures.md: "Figures" and "Writing".
// A written figure is followed in full. A ruleset's is taken as signed before the entry, and checked from there.
import { isDeepStrictEqual } from 'node:util';
import type { Character, Turn } from './campaign.ts';
import { plain } from './notation/parse.ts';
import * as is from './shapes.ts';
import { CannotCheck, must } from './verdict.ts';

const NUMBER = is.whole(-1e9, 1e9);
export const FIGURE = is.object({
  name: is.name,
  value: is.optional(is.nullable(NUMBER)),
  current: is.optional(is.nullable(NUMBER)),
  add: is.optional(NUMBER),
});
type Item = is.Of<typeof FIGURE>;

/** A figure's value, and its current value. */
type Pair = [number, number];
const PAIR = is.nullable((pair): pair is Pair => is.list(NUMBER, 2, 2)(pair));
const MOVE = is.object({ name: is.string, from: PAIR, to: PAIR });
type Move = is.Of<typeof MOVE>;

const HIT_POINTS = 'Hit points';
const RANGES = new Map([
  [HIT_POINTS, is.whole(1, 9999)],
  ['Gold', is.whole(0, 1e9)],
]);

/** Steps 5 and 6. */
function counted(name: string, from: Pair, value: number, { current, add }: Item): Pair {
  const isHp = name === HIT_POINTS;
  const wounds = from[0] - from[1];
  const kept = isHp ? Math.max(-99, value - wounds) : wounds > 0 ? Math.min(from[1], value) : value;
  if (add !== undefined) return [value, Math.max(isHp ? -99 : Math.min(0, kept), Math.min(kept + add, value))];
  if (current === undefined) return [value, kept];
  must(is.whole(isHp ? -99 : -1e6, value)(current ?? value), 'a current value out of range');
  return [value, current ?? value];
}

function writeOwn(turn: Turn, character: Character, item: Item, signed: Move): Move {
  const { rulesetActions } = turn.campaign;
  const byDm = turn.by.number === 0;
  character.figures ??= new Map();
  const old = character.figures.get(plain(item.name));
  const from: Pair | null = old ? [old.value, old.current] : null;
  if (old && old.seenAt < rulesetActions && !isDeepStrictEqual(from, signed.from)) {
    throw new CannotCheck('a figure whose name the ruleset may have come to use');
  }
  must(old || typeof item.value === 'number', 'no such figure');
  must(item.value === undefined || byDm || !old?.byDm, 'a figure that only the DM may change');
  const { name } = old ?? item;
  if (item.value === null) {
    character.figures.delete(plain(name));
    return { name, from, to: null };
  }
  const value = item.value ?? old?.value;
  must(is.whole(-1e6, 1e6)(value), 'a value out of range');
  const to = counted('', from ?? [value, value], value, item);
  character.figures.set(plain(name), { name, value, current: to[1], byDm: old?.byDm ?? byDm, seenAt: rulesetActions });
  return { name, from, to };
}

function writeRulesets(turn: Turn, character: Character, item: Item, { name, from, to }: Move, alone: boolean): Move {
  must(from && to, 'a ruleset’s figure that comes or goes');
  must(item.value === undefined || turn.by.number === 0, 'a figure that only the DM may change');
  must(typeof item.value !== 'number' || (RANGES.get(name) ?? NUMBER)(item.value), 'a value out of range');
  if (name === 'Gold' && item.value !== undefined) character.written = { ...character.written, gold: item.value };
  // The rest of the entry may have moved this figure, by rules that are the ruleset's.
  if (!alone) return { name, from, to };
  return { name, from, to: counted(name, from, item.value === null ? to[0] : (item.value ?? from[0]), item) };
}

/** The `figures` of the result. `fields` names all that the action has. */
export function writeFigures(turn: Turn, character: Character, items: Item[], fields: string[]): Move[] {
  const { figures } = turn.signed;
  turn.passOver('which figures the ruleset gives');
  must(is.list(MOVE, items.length, items.length)(figures), 'a result with other figures');
  must(new Set(figures.map(({ name }) => plain(name))).size === items.length, 'a figure named twice');
  const alone =
    items.length === 1 && fields.every((field) => ['type', 'seat', 'character', 'figures', 'reason'].includes(field));
  const moves = figures.map((signed, place) => {
    const item = items[place];
    must(
      item && Object.keys(item).length > 1 && !('current' in item && 'add' in item),
      'a figure with no number, or two',
    );
    const isWritten = !signed.from || character.figures?.has(plain(item.name));
    return isWritten ? writeOwn(turn, character, item, signed) : writeRulesets(turn, character, item, signed, alone);
  });
  must((character.figures?.size ?? 0) <= 60, 'too many figures');
  return moves;
}
