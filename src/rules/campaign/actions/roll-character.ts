import { line, MAX_NOTE, wholeNumber } from '../../fields.ts';
import { plural } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { isListed, newCharacter } from '../../rulesets/character.ts';
import type { Befallen, CharacterRef } from '../../rulesets/ruleset.ts';
import { bareRef } from '../characters.ts';
import { LIMITS } from '../limits.ts';
import { rule } from '../rule.ts';
import {
  charactersLeft,
  checkPlayer,
  onBehalf,
  openPlayers,
  seatActedFor,
  seatField,
  seatOf,
  withGrant,
  withSeat,
} from '../seats.ts';
import { type Campaign, characterRules, DM } from '../state.ts';
import { withBefallen } from './fates.ts';

export function characterSlot({ seat, number }: CharacterRef, step: string): string {
  return `seat/${seat}/character/${number}/${step}`;
}

function checkAllowance(campaign: Campaign, seat: number, count: number): void {
  const { name, charactersRolled } = seatOf(campaign, seat);
  const left = charactersLeft(campaign, seat);
  const rolled = campaign.characters.filter((each) => !isListed(each)).length;
  if (charactersRolled + count > LIMITS.charactersPerSeat || rolled + count > LIMITS.characters) {
    const most = `${LIMITS.charactersPerSeat} characters, and a campaign ${LIMITS.characters}`;
    refuse('not-now', `A seat can roll at most ${most}.`);
  }
  if (left === 0) refuse('not-now', `${name} has no characters left to roll. Only the DM can grant more.`);
  if (left < count) refuse('not-now', `${name} has only ${plural(left, 'character')} left to roll.`);
}

const rollCharacter = rule({
  by: 'anyone',
  fields: {
    count: wholeNumber(1, LIMITS.charactersPerRoll).optional().describe('1 by default.'),
    seat: seatField.optional().describe('The DM may roll on behalf of a seat. The DM’s own characters are spares.'),
  },
  plan({ campaign, by, entry, v }, { count = 1, seat: asked }) {
    const rules = characterRules(campaign);
    const seat = seatActedFor(campaign, by, asked);
    checkAllowance(campaign, seat, count);
    const wait = v >= 3 && by !== DM && rules.whyNotRoll?.(campaign, seat);
    if (wait) refuse('not-now', wait);
    const before = seatOf(campaign, seat).charactersRolled;
    return (host) => {
      let game = withSeat(campaign, seat, { charactersRolled: before + count });
      const characters: CharacterRef[] = [];
      const fates: [CharacterRef, Befallen][] = [];
      for (let number = before + 1; number <= before + count; number++) {
        const { data, result, ...befallen } = rules.roll(
          { game, seat, entry, v },
          host.draw(characterSlot({ seat, number }, 'roll')),
        );
        const character = newCharacter({ seat, number }, entry, data);
        game = { ...game, characters: [...game.characters, character] };
        characters.push({ ...bareRef(character), ...result });
        fates.push([character, befallen]);
      }
      // Whether a whole set is dead can be said only once all of it is there.
      for (const [ref, befallen] of fates) game = withBefallen({ campaign: game, by, entry, v }, ref, befallen);
      return { campaign: game, result: { characters, ...onBehalf(by, seat) } };
    };
  },
});

const grantCharacters = rule({
  by: 'dm',
  fields: {
    seat: seatField.optional().describe('By default, every open seat.'),
    count: wholeNumber(1, LIMITS.charactersPerRoll),
    reason: line(MAX_NOTE).optional(),
  },
  plan({ campaign, entry }, { seat, count, reason = '' }) {
    characterRules(campaign);
    if (seat !== undefined) checkPlayer(campaign, seat);
    const seats = seat === undefined ? openPlayers(campaign) : [seat];
    const grant = { cause: 'granted', count, reason, replaces: null, entry } as const;
    return () => ({ campaign: seats.reduce((now, each) => withGrant(now, each, grant), campaign), result: { seats } });
  },
});

export const CHARACTER_ACTIONS = { 'roll-character': rollCharacter, 'grant-characters': grantCharacters };
