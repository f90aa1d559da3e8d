import * as z from 'zod';
import { wholeNumber } from '../fields.ts';
import { refuse } from '../refusal.ts';
import { withMark } from '../sheets/figures.ts';
import { isListed, listedRef, MAX_MEMBER } from './character.ts';
import type { Character, CharacterRef, Game, Ruling, Shapes } from './ruleset.ts';

const MAX_LISTED = 100;

const memberField = wholeNumber(1, MAX_MEMBER);
export const replacedField = memberField
  .optional()
  .describe('The number of the one to replace. By default, a new one is added.');

export const roleField = z.enum(['player', 'henchman']);

/** A listing's XP is the whole of it, so it ends any change that the DM made to XP. */
export function withListedXp<Data>(character: Character<Data>, xp: number): Character<Data> {
  if (xp === character.xp) return character;
  return { ...(character.marks ? withMark(character, 'XP', { change: undefined }) : character), xp };
}

export function memberOf<S extends Shapes>({ characters }: Game<S>, member: number): Character<S['data']> {
  const { number } = listedRef(member);
  const found = characters.find((each) => each.number === number && each.status !== 'void');
  return found ?? refuse('not-found', `The party list has no number ${member}.`);
}

/** The address of the next character to be listed. No number is used twice. */
export function nextListed({ characters }: Game): CharacterRef {
  const listed = characters.filter(isListed);
  if (listed.filter(({ status }) => status !== 'void').length >= MAX_LISTED) {
    refuse('not-now', `The party list holds at most ${MAX_LISTED}.`);
  }
  return listedRef(listed.length + 1);
}

/** The character is voided, not erased, since earlier entries may name it. */
export function unlistMember<S extends Shapes>(since?: number): Ruling<S, { member: typeof memberField }> {
  return {
    ...(since && { since }),
    fields: { member: memberField },
    plan({ game }, { member }) {
      const struck = {
        ...memberOf(game, member),
        status: 'void',
        reported: false,
        note: 'Taken off the party list',
      } as const;
      return { resolve: () => ({ shared: game.shared, result: {}, changed: [struck] }) };
    },
  };
}
