import * as z from 'zod';
import { line, nameField, notationField, wholeNumber } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import type { CharacterRef } from '../../rulesets/ruleset.ts';
import { added, checkSince } from '../../versions.ts';
import { bareRef, characterOf, heldCharacter, isSame, living, refField, titleOf } from '../characters.ts';
import { LIMITS } from '../limits.ts';
import { planThrow } from '../notation.ts';
import { rule, settled } from '../rule.ts';
import { onBehalf, openPlayers, openSeatOf, seatActedFor, seatField, seatOf } from '../seats.ts';
import { type Call, type Campaign, DM } from '../state.ts';
import { planThrows, withModifier } from '../throws.ts';

const callField = z.int().min(1).describe('The call’s number in the campaign.');
const modifierField = wholeNumber(-LIMITS.modifier, LIMITS.modifier).describe('Added to the call’s dice.');

export function callOf(campaign: Campaign, number: number): Call {
  return campaign.calls[number - 1] ?? refuse('not-found', `The DM has made no call ${number}.`);
}

function openCallOf(campaign: Campaign, number: number): Call {
  const call = callOf(campaign, number);
  return call.closed ? refuse('not-now', 'The DM has closed that call.') : call;
}

function withCall(campaign: Campaign, call: Call): Campaign {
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

const callRoll = rule({
  by: 'dm',
  fields: {
    notation: notationField,
    label: line(LIMITS.label).min(1, 'cannot be empty'),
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
  },
  plan({ campaign, entry, v }, action) {
    const { notation, label, newcomers = false } = action;
    planThrow(notation, v);
    if (action.seats && action.seats.length > LIMITS.players + 1) checkSince(v, 3);
    if ((action.seats || newcomers) && action.characters)
      refuse('malformed', 'Call on seats or on characters, not both.');
    const characters = charactersCalled(campaign, action.characters ?? []);
    const seats = action.characters ? [] : seatsCalled(campaign, newcomers, action.seats);
    const number = campaign.calls.length + 1;
    const call: Call = { number, entry, label, notation, seats, characters, answers: [], monsters: [], closed: false };
    return () => ({
      campaign: { ...campaign, calls: [...campaign.calls, { ...call, ...(newcomers && { newcomers }) }] },
      result: { call: number, seats, ...(action.characters && { characters }) },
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
    character: added(2, wholeNumber(1, LIMITS.charactersPerSeat).describe('Where the DM called on characters.')),
    modifier: added(2, modifierField),
  },
  plan({ campaign, by, entry, v }, action) {
    const { call, seat, character, slot } = action.character
      ? characterAnswering(campaign, by, openCallOf(campaign, action.call), action.seat ?? by, action.character)
      : seatAnswering(campaign, by, action);
    const { modifier = 0 } = action;
    const notation = withModifier(call.notation, modifier);
    const throwDice = planThrow(notation, v);
    return (host) => {
      const totals = throwDice(host.draw(slot));
      const answers = [...call.answers, { seat, character, modifier, ...totals, entry }];
      return {
        campaign: withCall(campaign, { ...call, answers }),
        result: { notation, label: call.label, ...totals, ...onBehalf(by, seat) },
      };
    };
  },
});

const addMonsters = rule({
  since: 2,
  by: 'dm',
  fields: {
    call: callField,
    name: nameField,
    count: wholeNumber(1, LIMITS.rollsPerSet).optional().describe('Each rolls for itself. By default, one.'),
    modifier: modifierField.optional(),
  },
  plan({ campaign, entry, v }, { call: number, name, count = 1, modifier = 0 }) {
    const call = openCallOf(campaign, number);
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

const closeCall = rule({
  by: 'dm',
  fields: { call: callField },
  plan: ({ campaign }, action) => settled(withCall(campaign, { ...openCallOf(campaign, action.call), closed: true })),
});

export const CALL_ACTIONS = {
  'call-roll': callRoll,
  'answer-call': answerCall,
  'add-monsters': addMonsters,
  'close-call': closeCall,
};
