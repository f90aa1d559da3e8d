// docs/record/sheets.md: "Writing on a sheet". docs/record/figures.md: "Writing" and "Rolls".
import { type Character, type Rules, rule, sinceVersion3, type Turn } from '../campaign.ts';
import { CONTROLS, loneD20, read } from '../controls.ts';
import type { Stream } from '../crypto.ts';
import { FIGURE, writeFigures } from '../figures.ts';
import { keptFace, type Totals, thrower } from '../notation/throw.ts';
import * as is from '../shapes.ts';
import { must } from '../verdict.ts';
import { held, NAMED } from './characters.ts';
import { freeRoll } from './rolls.ts';

const HIT_POINTS = {
  currentHp: is.optional(is.whole(-99, 9999)),
  damage: is.optional(is.whole(1, 9999)),
  healing: is.optional(is.whole(1, 9999)),
};
const REMEMBERED = {
  gold: is.optional(is.whole(0, 1e9)),
  weapons: is.optional(is.lines(500)),
  gear: is.optional(is.lines(2000)),
  notes: is.optional(is.lines(2000)),
  wearing: is.optional(is.string),
  shield: is.optional(is.boolean),
  acBonus: is.optional(is.whole(-20, 20)),
};
const NAMED_ITEMS = is.optional(is.list(is.having({ name: is.name }), 1, 60));
const LISTS = { figures: is.optional(is.list(FIGURE, 1, 60)), rolls: NAMED_ITEMS, arms: NAMED_ITEMS };

/** The `hp` of a result. The maximum is the ruleset's, so it and the figure before are taken as signed. */
export function moveHitPoints(turn: Turn, move: (from: number) => number): { from: number; to: number; of: number } {
  const { hp } = turn.signed;
  turn.passOver('a character’s hit points');
  must(is.having({ from: is.whole(-99), of: is.whole(-99) })(hp) && hp.from <= hp.of, 'a result with no hit points');
  return { from: hp.from, to: Math.max(-99, Math.min(move(hp.from), hp.of)), of: hp.of };
}

/** Throws the notation that a result gives for each roll of a sheet, since a ruleset's figures made it. */
export function throwAsSigned(turn: Turn, signed: unknown, stream: Stream): Totals[] {
  turn.passOver('the rolls on a sheet');
  const shape = is.having({
    notation: is.notation,
    label: is.string,
    natural: is.optional(is.whole(1)),
    critical: is.optional(is.oneOf(true)),
  });
  must(is.list(shape, 1, 2)(signed), 'a result with no rolls');
  const rolls = read(
    turn,
    signed.map(({ notation }) => notation),
  );
  const d20 = rolls[0] && loneD20(rolls[0]);
  let face: number | undefined;
  const totals = rolls.map(
    thrower(stream, (term, faces) => {
      if (term === d20) face = keptFace(term, faces);
    }),
  );
  return signed.map(({ notation, label, natural, critical }, place) => ({
    total: 0,
    ...totals[place],
    notation,
    label,
    ...(place === 0 && natural && { natural: face, critical }),
  }));
}

function rewrite(character: Character, action: Record<string, unknown>): object {
  const fields = Object.keys(REMEMBERED).filter((field) => field in action);
  const was = Object.fromEntries(fields.map((field) => [field, character.written?.[field] ?? null]));
  character.written = { ...character.written, ...Object.fromEntries(fields.map((field) => [field, action[field]])) };
  return was;
}

export const SHEETS: Rules = {
  'write-sheet': rule(
    { since: 2 },
    { ...NAMED, ...HIT_POINTS, ...REMEMBERED, ...LISTS, reason: is.optional(is.note) },
    (turn, action) => {
      const { currentHp, damage = 0, healing = 0 } = action;
      const character = held(turn, action);
      const given = (fields: object): number => Object.keys(fields).filter((field) => field in action).length;
      must(
        turn.by.number === 0 ? character.fate !== 'void' : character.fate === 'alive',
        'a character that is not alive',
      );
      must(
        given({ ...HIT_POINTS, ...REMEMBERED, ...LISTS }) > 0 && given(HIT_POINTS) <= 1,
        'nothing to write, or hit points twice',
      );
      sinceVersion3(turn, action.figures, action.rolls, action.arms, action.reason);
      if (action.rolls || action.arms || action.wearing) turn.passOver('a sheet’s rolls, weapons and armour');
      const figures = action.figures && writeFigures(turn, character, action.figures, Object.keys(action));
      const hp = given(HIT_POINTS) ? moveHitPoints(turn, (from) => currentHp ?? from + healing - damage) : undefined;
      must(currentHp === undefined || currentHp === hp?.to, 'hit points above the maximum');
      return { was: rewrite(character, action), hp, figures };
    },
  ),

  'roll-sheet': rule({ since: 3 }, { ...NAMED, ...CONTROLS, roll: is.string }, (turn, action) => {
    must(held(turn, action).fate === 'alive', 'a character that is not alive');
    const { number, stream } = freeRoll(turn);
    return { number, name: turn.signed.name, rolls: throwAsSigned(turn, turn.signed.rolls, stream) };
  }),
};
