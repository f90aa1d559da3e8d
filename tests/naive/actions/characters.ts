// docs/record-format.md: "Characters". docs/record/sheets.md: "Corrected rules".
import { changeFate, give, grantForDeath, leftToRoll, ownNumber, takeBackGrant } from '../allowances.ts';
import {
  addresses,
  type Character,
  characterAt,
  isListed,
  livingCharacters,
  openPlayers,
  openSeat,
  type Rules,
  rolledBy,
  rollingFor,
  rule,
  seatAt,
  type Turn,
} from '../campaign.ts';
import * as is from '../shapes.ts';
import { must } from '../verdict.ts';

export const NAMED = { character: is.whole(1), seat: is.optional(is.seatNumber) };

export function held(turn: Turn, action: is.Values<typeof NAMED>): Character {
  const { campaign, by } = turn;
  if (action.character > 200) turn.needs(2);
  const character = characterAt(campaign, action.seat ?? by.number, action.character);
  must(by.number === 0 || by.number === character.holder, 'another seat’s character');
  return character;
}

/** Whether an award to all goes to a living character. */
function sharesInAward(turn: Turn, character: Character): boolean {
  if (turn.version === 1) return !isListed(character);
  const holder = seatAt(turn.campaign, character.holder);
  if (holder.away) return false;
  if (isListed(character)) return true;
  if (holder.number === 0) return false;
  if (holder.open || turn.version === 2) return true;
  turn.passOver('whether a character is playable');
  const { characters } = turn.signed;
  return (
    is.list(is.address)(characters) &&
    characters.some(({ seat, number }) => seat === character.seat && number === character.number)
  );
}

const changeXp = rule(
  { dm: true },
  { xp: is.whole(1, 10_000_000), characters: is.optional(is.list(is.address)) },
  (turn, { characters }) => {
    if (characters?.some(({ number }) => number > 200)) turn.needs(2);
    const party =
      characters ?? turn.campaign.characters.filter((one) => one.fate === 'alive' && sharesInAward(turn, one));
    return { characters: addresses(livingCharacters(turn.campaign, party)) };
  },
);

function recordDeath(turn: Turn, character: Character): { replacements: number; confirms: boolean } {
  const { campaign, by } = turn;
  const confirms = by.number === 0 && character.fate === 'reported dead';
  must(confirms || character.fate === 'alive', 'a character that is not alive');
  if (by.number !== 0) {
    character.fate = 'reported dead';
    return { replacements: 0, confirms };
  }
  const creditor = campaign.options.replacements === 'each-death' ? character.holder : undefined;
  const { replacements } = changeFate(turn, character, { fate: 'dead', creditor }, () =>
    grantForDeath(campaign, character),
  );
  return { replacements, confirms };
}

/** docs/rulesets/recipe.md: a step may kill the character, as the DM's `record-death` would. */
export function dieInRecipe(turn: Turn, character: Character): void {
  turn.needs(3);
  recordDeath({ ...turn, by: seatAt(turn.campaign, 0) }, character);
}

const ifCorrected = ({ corrected, replacements }: ReturnType<typeof changeFate>): object =>
  corrected ? { replacements } : {};

export function handOver(turn: Turn, character: Character, to: number): ReturnType<typeof changeFate> {
  const { campaign } = turn;
  must(character.fate !== 'void' && character.holder !== to, 'a void character, or the same holder');
  const seat = openSeat(campaign, to);
  const mayBeBrought = to !== 0 && isListed(character) && character.fate === 'alive' && !character.henchman;
  return changeFate(turn, character, {
    holder: to,
    brought: mayBeBrought && rolledBy(campaign, seat) < ownNumber(campaign, seat),
  });
}

export const CHARACTERS: Rules = {
  'roll-character': rule(
    {},
    { count: is.optional(is.whole(1, 50)), seat: is.optional(is.seatNumber) },
    (turn, { count = 1, seat: named }) => {
      const { campaign, signed } = turn;
      const [seat, onBehalf] = rollingFor(turn, named);
      must(
        count <= leftToRoll(campaign, seat) &&
          campaign.characters.filter((one) => !isListed(one)).length + count <= 2000,
        'no characters left',
      );
      const rulesetFields = signed.characters;
      must(is.list(is.anyObject)(rulesetFields), 'a result with no characters');
      turn.passOver('the ruleset’s way to roll a character');
      const characters = Array.from({ length: count }, (_, place) => {
        const address = { seat: seat.number, number: rolledBy(campaign, seat) + 1 };
        campaign.characters.push({ ...address, holder: seat.number, fate: 'alive' });
        turn.drawAsSigned(`seat/${address.seat}/character/${address.number}/roll`);
        return { ...rulesetFields[place], ...address };
      });
      for (const [place, { seat, number }] of characters.entries()) {
        if (rulesetFields[place]?.died) dieInRecipe(turn, characterAt(campaign, seat, number));
      }
      return { characters, ...onBehalf };
    },
  ),

  'grant-characters': rule(
    { dm: true },
    { count: is.whole(1, 50), seat: is.optional(is.whole(1)), reason: is.optional(is.note) },
    ({ campaign }, { count, seat }) => {
      const seats = seat === undefined ? openPlayers(campaign) : [seatAt(campaign, seat)];
      for (const each of seats) give(each, { count, why: 'gift' });
      return { seats: seats.map(({ number }) => number) };
    },
  ),

  'award-xp': changeXp,
  'take-back-xp': changeXp,

  'record-death': rule({}, { ...NAMED, epitaph: is.optional(is.note) }, (turn, action) =>
    recordDeath(turn, held(turn, action)),
  ),

  'record-deaths': rule(
    { dm: true, since: 2 },
    { characters: is.list(is.address, 1, 100), epitaph: is.optional(is.note) },
    (turn, action) => {
      const dead = [...new Set(action.characters.map(({ seat, number }) => characterAt(turn.campaign, seat, number)))];
      const replacements = dead.reduce((sum, character) => sum + recordDeath(turn, character).replacements, 0);
      return { characters: addresses(dead), replacements };
    },
  ),

  'retire-character': rule({}, { ...NAMED, note: is.optional(is.note) }, (turn, action) => {
    const character = held(turn, action);
    const byDm = turn.by.number === 0;
    if (byDm && character.fate === 'reported retired') turn.needs(2);
    else must(character.fate === 'alive', 'a character that is not alive');
    return ifCorrected(changeFate(turn, character, { fate: byDm ? 'retired' : 'reported retired' }));
  }),

  'revive-character': rule({ dm: true }, NAMED, (turn, action) => {
    const character = held(turn, action);
    const { fate } = character;
    must(fate !== 'alive' && fate !== 'void', 'a character that is alive or void');
    const oldRule = () => takeBackGrant(turn.campaign, character, fate === 'dead');
    return ifCorrected(changeFate(turn, character, { fate: 'alive', creditor: undefined }, oldRule));
  }),

  'void-character': rule(
    { dm: true },
    { ...NAMED, reason: is.text(1, 300), replace: is.optional(is.boolean) },
    (turn, { replace = true, ...action }) => {
      const character = held(turn, action);
      must(character.fate !== 'void', 'a void character');
      const creditor = replace ? (character.creditor ?? character.holder) : undefined;
      const oldRule = () => give(seatAt(turn.campaign, character.holder), { count: replace ? 1 : 0, why: 'void' });
      return { replacements: changeFate(turn, character, { fate: 'void', creditor }, oldRule).replacements };
    },
  ),

  'hand-over': rule({ dm: true }, { ...NAMED, to: is.seatNumber }, (turn, action) =>
    ifCorrected(handOver(turn, held(turn, action), action.to)),
  ),
};
