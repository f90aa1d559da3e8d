import * as z from 'zod';
import { line, nameField, wholeNumber } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import type { Character } from '../../rulesets/ruleset.ts';
import { hpLeft, LEAST_HP } from '../../sheets/figures.ts';
import { bareRef, characterOf, living, withCharacter } from '../characters.ts';
import { type Blow, type Fight, type FighterMarks, fighterOf, fightersOf, fightOf, newFight } from '../fight.ts';
import { LIMITS } from '../limits.ts';
import { boxField, figureFields, figuresHash, saltField } from '../monsters.ts';
import { rule, settled, type Turn } from '../rule.ts';
import { openSeatOf, seatOf } from '../seats.ts';
import { hitPointsOf } from '../sheet.ts';
import { type Call, type Campaign, DM } from '../state.ts';
import { planThrows, withModifier } from '../throws.ts';
import { callField, callOf, modifierField, openCallOf, orderField, shelfField, withCall, withKept } from './calls.ts';

const UNDOABLE = 20;

const fighterField = z
  .string()
  .regex(/^(seat|monster|character\/\d{1,9})\/\d{1,9}$/)
  .describe('`seat/2`, `character/2/1` or `monster/3`, as the fight’s call has them.');

const withFight = (campaign: Campaign, change: Partial<Fight>): Campaign => ({
  ...campaign,
  fight: { ...fightOf(campaign), ...change },
});

function withMarks(campaign: Campaign, id: string, change: FighterMarks): Campaign {
  const { marks } = fightOf(campaign);
  return withFight(campaign, { marks: { ...marks, [id]: { ...marks[id], ...change } } });
}

const startFight = rule({
  since: 3,
  by: 'dm',
  fields: { call: callField, order: orderField },
  plan: ({ campaign, entry }, { call, order }) =>
    settled({ ...campaign, fight: newFight(campaign, openCallOf(campaign, call).number, order, entry) }),
});

/** A call is on seats or on characters, and stays so. */
function withJoiner(campaign: Campaign, call: Call, id: string): Call {
  const [kind, seat, number] = id.split('/');
  if (kind === 'monster') refuse('malformed', 'Monsters come into a fight by being added.');
  if (kind === 'seat') {
    if (call.roll || call.characters.length > 0) refuse('malformed', 'This fight is of characters, so say which one.');
    openSeatOf(campaign, Number(seat));
    return { ...call, seats: [...call.seats, Number(seat)] };
  }
  if (call.newcomers || call.seats.length > 0) refuse('malformed', 'This fight is of players, so say which one.');
  if (call.characters.length >= LIMITS.calledCharacters)
    refuse('not-now', `A fight can hold at most ${LIMITS.calledCharacters} characters.`);
  const character = living(campaign, characterOf(campaign, { seat: Number(seat), number: Number(number) }));
  return { ...call, characters: [...call.characters, bareRef(character)] };
}

const joinFight = rule({
  since: 3,
  by: 'dm',
  fields: {
    fighter: fighterField.describe('`seat/2` in a fight of seats, or `character/2/1` in one of characters.'),
  },
  plan({ campaign }, { fighter }) {
    const fight = fightOf(campaign);
    if (fightersOf(campaign, fight).some(({ id }) => id === fighter))
      refuse('not-now', 'That one is in the fight already.');
    const joined = withCall(campaign, withJoiner(campaign, callOf(campaign, fight.call), fighter));
    // A number with a leading zero would name someone a second time.
    fighterOf(joined, fight, fighter);
    return () => ({ campaign: joined, result: { call: fight.call } });
  },
});

const passTurn = rule({
  since: 3,
  by: 'anyone',
  fields: {
    passes: z.int().min(0).optional().describe('Refuses it unless the turn has moved just so often in this fight.'),
    back: z.boolean().optional().describe('For the DM: gives the turn back to the one before.'),
  },
  plan({ campaign, by, entry }, { passes, back = false }) {
    const fight = fightOf(campaign);
    if ((passes ?? fight.passes) !== fight.passes) refuse('not-now', 'The turn has moved on already.');
    const all = fightersOf(campaign, fight);
    const place = all.findIndex(({ id }) => id === fight.turn);
    if (by !== DM && (back || all[place]?.seat !== by)) refuse('forbidden', 'You can end only your own turn.');
    const able = all.filter(({ takesTurns }) => takesTurns);
    const later = able.filter((each) => (back ? all.indexOf(each) < place : all.indexOf(each) > place));
    const next =
      (later.length > 0 ? later : able).at(back ? -1 : 0) ?? refuse('not-now', 'Nobody is left to take a turn.');
    const round = fight.round + (later.length > 0 ? 0 : back ? -1 : 1);
    if (round < 1) refuse('not-now', 'This is the fight’s first turn.');
    const turned = back ? fight.starts.slice(0, 1) : [...fight.starts.slice(-1), entry];
    const starts = round === fight.round ? fight.starts : turned;
    return () => ({
      campaign: withFight(campaign, { round, turn: next.id, passes: fight.passes + 1, starts }),
      result: { call: fight.call, round, fighter: next.id },
    });
  },
});

/** For games that roll initiative each round. The monsters keep their numbers, and so their wounds. */
const renewInitiative = rule({
  since: 3,
  by: 'dm',
  fields: {},
  plan({ campaign, entry, v }) {
    const fight = fightOf(campaign);
    if (fight.turn === null) refuse('not-now', 'Nobody has had a turn on this initiative yet.');
    const old = callOf(campaign, fight.call);
    const number = campaign.calls.length + 1;
    const notations = old.monsters.map(({ modifier }) => ({ notation: withModifier(old.notation, modifier) }));
    const throwAll = planThrows(notations, v);
    const seats = old.seats.filter((seat) => !seatOf(campaign, seat).closed);
    const characters = old.characters.filter((ref) => characterOf(campaign, ref).status === 'alive');
    const round = fight.round + 1;
    const starts = [...fight.starts.slice(-1), entry];
    return (host) => {
      const rolls = notations.length > 0 ? throwAll(host.draw(`seat/${DM}/monster/1/${number}`)) : [];
      const monsters = old.monsters.map(({ name, modifier }, index) => ({ name, modifier, ...rolls[index], entry }));
      const call = { ...old, number, entry, seats, characters, answers: [], monsters } as Call;
      const calls = [...campaign.calls.with(old.number - 1, { ...old, closed: true }), call];
      return {
        campaign: withFight(
          { ...campaign, calls },
          { call: number, round, turn: null, passes: fight.passes + 1, starts },
        ),
        result: { call: number, round, rolls },
      };
    };
  },
});

/** What a blow, or its undoing, did to a sheet. */
interface Wounded {
  hp?: { from: number; to: number; of: number };
  characters?: { seat: number; number: number }[];
}

/** Adds wounds, or takes them away, on a sheet if there is one. Gives how many that came to. */
function wound(
  { campaign, by, entry }: Turn,
  id: string,
  character: Character | undefined,
  asked: number,
): { campaign: Campaign; wounds: number; result: Wounded } {
  const of = character && hitPointsOf(campaign, character);
  if (!character || !of) {
    const before = fightOf(campaign).marks[id]?.wounds ?? 0;
    const wounds = Math.max(0, before + asked);
    return { campaign: withMarks(campaign, id, { wounds }), wounds: wounds - before, result: {} };
  }
  const from = hpLeft(character, of);
  const to = Math.max(LEAST_HP, Math.min(of, from - asked));
  const written = { ...character.written, currentHp: { value: to, by, entry } };
  return {
    campaign: withCharacter(campaign, character, { wounds: of - to, written }),
    wounds: from - to,
    result: { hp: { from, to, of }, characters: [bareRef(character)] },
  };
}

const amountField = wholeNumber(0, LIMITS.damage).optional();
const blowFields = { fighter: fighterField, damage: amountField, healing: amountField };

const applyDamage = rule({
  since: 3,
  by: 'dm',
  asked: blowFields,
  fields: { ...blowFields, down: z.boolean().optional() },
  plan(turn, { fighter: id, damage, healing, down }) {
    const fight = fightOf(turn.campaign);
    const { character } = fighterOf(turn.campaign, fight, id);
    if ((damage === undefined) === (healing === undefined)) refuse('malformed', 'Give either damage or healing.');
    const { campaign, wounds, result } = wound(turn, id, character, (damage ?? 0) - (healing ?? 0));
    const blow: Blow = {
      entry: turn.entry,
      fighter: id,
      kind: damage === undefined ? 'healing' : 'damage',
      amount: damage ?? healing ?? 0,
      wounds,
      character: result.characters?.[0] ?? null,
      ...(down !== undefined && { wasOut: fight.marks[id]?.out ?? false }),
    };
    const marked = down === undefined ? campaign : withMarks(campaign, id, { out: down });
    const blows = [...fight.blows, blow].slice(-UNDOABLE);
    return () => ({ campaign: withFight(marked, { blows }), result: { call: fight.call, ...result } });
  },
});

const undoDamage = rule({
  since: 3,
  by: 'dm',
  fields: { entry: line(40).optional().describe('Refuses it unless this is the id of the latest `apply-damage`.') },
  plan(turn, { entry }) {
    const fight = fightOf(turn.campaign);
    const blow = fight.blows.at(-1) ?? refuse('not-now', 'There is no damage or healing to undo.');
    if ((entry ?? blow.entry) !== blow.entry) refuse('not-now', 'That is no longer the latest damage or healing.');
    const { fighter, kind, amount, wasOut } = blow;
    const character = blow.character ? characterOf(turn.campaign, blow.character) : undefined;
    const { campaign, result } = wound(turn, fighter, character, -blow.wounds);
    const marked = wasOut === undefined ? campaign : withMarks(campaign, fighter, { out: wasOut });
    return () => ({
      campaign: withFight(marked, { blows: fight.blows.slice(0, -1) }),
      result: { call: fight.call, fighter, kind, amount, ...result },
    });
  },
});

const markFighter = rule({
  since: 3,
  by: 'anyone',
  fields: {
    fighter: fighterField,
    note: line(LIMITS.fighterNote).optional().describe('Such as “prone”. Everyone sees it. An empty one clears it.'),
    out: z.boolean().optional().describe('For the DM: whether it has left the fight, and so takes no turns.'),
  },
  plan({ campaign, by }, { fighter, note, out }) {
    const fight = fightOf(campaign);
    const { seat } = fighterOf(campaign, fight, fighter);
    if (by !== DM && (seat !== by || out !== undefined)) refuse('forbidden', 'You can only put a note on your own.');
    if (note === undefined && out === undefined) refuse('malformed', 'Give a note, or say whether it is out.');
    const marks = { ...(note !== undefined && { note }), ...(out !== undefined && { out }) };
    return () => ({ campaign: withMarks(campaign, fighter, marks), result: { call: fight.call } });
  },
});

const firstField = wholeNumber(1, LIMITS.monsters).describe('The `first` of the `add-monsters` that gave the figures.');

const showMonsters = rule({
  since: 3,
  by: 'dm',
  asked: { first: firstField },
  fields: { first: firstField, salt: saltField, ...figureFields },
  plan({ campaign }, action) {
    const { type: _, first, salt, ...shown } = action as typeof action & { type: string };
    const fight = fightOf(campaign);
    const pack = fight.packs.find((each) => each.first === first) ?? refuse('not-found', 'Those have no figures.');
    if (pack.shown) refuse('not-now', 'The table can see their figures already.');
    if (figuresHash(salt, shown) !== pack.hash) refuse('malformed', 'Those are not the figures that the DM gave.');
    const packs = fight.packs.map((each) => (each === pack ? { ...pack, shown } : each));
    return () => ({ campaign: withFight(campaign, { packs }), result: { call: fight.call } });
  },
});

const keepMonster = rule({
  since: 3,
  by: 'dm',
  asked: {
    name: nameField.describe('A kept monster of this name is replaced.'),
    modifier: modifierField.optional(),
    ...figureFields,
  },
  fields: { kept: shelfField, box: boxField },
  plan: ({ campaign }, { kept, box }) => settled(withKept(campaign, kept, box)),
});

const forgetMonster = rule({
  since: 3,
  by: 'dm',
  fields: { kept: shelfField },
  plan({ campaign }, { kept }) {
    const monsters = campaign.keptMonsters ?? [];
    const keptMonsters = monsters.filter(({ number }) => number !== kept);
    if (keptMonsters.length === monsters.length) refuse('not-found', 'That monster is not kept any more.');
    return settled({ ...campaign, keptMonsters });
  },
});

export const FIGHT_ACTIONS = {
  'start-fight': startFight,
  'join-fight': joinFight,
  'pass-turn': passTurn,
  'renew-initiative': renewInitiative,
  'apply-damage': applyDamage,
  'undo-damage': undoDamage,
  'mark-fighter': markFighter,
  'show-monsters': showMonsters,
  'keep-monster': keepMonster,
  'forget-monster': forgetMonster,
};
