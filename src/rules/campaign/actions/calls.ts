import * as z from 'zod';
import { parseNotation } from '../../dice/notation/parse.ts';
import { termsIn, termText } from '../../dice/notation/tree.ts';
import { line, nameField, notationField, wholeNumber } from '../../fields.ts';
import { quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { LISTED_FROM, MAX_MEMBER } from '../../rulesets/character.ts';
import type { Character, CharacterRef } from '../../rulesets/ruleset.ts';
import { compareField, isCallable, withTarget } from '../../sheets/rolls.ts';
import { added, checkSince, RAISED } from '../../versions.ts';
import { bareRef, characterOf, heldCharacter, isSame, living, refField, titleOf } from '../characters.ts';
import { controlFields, planControlled, type Thrown } from '../controls.ts';
import { newFight } from '../fight.ts';
import { LIMITS } from '../limits.ts';
import { boxField, figureFields, hashField } from '../monsters.ts';
import { planThrow } from '../notation.ts';
import { rule, settled } from '../rule.ts';
import { onBehalf, openPlayers, openSeatOf, seatActedFor, seatField, seatOf } from '../seats.ts';
import { partyOf } from '../shares.ts';
import { findRoll, rollFormulas, sheetRoll } from '../sheet.ts';
import { type Call, type Campaign, DM } from '../state.ts';
import { planThrows, withModifier } from '../throws.ts';
import { rollKeyField } from './roll-sheet.ts';

export const callField = z.int().min(1).describe('The call’s number in the campaign.');
export const modifierField = wholeNumber(-LIMITS.modifier, LIMITS.modifier).describe('Added to the call’s dice.');

export const orderField = z.enum(['high', 'low']).describe('Whether the highest or the lowest total goes first.');
export const shelfField = z.int().min(1).describe('The number of a kept monster.');

/** Keeps a monster's box for another day, in the place of any that has its number. */
export function withKept(campaign: Campaign, number: number, box: string): Campaign {
  const others = (campaign.keptMonsters ?? []).filter((each) => each.number !== number);
  if (others.length >= LIMITS.keptMonsters)
    refuse('not-now', `A campaign can keep ${LIMITS.keptMonsters} monsters. Forget one first.`);
  return { ...campaign, keptMonsters: [...others, { number, box }] };
}

export function callOf(campaign: Campaign, number: number): Call {
  return campaign.calls[number - 1] ?? refuse('not-found', `The DM has made no call ${number}.`);
}

export function openCallOf(campaign: Campaign, number: number): Call {
  const call = callOf(campaign, number);
  return call.closed ? refuse('not-now', 'The DM has closed that call.') : call;
}

export function withCall(campaign: Campaign, call: Call): Campaign {
  return { ...campaign, calls: campaign.calls.with(call.number - 1, call) };
}

function seatsCalled(campaign: Campaign, newcomers: boolean, asked: number[] = openPlayers(campaign)): number[] {
  if (asked.length === 0 && !newcomers) refuse('not-now', 'No player has an open seat, so there is nobody to ask.');
  for (const seat of asked) openSeatOf(campaign, seat);
  return [...new Set(asked)];
}

function charactersCalled(campaign: Campaign, asked: CharacterRef[]): CharacterRef[] {
  const characters = asked.map((ref) => living(campaign, characterOf(campaign, ref)));
  return [...new Set(characters)].map(bareRef);
}

/** Those who play in the seats, or in any, and whose sheets have the roll. */
function charactersWith(campaign: Campaign, key: string, seats: number[] | undefined): Character[] {
  const having = partyOf(campaign)
    .filter(({ holder }) => seats?.includes(holder) ?? holder !== DM)
    .filter((character) => rollFormulas(campaign, character).some((roll) => roll.key === key));
  if (having.length > LIMITS.calledCharacters)
    refuse('not-now', `A call can be on at most ${LIMITS.calledCharacters} characters. Say which.`);
  return having.length > 0 ? having : refuse('not-found', `No player’s sheet has a roll ${quote(key)}.`);
}

/** The name and the bare dice of a roll that each of these sheets supplies. */
function calledRoll(campaign: Campaign, key: string, refs: CharacterRef[]): { name: string; dice: string } {
  const rolls = refs.map((ref) => sheetRoll(campaign, characterOf(campaign, ref), key));
  if (!rolls.every(isCallable)) refuse('malformed', 'An attack, or a roll that a player wrote, cannot be called for.');
  const { name, dice } = rolls[0] as (typeof rolls)[number];
  return { name, dice: termsIn(parseNotation(dice).expression).map(termText).join('+') };
}

/** What a character rolls in a call, before any modifier of its player's. */
export function calledNotation(campaign: Campaign, call: Call, ref: CharacterRef | null): string {
  const roll = call.roll && ref && findRoll(campaign, characterOf(campaign, ref), call.roll);
  return roll ? withTarget(roll.dice, call.target ?? roll.target) : call.notation;
}

const callRoll = rule({
  by: 'dm',
  fields: {
    roll: added(
      3,
      rollKeyField.describe('The `key` of a roll. Each character’s sheet then supplies its dice and target.'),
    ),
    target: added(
      3,
      z
        .strictObject({ compare: compareField, value: wholeNumber(-1_000_000, 1_000_000) })
        .describe('With `roll`: in place of each sheet’s own.'),
    ),
    notation: notationField.optional().describe('Needed without `roll`. With it, these are the dice of monsters.'),
    label: line(LIMITS.label)
      .min(1, 'cannot be empty')
      .optional()
      .describe('Needed without `roll`. It decides nothing.'),
    seats: z
      .array(seatField)
      .min(1, 'needs at least one seat')
      .max(LIMITS.seats + 1)
      .optional()
      .describe('By default, every open seat.'),
    characters: added(
      2,
      z
        .array(refField)
        .min(1, 'needs at least one character')
        .max(LIMITS.calledCharacters)
        .describe('In place of `seats`: each of these rolls once.'),
    ),
    newcomers: added(3, z.boolean().describe('Also calls each seat that signs up while the call is open.')),
    fight: added(3, orderField.describe('Starts a fight with this as its initiative: `high` or `low` goes first.')),
  },
  plan({ campaign, entry, v }, action) {
    const { roll, target, newcomers = false } = action;
    if (action.seats && action.seats.length > LIMITS.players + 1) checkSince(v, 3);
    if ((action.seats || newcomers) && (action.characters || (roll && newcomers)))
      refuse('malformed', 'Call on seats or on characters, not both.');
    if (target && !roll) refuse('malformed', 'Without a sheet’s roll, the target is part of the dice: 1d20>=15.');
    const named = action.characters ?? (roll ? charactersWith(campaign, roll, action.seats) : undefined);
    const characters = charactersCalled(campaign, named ?? []);
    const picked = roll === undefined ? undefined : calledRoll(campaign, roll, characters);
    const missing = (field: string): never => refuse('malformed', `The field “${field}” is missing.`);
    const notation = action.notation ?? (picked ? withTarget(picked.dice, target) : missing('notation'));
    const label = action.label ?? picked?.name ?? missing('label');
    planThrow(notation, v);
    const seats = named ? [] : seatsCalled(campaign, newcomers, action.seats);
    const number = campaign.calls.length + 1;
    const call: Call = { number, entry, label, notation, seats, characters, answers: [], monsters: [], closed: false };
    const extras = { ...(newcomers && { newcomers }), ...(roll && { roll }), ...(target && { target }) };
    const fight = action.fight && { fight: newFight(campaign, number, action.fight, entry) };
    return () => ({
      campaign: { ...campaign, calls: [...campaign.calls, { ...call, ...extras }], ...fight },
      result: { call: number, seats, ...(named && { characters }), ...(picked && { name: picked.name }) },
    });
  },
});

interface Answerer {
  call: Call;
  seat: number;
  character: CharacterRef | null;
  slot: string;
}

function seatAnswering(campaign: Campaign, by: number, action: { call: number; seat?: number | undefined }): Answerer {
  const seat = seatActedFor(campaign, by, action.seat);
  const call = openCallOf(campaign, action.call);
  const { name } = seatOf(campaign, seat);
  if (call.characters.length > 0) refuse('malformed', 'The DM called on characters, so say which one rolls.');
  if (!call.seats.includes(seat)) refuse('forbidden', `The DM did not ask ${name} for this roll.`);
  if (call.answers.some((answer) => answer.seat === seat)) {
    refuse('not-now', `${name} has made this roll. A called roll has one try.`);
  }
  return { call, seat, character: null, slot: `seat/${seat}/call/${call.number}` };
}

function characterAnswering(campaign: Campaign, by: number, call: Call, seat: number, number: number): Answerer {
  const character = living(campaign, heldCharacter(campaign, by, { seat, character: number }));
  const title = titleOf(campaign, character);
  if (!call.characters.some((ref) => isSame(ref, character))) {
    refuse('forbidden', `The DM did not ask ${title} for this roll.`);
  }
  if (call.answers.some((answer) => isSame(answer.character, character))) {
    refuse('not-now', `${title} has made this roll. A called roll has one try.`);
  }
  // Named for the seat that rolled the character, so that handing it over gives no second try.
  const slot = `seat/${seat}/called/${number}/${call.number}`;
  return { call, seat: character.holder, character: bareRef(character), slot };
}

const answerCall = rule({
  by: 'anyone',
  fields: {
    call: callField,
    seat: seatField
      .optional()
      .describe('The DM may roll on behalf of a seat. With `character`: the seat that rolled the character.'),
    character: added(
      2,
      wholeNumber(1, LISTED_FROM + MAX_MEMBER)
        .describe('Where the DM called on characters.')
        .register(RAISED, { since: 3, was: LIMITS.charactersPerSeat }),
    ),
    modifier: added(2, modifierField),
    edge: controlFields.edge,
    extra: controlFields.extra,
    critical: controlFields.critical,
  },
  plan({ campaign, by, entry, v }, action) {
    const { call, seat, character, slot } = action.character
      ? characterAnswering(campaign, by, openCallOf(campaign, action.call), action.seat ?? by, action.character)
      : seatAnswering(campaign, by, action);
    const { modifier = 0 } = action;
    const notation = withModifier(calledNotation(campaign, call, character), modifier);
    const best = campaign.fight?.call === call.number ? campaign.fight.order : undefined;
    const throwDice = planControlled([{ notation }], action, { v, criticals: 'none', best });
    return (host) => {
      const totals = throwDice(host.draw(slot))[0] as Thrown;
      const answers = [...call.answers, { seat, character, modifier, ...totals, entry }];
      return {
        campaign: withCall(campaign, { ...call, answers }),
        result: { notation, label: call.label, ...totals, ...onBehalf(by, seat) },
      };
    };
  },
});

const monsterFields = {
  call: callField,
  name: nameField,
  count: wholeNumber(1, LIMITS.rollsPerSet).optional().describe('Each rolls for itself. By default, one.'),
  modifier: modifierField.optional(),
};

/** Gives the fight some monsters' hidden figures, and perhaps keeps them. */
function withPack(
  campaign: Campaign,
  call: Call,
  {
    count = 1,
    hash,
    box,
    kept,
  }: { count?: number | undefined; hash?: string | undefined; box?: string | undefined; kept?: number | undefined },
): Campaign {
  const { fight } = campaign;
  if (!(hash ?? box ?? kept)) return campaign;
  if (!hash || !box) refuse('malformed', 'Hidden figures need both a hash and a box.');
  if (fight?.call !== call.number) refuse('not-now', 'Only monsters in a fight have hit points and attacks.');
  const packs = [...fight.packs, { first: call.monsters.length + 1, count, hash, box }];
  return { ...(kept ? withKept(campaign, kept, box) : campaign), fight: { ...fight, packs } };
}

const addMonsters = rule({
  since: 2,
  by: 'dm',
  asked: {
    ...monsterFields,
    ...figureFields,
    keep: z.literal(true).optional().describe('Keeps them for another day.'),
  },
  fields: { ...monsterFields, hash: added(3, hashField), box: added(3, boxField), kept: added(3, shelfField) },
  plan({ campaign: before, entry, v }, action) {
    const { call: number, name, count = 1, modifier = 0 } = action;
    const call = openCallOf(before, number);
    const campaign = withPack(before, call, action);
    if (call.monsters.length + count > LIMITS.monsters) {
      refuse('not-now', `A call can hold at most ${LIMITS.monsters} monsters.`);
    }
    const notation = withModifier(call.notation, modifier);
    const throwAll = planThrows(Array(count).fill({ notation }), v);
    const first = call.monsters.length + 1;
    return (host) => {
      const rolls = throwAll(host.draw(`seat/${DM}/monster/${first}/${number}`));
      const monsters = [...call.monsters, ...rolls.map((totals) => ({ name, modifier, ...totals, entry }))];
      return {
        campaign: withCall(campaign, { ...call, monsters }),
        result: { notation, label: call.label, first, rolls },
      };
    };
  },
});

const closeCall = rule<{ call: typeof callField }, { rounds?: number }>({
  by: 'dm',
  fields: { call: callField },
  plan({ campaign }, action) {
    const closed = withCall(campaign, { ...openCallOf(campaign, action.call), closed: true });
    const { fight, ...ended } = closed;
    return fight?.call === action.call ? () => ({ campaign: ended, result: { rounds: fight.round } }) : settled(closed);
  },
});

export const CALL_ACTIONS = {
  'call-roll': callRoll,
  'answer-call': answerCall,
  'add-monsters': addMonsters,
  'close-call': closeCall,
};
