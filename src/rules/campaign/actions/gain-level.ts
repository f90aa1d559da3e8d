import * as z from 'zod';
import { Roller } from '../../dice/roller.ts';
import { nameField } from '../../fields.ts';
import { figure, listed } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import type { Befallen, Character, Levelling, NextLevel } from '../../rulesets/ruleset.ts';
import { withMark } from '../../sheets/figures.ts';
import { characterFields, heldCharacter, living, withCharacter } from '../characters.ts';
import { type Rule, rule, type Turn } from '../rule.ts';
import { onBehalf } from '../seats.ts';
import { hitPointsOf, type LevelToGain, levelsToGain } from '../sheet.ts';
import { characterRules } from '../state.ts';
import { withBefallen } from './fates.ts';
import { characterSlot } from './roll-character.ts';
import { noDice } from './ruleset-actions.ts';

export interface LevelResult {
  class: string | null;
  level: number;
  /** The new maximum, and what the level added to it. Null where the sheet has no hit points. */
  hp: number | null;
  gained: number | null;
}

/** Why a level cannot be gained now, or null. */
export function whyNotGain({ class: id, level, xp, needs, barred }: NextLevel): string | null {
  if (barred || xp >= needs) return barred;
  return `Level ${level}${id ? ` as ${/^[aeiou]/i.test(id) ? 'an' : 'a'} ${id}` : ''} needs ${figure(needs)} XP, which is ${figure(needs - xp)} more.`;
}

function chosen(all: LevelToGain[], id: string | undefined): LevelToGain {
  const names = (levels: NextLevel[]): string => listed(levels.flatMap((each) => each.class ?? []));
  const meant = all.filter((each) => id === undefined || each.class === id);
  if (meant.length === 0)
    refuse('malformed', `This character has no ${id} class to gain a level in. It has ${names(all) || 'none'}.`);
  const ready = meant.filter((each) => !whyNotGain(each));
  if (ready.length > 1) refuse('malformed', `Say which class gains the level: ${names(ready)} have the XP.`);
  return ready[0] ?? refuse('not-now', meant.map(whyNotGain).join(' '));
}

/** A level that the DM had changed comes one nearer to what was earned. One that was drained throws no die again. */
export function withLevel(
  { campaign, entry, v }: Omit<Turn, 'by'>,
  character: Character,
  next: LevelToGain,
  dice: Roller,
): { character: Character; result: object; befallen: Befallen } {
  const { name = '', mark, value = 0, unchanged = 0 } = next.changed ?? {};
  const { data, result, ...befallen } =
    value < unchanged
      ? { data: character.data, result: {} }
      : (characterRules(campaign).levels as Levelling).gain({ game: campaign, character, entry, v }, next, dice);
  if (!mark?.change) return { character: { ...character, data }, result, befallen };
  const amount = value - unchanged - Math.sign(value - unchanged);
  const change = amount === 0 ? undefined : { ...mark.change, amount };
  return { character: withMark({ ...character, data }, name, { change }), result, befallen };
}

export function gainLevel({ classes }: Levelling): Rule {
  const classField = classes ? z.enum(classes) : nameField;
  return rule({
    since: 2,
    by: 'anyone',
    fields: {
      ...characterFields,
      class: classField.optional().describe('Needed where more than one class has the XP.'),
    },
    plan(turn, action) {
      const { campaign, by } = turn;
      const before = living(campaign, heldCharacter(campaign, by, action));
      const all = levelsToGain(campaign, before, turn.v);
      const next = typeof all === 'string' ? refuse('not-now', all) : chosen(all, action.class);
      const slot = next.rolls && characterSlot(before, `level/${classes ? `${next.class}/` : ''}${next.level}`);
      return (host) => {
        const { character, result, befallen } = withLevel(
          turn,
          before,
          next,
          slot ? host.draw(slot) : new Roller(noDice),
        );
        const hp = hitPointsOf(campaign, character);
        const gained = hp === null ? null : hp - (hitPointsOf(campaign, before) ?? 0);
        const level: LevelResult = { class: next.class, level: next.level, hp, gained };
        return {
          campaign: withBefallen({ ...turn, campaign: withCharacter(campaign, character, {}) }, character, befallen),
          result: { ...result, ...level, ...onBehalf(by, before.holder) },
        };
      };
    },
  });
}
